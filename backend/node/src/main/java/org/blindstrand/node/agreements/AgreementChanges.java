package org.blindstrand.node.agreements;

import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.blindstrand.engine.Role;
import org.blindstrand.formats.Finding;
import org.blindstrand.node.background.TaskQueue;
import org.blindstrand.node.comparisons.Ending;
import org.blindstrand.node.grants.Budget;
import org.blindstrand.node.grants.Grant;
import org.blindstrand.node.grants.Grants;
import org.blindstrand.node.grants.OwnLimits;
import org.blindstrand.node.lab.Lab;
import org.blindstrand.node.messages.Refusal;
import org.blindstrand.node.partners.Partners;
import org.blindstrand.node.queries.AgreementUses;
import org.blindstrand.node.runs.Runs;
import org.blindstrand.node.sharing.ColumnChoices;
import org.blindstrand.node.web.Problem;
import org.jspecify.annotations.Nullable;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Changes an agreement on either side, with an entry in the audit log. A stop also ends the comparisons that are running. */
@Component
record AgreementChanges(
        Grants grants,
        Agreements agreements,
        AgreementUses uses,
        Partners partners,
        Runs runs,
        TaskQueue tasks,
        ApplicationEventPublisher events,
        TransactionTemplate transaction,
        Clock clock) {

    /** On the holder. A repeat changes nothing, since the querier may have missed the reply. */
    void noteJoined(Grant grant, Lab querier) {
        transaction.executeWithoutResult(_ -> {
            if (agreements.join(grant.id(), querier.name())) {
                partners.notePreview(grant.owner(), querier);
                partners.remember(querier);
                agreements.log(grant, "joined", "by the partner");
            }
        });
    }

    /** On the holder, for a query that has begun or that the limit has refused. The owner is warned once of each limit. */
    void noteAsked(Agreement agreement, long bits) {
        transaction.executeWithoutResult(_ -> {
            agreements.setLastBits(agreement.id(), bits);
            Budget budget = agreements.budget(agreement);
            if (budget.isNearLimit(bits) && agreements.markWarned(agreement.id(), budget.limit())) {
                agreements.log(agreement.grant(), "limit-near", budget.spent() + " of " + budget.limit() + " bits");
                events.publishEvent(new LimitIsNear(agreement.grant().owner(), agreement.id(), budget.limit()));
            }
        });
    }

    /** @param columns null to go on sharing the same */
    void change(UUID id, OwnLimits.Change change, @Nullable List<String> columns) {
        transaction.executeWithoutResult(_ -> {
            Grant grant = grants.lock(id);
            if (change.bits() != null && grant.role() != Role.PROPOSER) {
                throw Problem.invalidField("limitBits", "Only the holder has a limit in bits.");
            }
            requireUnrevoked(grant);
            OwnLimits limits = grant.limits().with(change);
            Instant expiry = change.expiryOr(grant.expiresAt(), clock.instant());
            grants.setLimits(id, limits, expiry);
            agreements.log(grant, "changed", limits.inWords(expiry));
            if (columns != null) {
                agreements.shareColumns(grant, ColumnChoices.checked(columns, grant.terms()));
            }
            tellHolder(grant);
        });
    }

    void pause(Grant grant) {
        requireUnrevoked(grant);
        transaction.executeWithoutResult(_ -> {
            if (grants.setPaused(grant.id(), true)) {
                agreements.log(grant, "paused", "by this lab");
                tellHolder(grant);
            }
        });
        endRuns(grant, Ending.CANCELLED_HERE);
    }

    /** The node's own pause, which waits for the owner's decision. */
    void pauseFor(Grant grant, Finding why) {
        transaction.executeWithoutResult(_ -> {
            if (grants.setPaused(grant.id(), true)) {
                agreements.addFinding(grant.id(), why);
                tellHolder(grant);
                agreements.log(grant, "paused", "by this node, for " + why.code());
                events.publishEvent(new PausedForLinks(grant.owner(), grant.id(), clock.instant()));
            }
        });
        endRuns(grant, Ending.CANCELLED_HERE);
    }

    void resume(Grant grant) {
        requireUnrevoked(grant);
        transaction.executeWithoutResult(_ -> {
            if (grants.setPaused(grant.id(), false)) {
                agreements.log(grant, "resumed", "by this lab");
                tellHolder(grant);
            }
            agreements.countLinksAnew(grant.id());
        });
    }

    /** A holder cannot call its querier, which learns of this at its next call. */
    void revoke(Grant grant, Role by) {
        boolean isOwn = by == grant.role();
        transaction.executeWithoutResult(_ -> {
            if (grants.revoke(grant.id(), by)) {
                agreements.log(grant, "revoked", isOwn ? "by this lab" : "by the partner");
                if (isOwn && by == Role.RESPONDER) {
                    tasks.add(HolderClient.TASK, grant.id() + "/leave");
                }
            }
        });
        endRuns(grant, isOwn ? Ending.CANCELLED_HERE : Ending.CANCELLED_BY_PARTNER);
    }

    /** A querier makes contact soon. A holder cannot, and waits for it. */
    void tellHolder(Grant grant) {
        if (grant.role() == Role.RESPONDER && !grant.isRevoked()) {
            tasks.add(HolderClient.TASK, grant.id() + "/" + UUID.randomUUID());
        }
    }

    private static void requireUnrevoked(Grant grant) {
        if (grant.isRevoked()) {
            throw Refusal.AGREEMENT_REVOKED.problem();
        }
    }

    /** A query begins under the grant's lock. So once the stop has committed, every one that got in is listed. */
    private void endRuns(Grant grant, Ending ending) {
        uses.running(grant.id()).forEach(use -> runs.stop(use.comparison(), ending));
    }
}
