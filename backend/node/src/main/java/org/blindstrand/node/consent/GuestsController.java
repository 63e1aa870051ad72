package org.blindstrand.node.consent;

import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.blindstrand.engine.Plan;
import org.blindstrand.node.access.ClientAddress;
import org.blindstrand.node.api.DeclineRequestDto;
import org.blindstrand.node.api.GuestBriefingDto;
import org.blindstrand.node.api.GuestEntryDto;
import org.blindstrand.node.api.GuestRunDto;
import org.blindstrand.node.api.GuestSubjectDto;
import org.blindstrand.node.api.GuestsApi;
import org.blindstrand.node.api.HelperOfferDto;
import org.blindstrand.node.api.SecurityDto;
import org.blindstrand.node.comparisons.Ending;
import org.blindstrand.node.grants.Acknowledged;
import org.blindstrand.node.guests.Guest;
import org.blindstrand.node.guests.GuestLimits;
import org.blindstrand.node.guests.GuestRetention;
import org.blindstrand.node.guests.GuestRunView;
import org.blindstrand.node.guests.GuestSettings;
import org.blindstrand.node.guests.GuestTurns;
import org.blindstrand.node.policy.Policy;
import org.blindstrand.node.runs.Runs;
import org.blindstrand.node.web.Problem;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.RestController;

/** The routes that need no account. */
@RestController
record GuestsController(
        Policy policy,
        GuestSettings settings,
        GuestLimits limits,
        GuestRetention retention,
        GuestTurns turns,
        GuestEntries entries,
        Responder responder,
        GuestRunView guestRuns,
        Runs runs,
        HttpServletRequest request)
        implements GuestsApi {
    private static final int MAX_RECORDS = 10_000;

    @Override
    public HelperOfferDto getHelper() {
        policy.requireHelping();
        return new HelperOfferDto(
                        entries.card(), SecurityDto.fromValue(policy.lowestSecurity()), GuestSettings.MAX_SYMBOLS, (int)
                                settings.keep().toDays())
                .suite(Plan.PROTOCOL_VERSION);
    }

    @Override
    public GuestBriefingDto briefGuest(GuestSubjectDto subject) {
        policy.requireHelping();
        if (subject.getInvitation() == null) {
            return new GuestBriefingDto(draft(subject).briefing().text(), entries.card());
        }
        return Invitations.use(subject.getInvitation(), invitation -> {
            CheckedOffer offer = entries.preview(invitation);
            return new GuestBriefingDto(entries.briefingOn(offer).text(), Objects.requireNonNullElse(offer.card(), ""));
        });
    }

    @Override
    public void declineAsGuest(DeclineRequestDto body) {
        policy.requireHelping();
        Invitations.use(body.getInvitation(), responder::declineForGuest);
    }

    @Override
    public GuestRunDto enterAsGuest(GuestEntryDto entry) {
        Guest guest = guest();
        if (!guestRuns.exists(guest)) {
            policy.requireHelping();
            turns.inTurn(guest, () -> {
                if (!guestRuns.exists(guest)) {
                    enter(guest, entry);
                }
            });
        }
        return guestRuns.describe(guest, 0, false);
    }

    @Override
    public GuestRunDto getGuestRun(@Nullable Integer wait, Boolean briefing) {
        return guestRuns.describe(guest(), wait, briefing);
    }

    @Override
    public void forgetGuestRun() {
        UUID id = guestRuns.find(guest());
        runs.stop(id, Ending.CANCELLED_HERE);
        retention.forget(id);
    }

    private void enter(Guest guest, GuestEntryDto body) {
        checkLengths(body.getLengths());
        limits.requireQuota(guest);
        runs.requireRoom();
        var entry = new GuestEntries.Entry(
                guest,
                body.getLengths(),
                body.getForProposerNode(),
                body.getForResponderNode(),
                Acknowledged.of(body.getAcknowledge()));
        String invitation = body.getSubject().getInvitation();
        if (invitation == null) {
            entries.propose(draft(body.getSubject()), entry);
        } else {
            Invitations.use(invitation, parsed -> entries.accept(parsed, entry));
        }
    }

    private GuestEntries.Draft draft(GuestSubjectDto subject) {
        return entries.draft(subject.getTerms(), subject.getResponderFingerprint(), subject.getExpiresAt());
    }

    private static void checkLengths(List<Integer> lengths) {
        if (lengths.isEmpty()
                || lengths.size() > MAX_RECORDS
                || lengths.stream().anyMatch(length -> length == null || length < 0)
                || lengths.stream().mapToLong(Integer::longValue).sum() > GuestSettings.MAX_SYMBOLS) {
            throw Problem.invalidRequest("`lengths` must be 1 to " + MAX_RECORDS + " lengths that add up to at most "
                    + GuestSettings.MAX_SYMBOLS + ".");
        }
    }

    private Guest guest() {
        return new Guest(String.valueOf(request.getHeader("Guest-Key")), ClientAddress.of(request));
    }
}
