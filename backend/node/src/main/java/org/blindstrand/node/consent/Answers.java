package org.blindstrand.node.consent;

import java.io.IOException;
import java.time.Clock;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.Terms;
import org.blindstrand.node.comparisons.AcceptedComparison;
import org.blindstrand.node.comparisons.Comparisons;
import org.blindstrand.node.comparisons.GrantUses;
import org.blindstrand.node.comparisons.Pairing;
import org.blindstrand.node.comparisons.Planner;
import org.blindstrand.node.disclosures.Disclosures;
import org.blindstrand.node.disclosures.Exposure;
import org.blindstrand.node.grants.Grant;
import org.blindstrand.node.grants.Grants;
import org.blindstrand.node.guests.Envelope;
import org.blindstrand.node.guests.GuestParts;
import org.blindstrand.node.lab.Lab;
import org.blindstrand.node.lab.ThisLab;
import org.blindstrand.node.link.PeerConnection;
import org.blindstrand.node.messages.Refusal;
import org.blindstrand.node.messages.RefusedException;
import org.blindstrand.node.messages.Request;
import org.blindstrand.node.receipts.Facts;
import org.blindstrand.node.runs.Runs;
import org.blindstrand.node.web.ErrorCode;
import org.blindstrand.node.web.Problem;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** The proposer's handling of an answer to its invitation. Accepting and declining return false if that is no longer open. */
@Component
public record Answers(
        ThisLab lab,
        Admission admission,
        Planner planner,
        Disclosures disclosures,
        Grants grants,
        Comparisons comparisons,
        GrantUses uses,
        EnvelopeExchange envelopes,
        GuestParts guests,
        Runs runs,
        TransactionTemplate transaction,
        Clock clock) {

    boolean decline(Grant grant, Lab responder) {
        return grant.isValid(clock) && transaction.execute(_ -> uses.decline(grant.id(), responder));
    }

    /** Whether the caller has accepted, and may have missed the reply. */
    boolean mayRepeat(Grant grant, PeerConnection connection) {
        return unbegun(grant, connection).isPresent();
    }

    /** Whether this is the acceptance that stands, sent again. Agreeing to it changes nothing. */
    boolean isRepeat(Grant grant, Request.Accept accept, PeerConnection connection) {
        return unbegun(grant, connection)
                .filter(accepted -> accepted.beganWith(accept))
                .isPresent();
    }

    /** A guest's envelope enters only once. */
    private Optional<AcceptedComparison> unbegun(Grant grant, PeerConnection connection) {
        if (!grant.isValid(clock)
                || !comparisons.awaitsFirstUnit(grant.id())
                || grant.terms().isGuest(Role.RESPONDER)) {
            return Optional.empty();
        }
        return comparisons
                .findAccepted(grant.id())
                .filter(accepted -> accepted.partner()
                        .fingerprint()
                        .equals(connection.peer().hex()));
    }

    /** Throws a {@link Problem}, and leaves the invitation open, if one of this node's limits forbids the comparison. */
    boolean accept(Grant grant, Request.Accept accept, PeerConnection connection) throws IOException {
        runs.requireRoom();
        admission.requireAllowed(grant.terms(), connection.peer());
        if (!grants.allowPlanning(grant.id())) {
            throw new Problem(
                    ErrorCode.PARTNER_CANNOT_RUN,
                    "It has now been tried too often to be accepted. Withdraw it, and make a new one.");
        }
        return start(grant, accept, connection, _ -> {});
    }

    /**
     * Stores a query's grant and its acceptance in one transaction, so that a refusal leaves nothing behind.
     *
     * @param charge runs in that transaction, and may throw a {@link Problem}
     */
    public boolean acceptQuery(
            Grant grant, Participant holder, Request.Accept accept, PeerConnection connection, Consumer<Pairing> charge)
            throws IOException {
        runs.requireRoom();
        admission.requireAllowed(grant.terms(), connection.peer());
        return start(grant, accept, connection, pairing -> {
            grants.add(grant);
            uses.addProposed(holder.using(grant));
            charge.accept(pairing);
        });
    }

    /** Which of this lab's own limits it was, and how near that is, is not the partner's business. */
    public static RefusedException toPartner(Problem problem) {
        if (problem.code() == ErrorCode.PLAN_REFUSED) {
            return RefusedException.ofPlan(problem.field());
        }
        return new RefusedException(
                switch (problem.code()) {
                    case DATASET_UNFIT -> Refusal.DATASET_UNFIT;
                    case QUEUE_FULL, NODE_BUSY, SHUTTING_DOWN -> Refusal.PARTNER_BUSY;
                    default -> Refusal.PARTNER_CANNOT_RUN;
                });
    }

    private boolean start(Grant grant, Request.Accept accept, PeerConnection connection, Consumer<Pairing> first)
            throws IOException {
        UUID id = grant.id();
        Terms terms = grant.terms();
        Envelope envelope = terms.isGuest(Role.RESPONDER) ? envelopes.asProposer(connection, grant, accept) : null;
        Pairing pairing = admission.allowed(planner.check(
                terms, grant.proposerLengths(), accept, connection.peer().hex()));
        UUID dataset = grant.datasetId();
        Exposure exposure = dataset == null ? null : planner.exposure(dataset, grant.selection(), pairing);
        var responder = new Lab(accept.name(), connection.peer().hex());
        var facts = new Facts(
                id, lab.asLab(), responder, grant.canonicalTerms(), grant.proposerLengths(), accept.lengths());

        boolean accepted = transaction.execute(status -> {
            first.accept(pairing);
            if (!grant.isValid(clock) || !uses.accept(grant, facts, pairing.plan())) {
                status.setRollbackOnly();
                return false;
            }
            if (exposure != null) {
                disclosures.charge(grant.owner(), id, responder, exposure);
            }
            if (envelope != null) {
                guests.keep(id, Role.RESPONDER, envelope);
            }
            return true;
        });
        if (accepted) {
            runs.remember(id, pairing);
        }
        return accepted;
    }
}
