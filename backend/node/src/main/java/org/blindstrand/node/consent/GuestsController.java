package org.blindstrand.node.consent;

import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.blindstrand.engine.Suite;
import org.blindstrand.node.access.ClientAddress;
import org.blindstrand.node.api.DeclineRequestDto;
import org.blindstrand.node.api.GuestBriefingDto;
import org.blindstrand.node.api.GuestEntryDto;
import org.blindstrand.node.api.GuestRunDto;
import org.blindstrand.node.api.GuestSubjectDto;
import org.blindstrand.node.api.GuestsApi;
import org.blindstrand.node.api.HelperOfferDto;
import org.blindstrand.node.comparisons.Ending;
import org.blindstrand.node.guests.Guest;
import org.blindstrand.node.guests.GuestRuns;
import org.blindstrand.node.guests.GuestSettings;
import org.blindstrand.node.guests.Hospitality;
import org.blindstrand.node.lab.ThisLab;
import org.blindstrand.node.link.EnvelopeKey;
import org.blindstrand.node.messages.RefusedException;
import org.blindstrand.node.policy.Policy;
import org.blindstrand.node.runs.Runs;
import org.blindstrand.node.web.Problem;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.RestController;

/** The routes that need no account. */
@RestController
class GuestsController implements GuestsApi {
    private static final int MAX_RECORDS = 10_000;

    private final ThisLab lab;
    private final EnvelopeKey key;
    private final Policy policy;
    private final GuestSettings settings;
    private final Hospitality hospitality;
    private final GuestProposer proposer;
    private final GuestResponder responder;
    private final GuestRuns guestRuns;
    private final Runs runs;
    private final HttpServletRequest request;

    GuestsController(
            ThisLab lab,
            EnvelopeKey key,
            Policy policy,
            GuestSettings settings,
            Hospitality hospitality,
            GuestProposer proposer,
            GuestResponder responder,
            GuestRuns guestRuns,
            Runs runs,
            HttpServletRequest request) {
        this.lab = lab;
        this.key = key;
        this.policy = policy;
        this.settings = settings;
        this.hospitality = hospitality;
        this.proposer = proposer;
        this.responder = responder;
        this.guestRuns = guestRuns;
        this.runs = runs;
        this.request = request;
    }

    @Override
    public HelperOfferDto getHelper() {
        policy.requireHelping();
        return new HelperOfferDto(
                        key.card(lab.name()), policy.current().getLowestSecurity(), GuestSettings.MAX_SYMBOLS, (int)
                                settings.keep().toDays())
                .suite(Suite.newest().number());
    }

    @Override
    public GuestBriefingDto briefGuest(GuestSubjectDto subject) {
        policy.requireHelping();
        try {
            return subject.getInvitation() == null
                    ? proposer.brief(subject)
                    : Invitations.about(subject.getInvitation(), responder::brief);
        } catch (RefusedException e) {
            throw e.refusal().problem();
        }
    }

    @Override
    public void declineAsGuest(DeclineRequestDto body) {
        policy.requireHelping();
        Invitations.about(body.getInvitation(), responder::decline);
    }

    @Override
    public GuestRunDto enterAsGuest(GuestEntryDto entry) {
        Guest guest = guest();
        if (!guestRuns.exists(guest)) {
            enter(guest, entry);
        }
        return guestRuns.describe(guest, 0, false);
    }

    @Override
    public GuestRunDto getGuestRun(@Nullable Integer wait, Boolean briefing) {
        return guestRuns.describe(guest(), Objects.requireNonNullElse(wait, 0), briefing);
    }

    @Override
    public void forgetGuestRun() {
        UUID id = guestRuns.find(guest());
        runs.stop(id, Ending.CANCELLED_HERE);
        hospitality.forget(id);
    }

    private void enter(Guest guest, GuestEntryDto entry) {
        policy.requireHelping();
        checkLengths(entry.getLengths());
        hospitality.requireQuota(guest);
        runs.requireRoom();
        String invitation = entry.getSubject().getInvitation();
        try {
            if (invitation == null) {
                proposer.propose(guest, entry);
            } else {
                Invitations.about(invitation, parsed -> responder.accept(guest, parsed, entry));
            }
        } catch (RefusedException e) {
            throw e.refusal().problem();
        }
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
