package org.blindstrand.node.consent;

import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Collections;
import java.util.List;
import java.util.UUID;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.Terms;
import org.blindstrand.node.api.EstimateDto;
import org.blindstrand.node.api.SelectionDto;
import org.blindstrand.node.comparisons.Comparison;
import org.blindstrand.node.comparisons.OwnRecords;
import org.blindstrand.node.comparisons.Pairing;
import org.blindstrand.node.comparisons.Planner;
import org.blindstrand.node.comparisons.Transitions;
import org.blindstrand.node.disclosures.Disclosures;
import org.blindstrand.node.guests.GuestLink;
import org.blindstrand.node.guests.GuestParts;
import org.blindstrand.node.lab.ThisLab;
import org.blindstrand.node.link.Fingerprint;
import org.blindstrand.node.messages.Invitation;
import org.blindstrand.node.messages.Offer;
import org.blindstrand.node.messages.Refusal;
import org.blindstrand.node.partners.Partners;
import org.blindstrand.node.policy.NamedHelper;
import org.blindstrand.node.policy.Policy;
import org.blindstrand.node.runs.Runs;
import org.blindstrand.node.web.Problem;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Issues invitations. {@link PeerRequests} meets those who bring one back. */
@Component
class Proposer {
    static final Duration USUAL_VALIDITY = Duration.ofDays(7);

    private final ThisLab lab;
    private final Planner planner;
    private final Disclosures disclosures;
    private final Estimator estimator;
    private final Partners partners;
    private final Policy policy;
    private final Transitions transitions;
    private final GuestParts guests;
    private final Runs runs;
    private final TransactionTemplate transaction;

    /** Who may answer, and for how long. With a helper, that is a guest. */
    record Audience(@Nullable Fingerprint node, @Nullable NamedHelper helper, Duration validity) {}

    Proposer(
            ThisLab lab,
            Planner planner,
            Disclosures disclosures,
            Estimator estimator,
            Partners partners,
            Policy policy,
            Transitions transitions,
            GuestParts guests,
            Runs runs,
            TransactionTemplate transaction) {
        this.lab = lab;
        this.planner = planner;
        this.disclosures = disclosures;
        this.estimator = estimator;
        this.partners = partners;
        this.policy = policy;
        this.transitions = transitions;
        this.guests = guests;
        this.runs = runs;
        this.transaction = transaction;
    }

    UUID propose(
            UUID owner,
            UUID datasetId,
            @Nullable SelectionDto selection,
            Terms terms,
            boolean shareNames,
            Audience audience) {
        runs.requireOpen();
        policy.requireLevelOf(terms);
        if (audience.helper() != null && lab.fingerprint().equals(audience.node())) {
            throw Refusal.SAME_NODE.problem();
        }
        if (audience.node() != null) {
            partners.requireTrusted(audience.node().toString());
        }
        OwnRecords own = planner.inspect(owner, datasetId, selection, terms);
        // An invitation that the likely responder could not accept is refused now.
        disclosures.require(
                owner, datasetId, likelyPairing(terms, own.lengths()).bitsRevealed());
        Invitation invitation = issue(terms, own.lengths(), audience.validity());
        UUID id = invitation.comparisonId();
        transaction.executeWithoutResult(_ -> {
            transitions.recordProposal(
                    new Comparison(id, owner, Role.PROPOSER, terms, own, shareNames, own.lengths(), invitation),
                    audience.node());
            if (audience.helper() != null) {
                guests.addLink(id, new GuestLink(invitation, audience.helper()));
            }
        });
        return id;
    }

    Invitation issue(Terms terms, List<Integer> lengths, Duration validity) {
        Instant expiresAt = Instant.now().plus(validity).truncatedTo(ChronoUnit.MILLIS);
        return Invitation.issue(lab, new Offer(lab.name(), terms.canonical(), lengths), expiresAt);
    }

    /** With one responder's record as long as the longest of these. */
    Pairing likelyPairing(Terms terms, List<Integer> lengths) {
        return planner.pair(
                Role.PROPOSER, terms, lengths, List.of(Math.min(Collections.max(lengths), terms.maxLength())));
    }

    EstimateDto estimate(
            UUID owner,
            UUID datasetId,
            @Nullable SelectionDto selection,
            Terms terms,
            @Nullable List<Integer> responderLengths) {
        OwnRecords own = planner.inspect(owner, datasetId, selection, terms);
        if (responderLengths != null && responderLengths.contains(null)) {
            throw Problem.invalidRequest("`responderLengths` must hold numbers only.");
        }
        Pairing pairing = responderLengths == null
                ? likelyPairing(terms, own.lengths())
                : planner.pair(Role.PROPOSER, terms, own.lengths(), responderLengths);
        return estimator.estimate(owner, own, pairing);
    }
}
