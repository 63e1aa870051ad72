package org.blindstrand.node.consent;

import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.UUID;
import java.util.function.Supplier;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.Terms;
import org.blindstrand.node.comparisons.GrantUses;
import org.blindstrand.node.comparisons.OwnRecords;
import org.blindstrand.node.comparisons.Pairing;
import org.blindstrand.node.comparisons.Planner;
import org.blindstrand.node.disclosures.Disclosures;
import org.blindstrand.node.grants.Grant;
import org.blindstrand.node.grants.Grants;
import org.blindstrand.node.guests.GuestLink;
import org.blindstrand.node.guests.GuestParts;
import org.blindstrand.node.lab.ThisLab;
import org.blindstrand.node.link.Fingerprint;
import org.blindstrand.node.messages.Invitation;
import org.blindstrand.node.messages.Offer;
import org.blindstrand.node.policy.NamedHelper;
import org.blindstrand.node.runs.Runs;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Issues invitations, for an account or for a guest. {@link PeerRequests} answers the nodes that bring one back. */
@Component
public record Proposer(
        ThisLab lab,
        Admission admission,
        Planner planner,

        Disclosures disclosures,
        Grants grants,
        GrantUses uses,
        GuestParts guests,
        Runs runs,
        TransactionTemplate transaction) {
    private static final int LIKELY_TARGET = 30_000;

    /** Who may answer, and until when. With a helper, that is a guest. */
    record Audience(@Nullable Fingerprint node, @Nullable NamedHelper helper, Instant expiresAt) {}

    /** The participant's input is read only once the terms and the audience have passed. */
    UUID propose(Terms terms, Audience audience, Supplier<Participant> input) {
        runs.requireOpen();
        // Anyone can be a guest, so a guest's choice of node is judged only when that node answers.
        admission.requireAllowed(terms, terms.isGuest(Role.PROPOSER) ? null : audience.node());
        if (audience.helper() != null) {
            audience.helper().requireOtherThan(lab);
        }
        Participant asking = input.get();
        // An invitation that the likely responder could not accept is refused now.
        Pairing likely = admission.allowed(
                planner.estimate(terms, asking.lengths(), likelyAnswer(terms, asking.lengths()), null));
        Participant participant = admission.requireConsent(asking, likely, List.of());
        OwnRecords own = participant.records();
        if (own != null) {
            disclosures.require(participant.owner(), own.datasetId(), likely.bitsRevealed());
        }
        Grant grant = issue(terms, audience, participant);
        transaction.executeWithoutResult(_ -> {
            grants.add(grant);
            uses.addProposed(participant.using(grant));
            admission.admit(grant.id(), Role.PROPOSER, participant);
            if (audience.helper() != null) {
                var link = new GuestLink(grant.invitation(), audience.helper());
                grants.addGuestLink(grant.id(), link.reveal());
                guests.addTicket(grant.id(), link);
            }
        });
        return grant.id();
    }

    /** One record that is as long as the longest of the proposer's, or as a small genome if the proposer's are sought in it. */
    public static List<Integer> likelyAnswer(Terms terms, List<Integer> lengths) {
        int least = "proposer".equals(terms.toMap().get("inside")) ? LIKELY_TARGET : 0;
        return List.of(Math.min(Math.max(least, Collections.max(lengths)), terms.maxLength()));
    }

    private Grant issue(Terms terms, Audience audience, Participant participant) {
        var offer = new Offer(lab.name(), terms.canonical(), participant.lengths());
        Invitation invitation = Invitation.issue(lab, offer, audience.expiresAt());
        OwnRecords own = participant.records();
        return new Grant(
                invitation.comparisonId(),
                participant.owner(),
                Role.PROPOSER,
                offer.terms(),
                offer.lengths(),
                own == null ? null : own.datasetId(),
                own == null ? null : own.selection(),
                audience.node() == null ? null : audience.node().hex(),
                invitation.expiresAt(),
                invitation);
    }
}
