package org.blindstrand.node.consent;

import java.time.Clock;
import java.util.Optional;
import org.blindstrand.engine.Role;
import org.blindstrand.node.comparisons.GrantUses;
import org.blindstrand.node.comparisons.NewComparison;
import org.blindstrand.node.disclosures.Ledger;
import org.blindstrand.node.grants.Block;
import org.blindstrand.node.grants.Grant;
import org.blindstrand.node.grants.Grants;
import org.blindstrand.node.guests.Envelope;
import org.blindstrand.node.guests.GuestParts;
import org.blindstrand.node.queries.AgreementUses;
import org.blindstrand.node.queries.Query;
import org.blindstrand.node.runs.Dispatcher;
import org.blindstrand.node.runs.Runs;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Begins comparisons. Every use of a grant, in either role, is stored and charged here in one transaction, or not at all. */
@Component
public record Admission(
        Screening screening,
        Grants grants,
        Ledger ledger,
        GrantUses uses,
        AgreementUses blocks,
        GuestParts guests,
        Runs runs,
        Dispatcher dispatcher,
        TransactionTemplate transaction,
        Clock clock) {

    /** How a use came about. An envelope is that of the other side's guest. */
    public sealed interface Occasion {}

    /** The partner has accepted this node's invitation. */
    record Invited(Optional<Envelope> envelope) implements Occasion {}

    /** This node has accepted the partner's invitation. */
    record Accepted(Participant participant, Optional<Envelope> envelope) implements Occasion {}

    /** Either side of a query. The block belongs to a {@link Query} only on the querier's node, and only if it has one. */
    public record Queried(Participant participant, Block block, Optional<Query> query) implements Occasion {}

    /** The responder is charged before it asks the proposer, so that this lab's own limit uses no invitation up. */
    public void reserve(Use use) {
        charge(use.grant(), use);
    }

    /** Takes that charge back after a failure. A commit can take effect and still be reported as failed, so it looks first. */
    public void release(Use use) {
        if (!uses.has(use.id())) {
            ledger.refund(use.id());
        }
    }

    /** Throws a {@link Problem} or a {@link WeeklyLimitException}, having stored nothing, if the grant or a budget forbids it. */
    public void admit(Use use, Occasion occasion) {
        // The partner can draw the talks out for minutes, in which its key may have been distrusted.
        screening.requireAllowed(use.pairing().terms(), use.partner().fingerprint());
        transaction.executeWithoutResult(_ -> {
            Grant grant = switch (occasion) {
                case Invited invited -> store(use, invited);
                case Accepted accepted -> store(use, accepted);
                case Queried queried -> store(use, queried);
            };
            if (grant.role() == Role.PROPOSER) {
                charge(grant, use);
            } else {
                dispatcher.enqueue(use.id(), use.pairing().plan());
            }
        });
        runs.remember(use.id(), use.pairing());
        if (use.grant().role() == Role.RESPONDER) {
            dispatcher.wake();
        }
    }

    private Grant store(Use use, Invited invited) {
        use.grant().requireOpen(clock.instant());
        uses.accept(use.grant(), use.facts(), use.pairing().plan());
        invited.envelope().ifPresent(envelope -> guests.keep(use.id(), Role.RESPONDER, envelope));
        return use.grant();
    }

    private Grant store(Use use, Accepted accepted) {
        grants.add(use.grant());
        uses.addAccepted(
                accepted.participant().in(use.id(), use.grant()),
                use.facts(),
                use.pairing().plan());
        if (accepted.participant() instanceof Participant.ForGuest guest) {
            guests.addGuest(use.id(), Role.RESPONDER, guest.share());
        }
        accepted.envelope().ifPresent(envelope -> guests.keep(use.id(), Role.PROPOSER, envelope));
        return use.grant();
    }

    /** The lock makes the limits, a pause and a revocation hold against racing queries on any replica. */
    private Grant store(Use use, Queried queried) {
        Grant grant = grants.lock(use.grant().id());
        grant.requireOpen(clock.instant());
        NewComparison comparison = queried.participant().in(use.id(), grant);
        uses.addAccepted(comparison, use.facts(), use.pairing().plan());
        blocks.add(comparison, use.facts().comparisonId(), queried.block(), queried.query());
        if (grant.role() == Role.PROPOSER) {
            ledger.chargeQueried(grant, use.id(), queried.block());
        }
        return grant;
    }

    private void charge(Grant grant, Use use) {
        use.exposure().ifPresent(exposure -> ledger.charge(grant, use.id(), use.partner(), exposure, use.grantBits()));
    }
}
