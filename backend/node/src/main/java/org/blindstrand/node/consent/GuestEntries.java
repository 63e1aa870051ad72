package org.blindstrand.node.consent;

import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.blindstrand.engine.InvalidInputException;
import org.blindstrand.engine.Terms;
import org.blindstrand.formats.Sites;
import org.blindstrand.node.grants.Acknowledged;
import org.blindstrand.node.grants.Grant;
import org.blindstrand.node.guests.Briefing;
import org.blindstrand.node.guests.Envelope;
import org.blindstrand.node.guests.Guest;
import org.blindstrand.node.guests.GuestShare;
import org.blindstrand.node.lab.ThisLab;
import org.blindstrand.node.link.EnvelopeKey;
import org.blindstrand.node.link.Fingerprint;
import org.blindstrand.node.messages.Invitation;
import org.blindstrand.node.messages.Refusal;
import org.blindstrand.node.messages.RefusedException;
import org.blindstrand.node.policy.NamedHelper;
import org.blindstrand.node.web.ErrorCode;
import org.blindstrand.node.web.JsonTree;
import org.blindstrand.node.web.Problem;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Briefs guests and opens their envelopes. From there on, a guest goes the same way as an account. */
@Component
record GuestEntries(
        ThisLab lab,
        EnvelopeKey key,
        Screening screening,
        Offers offers,
        Proposer proposer,
        Responder responder,
        Clock clock) {
    private static final Duration LONGEST_VALIDITY = Duration.ofDays(30);

    /** What a guest asks this node to propose. */
    record Draft(Briefing briefing, Proposer.Audience audience) {}

    /** A guest's lengths, its envelope for each node, and the codes of the blocking findings that it goes on despite. */
    record Entry(
            Guest guest,
            List<Integer> lengths,
            String forProposerNode,
            String forResponderNode,
            Acknowledged acknowledged) {}

    Draft draft(@Nullable JsonTree asked, @Nullable String responderKey, @Nullable OffsetDateTime expiresAt) {
        Map<String, @Nullable Object> fields = new HashMap<>(asked == null ? Map.of() : asked.fields());
        fields.put("guests", "both");
        try {
            Terms terms = Terms.parse(fields);
            screening.requireAllowed(terms);
            Fingerprint other = NamedHelper.fingerprint("responderFingerprint", responderKey);
            if (other == null) {
                throw Problem.invalidRequest("Give an `invitation`, or `terms` and a `responderFingerprint`.");
            }
            Instant expiry = checkedExpiry(expiresAt);
            return new Draft(
                    Briefing.forProposer(terms, lab.fingerprint(), other, expiry),
                    new Proposer.Audience(new Grant.Key(other.hex()), Optional.empty(), expiry));
        } catch (InvalidInputException e) {
            throw new Problem(ErrorCode.INVALID_TERMS, e);
        } catch (RefusedException e) {
            throw e.refusal().problem();
        }
    }

    void propose(Draft draft, Entry entry) {
        try {
            requireConsent(draft.briefing().terms(), entry);
            Participant guest = open(draft.briefing(), entry, entry.forProposerNode(), entry.forResponderNode());
            proposer.propose(draft.briefing().terms(), draft.audience(), entry.acknowledged(), () -> guest);
        } catch (RefusedException e) {
            throw e.refusal().problem();
        }
    }

    CheckedOffer preview(Invitation invitation) throws IOException {
        return offers.previewForGuest(invitation);
    }

    String card() {
        return key.card(lab.name());
    }

    Briefing briefingOn(CheckedOffer offer) throws RefusedException {
        // The guest's row stays until the invitation expires, so a far expiry is refused. The extra day allows for a
        // wrong clock.
        if (offer.invitation().expiresAt().isAfter(clock.instant().plus(LONGEST_VALIDITY.plusDays(1)))) {
            throw new RefusedException(Refusal.INVITATION_MALFORMED);
        }
        return Briefing.forResponder(offer.terms(), offer.invitation(), offer.lengths(), lab.fingerprint());
    }

    UUID accept(Invitation invitation, Entry entry) throws IOException {
        return responder.accept(invitation, true, entry.acknowledged(), offer -> {
            requireConsent(offer.terms(), entry);
            return open(briefingOn(offer), entry, entry.forResponderNode(), entry.forProposerNode());
        });
    }

    /**
     * Weak terms follow from public data, so the node holds a guest to them. Only its page can judge its records. A guest has
     * no mask, and aligned records all have one length.
     */
    private static void requireConsent(Terms terms, Entry entry) {
        int length = entry.lengths().getFirst();
        entry.acknowledged().require(new Sites(length, length).weaknesses(terms, false));
    }

    private Participant open(Briefing briefing, Entry entry, String forThisNode, String forOtherNode)
            throws RefusedException {
        Envelope envelope = briefing.open(key, forThisNode, entry.lengths());
        return new Participant.ForGuest(
                new GuestShare(entry.guest(), briefing, envelope, forOtherNode), new Grant.Elsewhere(entry.lengths()));
    }

    private Instant checkedExpiry(@Nullable OffsetDateTime asked) {
        if (asked == null) {
            throw Problem.invalidRequest("A guest that proposes must give `expiresAt`.");
        }
        Instant expiry = asked.toInstant().truncatedTo(ChronoUnit.MILLIS);
        if (!expiry.isAfter(clock.instant()) || expiry.isAfter(clock.instant().plus(LONGEST_VALIDITY))) {
            throw Problem.invalidRequest("`expiresAt` must be within the next " + LONGEST_VALIDITY.toDays()
                    + " days. Check your device's clock, and start again.");
        }
        return expiry;
    }
}
