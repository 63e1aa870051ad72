package org.blindstrand.node.consent;

import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import org.blindstrand.engine.InvalidInputException;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.Terms;
import org.blindstrand.node.access.Account;
import org.blindstrand.node.api.GuestBriefingDto;
import org.blindstrand.node.api.GuestEntryDto;
import org.blindstrand.node.api.GuestSubjectDto;
import org.blindstrand.node.comparisons.Comparison;
import org.blindstrand.node.comparisons.Transitions;
import org.blindstrand.node.guests.Briefing;
import org.blindstrand.node.guests.Envelope;
import org.blindstrand.node.guests.Guest;
import org.blindstrand.node.guests.GuestParts;
import org.blindstrand.node.guests.Hospitality;
import org.blindstrand.node.lab.ThisLab;
import org.blindstrand.node.link.EnvelopeKey;
import org.blindstrand.node.link.Fingerprint;
import org.blindstrand.node.messages.Invitation;
import org.blindstrand.node.messages.Offer;
import org.blindstrand.node.messages.RefusedException;
import org.blindstrand.node.policy.NamedHelper;
import org.blindstrand.node.policy.Policy;
import org.blindstrand.node.web.ErrorCode;
import org.blindstrand.node.web.Problem;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Issues an invitation for one guest to another. This node will garble. */
@Component
class GuestProposer {
    private static final Duration LONGEST_VALIDITY = Duration.ofDays(30);

    private final ThisLab lab;
    private final EnvelopeKey key;
    private final Policy policy;
    private final Hospitality hospitality;
    private final Proposer proposer;
    private final Transitions transitions;
    private final GuestParts guests;
    private final TransactionTemplate transaction;

    GuestProposer(
            ThisLab lab,
            EnvelopeKey key,
            Policy policy,
            Hospitality hospitality,
            Proposer proposer,
            Transitions transitions,
            GuestParts guests,
            TransactionTemplate transaction) {
        this.lab = lab;
        this.key = key;
        this.policy = policy;
        this.hospitality = hospitality;
        this.proposer = proposer;
        this.transitions = transitions;
        this.guests = guests;
        this.transaction = transaction;
    }

    GuestBriefingDto brief(GuestSubjectDto subject) throws RefusedException {
        return new GuestBriefingDto(briefing(subject).text(), key.card(lab.name()));
    }

    void propose(Guest guest, GuestEntryDto entry) throws RefusedException {
        Briefing briefing = briefing(entry.getSubject());
        Terms terms = briefing.terms();
        Envelope envelope = briefing.open(key, entry.getForProposerNode(), entry.getLengths());
        hospitality.requireWilling(proposer.likelyPairing(terms, entry.getLengths()));
        Invitation invitation = Invitation.issue(
                lab, new Offer(lab.name(), terms.canonical(), entry.getLengths()), expiry(entry.getSubject()));
        UUID id = invitation.comparisonId();
        transaction.executeWithoutResult(_ -> {
            hospitality.requireQuota(guest);
            transitions.recordProposal(
                    new Comparison(
                            id, Account.GUESTS, Role.PROPOSER, terms, null, false, entry.getLengths(), invitation),
                    otherNode(entry.getSubject()));
            guests.addGuest(id, guest, briefing, envelope, entry.getForResponderNode());
            guests.keep(id, Role.PROPOSER, envelope);
        });
    }

    private Briefing briefing(GuestSubjectDto subject) throws RefusedException {
        Map<String, @Nullable Object> fields = new HashMap<>(
                subject.getTerms() == null ? Map.of() : subject.getTerms().fields());
        fields.put("guests", "both");
        try {
            Terms terms = Terms.parse(fields);
            policy.requireLevelOf(terms);
            return Briefing.forProposer(terms, lab.fingerprint(), otherNode(subject), expiry(subject));
        } catch (InvalidInputException e) {
            throw new Problem(ErrorCode.INVALID_TERMS, e);
        }
    }

    private static Instant expiry(GuestSubjectDto subject) {
        if (subject.getExpiresAt() == null) {
            throw Problem.invalidRequest(
                    "A guest that proposes must give `expiresAt`. If this is the guests' page, use a newer copy.");
        }
        Instant expiry = subject.getExpiresAt().toInstant().truncatedTo(ChronoUnit.MILLIS);
        if (!expiry.isAfter(Instant.now()) || expiry.isAfter(Instant.now().plus(LONGEST_VALIDITY))) {
            throw Problem.invalidRequest("`expiresAt` must be within the next " + LONGEST_VALIDITY.toDays()
                    + " days. Check your device's clock, and start again.");
        }
        return expiry;
    }

    private static Fingerprint otherNode(GuestSubjectDto subject) {
        Fingerprint other = NamedHelper.fingerprint("responderFingerprint", subject.getResponderFingerprint());
        if (other == null) {
            throw Problem.invalidRequest("Give an `invitation`, or `terms` and a `responderFingerprint`.");
        }
        return other;
    }
}
