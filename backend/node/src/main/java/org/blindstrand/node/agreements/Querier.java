package org.blindstrand.node.agreements;

import java.time.Clock;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.UUID;
import org.blindstrand.node.comparisons.OwnRecords;
import org.blindstrand.node.consent.Admission;
import org.blindstrand.node.consent.CheckedOffer;
import org.blindstrand.node.consent.Participant;
import org.blindstrand.node.consent.Screening;
import org.blindstrand.node.consent.Use;
import org.blindstrand.node.datasets.Datasets;
import org.blindstrand.node.grants.Block;
import org.blindstrand.node.grants.Budget;
import org.blindstrand.node.grants.Grant;
import org.blindstrand.node.grants.WeeklyLimitException;
import org.blindstrand.node.messages.Limits;
import org.blindstrand.node.messages.Request;
import org.blindstrand.node.web.ErrorCode;
import org.blindstrand.node.web.Problem;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Begins one comparison under an agreement. */
@Component
record Querier(
        Agreements agreements,
        HolderClient holder,
        Screening screening,
        Admission admission,
        RecordChecks checks,
        Datasets datasets,
        LinkWatch linkWatch,
        Clock clock) {

    /** Throws a {@link Problem} unless the owner has joined that agreement. */
    void requireJoined(UUID owner, UUID id) {
        if (agreements.get(owner, id).isHeldHere()) {
            throw Problem.invalidRequest(
                    "Your lab holds the collection of agreement " + id + ". It is the partner that queries.");
        }
    }

    /** All that the dataset has now, if none are named. */
    BitSet records(UUID owner, UUID dataset, @Nullable List<Integer> named) {
        var records = new BitSet();
        if (named == null) {
            records.set(0, datasets.countRecords(owner, dataset));
        } else {
            datasets.requireRecords(owner, dataset, named);
            named.forEach(records::set);
        }
        return records;
    }

    /** The agreement as it stands, unless this lab has stopped it or its node now does. */
    Agreement requireOpen(UUID id) {
        Agreement agreement = linkWatch.check(id);
        agreement.grant().requireOpen(clock.instant());
        return agreement;
    }

    /** These records against all of the collection that this lab's weekly limit lets in. */
    UUID queryAll(UUID id, UUID dataset, BitSet records, @Nullable String label) {
        Agreement agreement = requireOpen(id);
        Grant grant = agreement.grant();
        if (records.cardinality() > Limits.MAX_RESPONDER_RECORDS) {
            throw new Problem(
                    ErrorCode.COMPARISON_TOO_LARGE,
                    "One comparison under an agreement takes at most 100,000 records. `POST /queries` splits more.");
        }
        OwnRecords own = checks.all(grant, dataset, records.stream().boxed().toList());
        CheckedOffer offer = holder.currentOffer(grant);
        int offered = offer.lengths().size();
        int admitted = holder.letIn(grant, offer);
        var waiting = new Waiting(offered - admitted, 0);
        try {
            if (admitted == offered || offer.terms().nearestAmong().isEmpty()) {
                var querier = new Participant.ForAccount(
                        grant.owner(), own.with(waiting.findings()), agreement.names(), label);
                return begin(
                        grant,
                        offer,
                        new Admission.Queried(querier, new Block(0, admitted, records), Optional.empty()));
            }
        } catch (WeeklyLimitException limit) {
            waiting = new Waiting(offered - admitted, records.cardinality() - limit.allowed());
        } finally {
            holder.noteWaiting(agreement, waiting);
        }
        throw new Problem(
                ErrorCode.RECORDS_WAITING, waiting.findings().getLast().text());
    }

    /** Returns once the holder has agreed, or throws its {@link WeeklyLimitException}. */
    UUID begin(Grant grant, CheckedOffer offer, Admission.Queried queried) {
        Block block = queried.block();
        UUID nonce = UUID.randomUUID();
        screening.requireReady(offer.terms(), offer.proposer().fingerprint());
        Use use = screening.choose(
                UUID.randomUUID(),
                grant.comparisonId(nonce),
                grant,
                queried.participant().records(),
                offer.in(block));
        admission.reserve(use);
        try {
            use = screening.improve(use, offer);
            holder.query(grant, new Request.Query(nonce, block.from(), block.to(), use.acceptance()));
            admission.admit(use, queried);
        } catch (RuntimeException e) {
            admission.release(use);
            if (e instanceof Problem problem) {
                holder.withdraw(use);
                throw problem.code() == ErrorCode.AGREEMENT_LIMIT ? overLimit(use) : problem;
            }
            throw e;
        }
        agreements.setLastBits(grant.id(), use.grantBits());
        return use.id();
    }

    private Problem overLimit(Use use) {
        Budget budget = agreements.budget(agreements.of(use.grant()));
        return new Problem(
                ErrorCode.AGREEMENT_LIMIT,
                String.format(
                        Locale.ROOT,
                        "This comparison can reveal %,d bits about the holder's records. Queries have used %,d, and the agreement's limit is %,d. Ask the holder to raise it.",
                        use.grantBits(),
                        budget.spent(),
                        budget.limit()));
    }
}
