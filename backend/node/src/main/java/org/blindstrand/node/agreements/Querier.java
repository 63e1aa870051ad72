package org.blindstrand.node.agreements;

import java.io.IOException;
import java.time.Clock;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Supplier;
import org.blindstrand.node.comparisons.OwnRecords;
import org.blindstrand.node.consent.Admission;
import org.blindstrand.node.consent.CheckedOffer;
import org.blindstrand.node.consent.Participant;
import org.blindstrand.node.consent.Screening;
import org.blindstrand.node.consent.Use;
import org.blindstrand.node.datasets.Datasets;
import org.blindstrand.node.datasets.Records;
import org.blindstrand.node.grants.Block;
import org.blindstrand.node.grants.Budget;
import org.blindstrand.node.grants.Grant;
import org.blindstrand.node.grants.WeeklyLimitException;
import org.blindstrand.node.messages.Bitmap;
import org.blindstrand.node.messages.Limits;
import org.blindstrand.node.messages.Request;
import org.blindstrand.node.queries.Attempts;
import org.blindstrand.node.queries.Query;
import org.blindstrand.node.web.ErrorCode;
import org.blindstrand.node.web.Problem;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Begins one comparison under an agreement. */
@Component
record Querier(
        Agreements agreements,
        HolderClient holder,
        Screening screening,
        Admission admission,
        RecordChecks checks,
        Datasets datasets,
        Records stored,
        Intake intake,
        Attempts attempts,
        TransactionTemplate transaction,
        LinkWatch linkWatch,
        Clock clock) {

    /** Throws a {@link Problem} unless the owner has joined that agreement. */
    void requireJoined(UUID owner, UUID id) {
        if (agreements.get(owner, id).outsideNetworks().isHeldHere()) {
            throw Problem.invalidRequest(
                    "Your lab holds the collection of agreement " + id + ". It is the partner that queries.");
        }
    }

    /** All that the dataset has now, if none are named. */
    BitSet records(UUID owner, UUID dataset, @Nullable List<Integer> named) {
        var records = new BitSet();
        if (named == null) {
            datasets.requireOwned(owner, dataset);
            records.or(stored.live(dataset));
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
        if (records.isEmpty()) {
            throw new Problem(ErrorCode.DATASET_UNFIT, "All of the dataset's records have been withdrawn.");
        } else if (records.cardinality() > Limits.MAX_RESPONDER_RECORDS) {
            throw new Problem(
                    ErrorCode.COMPARISON_TOO_LARGE,
                    "One comparison under an agreement takes at most 100,000 records. `POST /queries` splits more.");
        }
        OwnRecords own = checks.all(grant, dataset, records.stream().boxed().toList());
        HolderClient.Status status = noting(id, () -> holder.beforeQuery(grant, null));
        CheckedOffer offer = status.offer();
        int offered = status.places().offered();
        if (offered == 0) {
            throw new Problem(ErrorCode.PARTNER_CANNOT_RUN, "The holder has withdrawn all of its records.");
        }
        int admitted = intake.letIn(id, status.places()).records();
        var waiting = new Waiting(offered - admitted, 0);
        try {
            if (admitted == offered
                    || (admitted > 0 && offer.terms().nearestAmong().isEmpty())) {
                var querier = new Participant.ForAccount(
                        grant.owner(), own.with(waiting.findings()), agreement.names(), label);
                Block block = status.places().toPlaces(new Block(0, admitted, records));
                return noting(id, () -> begin(grant, status, new Admission.Queried(querier, block, Optional.empty())));
            }
        } catch (WeeklyLimitException limit) {
            waiting = new Waiting(offered - admitted, records.cardinality() - limit.allowed());
        } finally {
            if (!waiting.equals(agreement.waiting())) {
                holder.noteWaiting(agreement, waiting, agreement.contact().pairsLeft());
            }
        }
        throw new Problem(
                ErrorCode.RECORDS_WAITING, waiting.findings().getLast().text());
    }

    /** Keeps the reason with the agreement if the work is turned away. */
    <T> T noting(UUID agreement, Supplier<T> work) {
        try {
            T done = work.get();
            agreements.setRefused(agreement, null);
            return done;
        } catch (Problem problem) {
            if (!problem.code().mayPass() && problem.code() != ErrorCode.ALREADY_ENDED) {
                agreements.setRefused(agreement, problem);
            }
            throw problem;
        }
    }

    /** Returns once the holder has agreed, or throws its {@link WeeklyLimitException}. */
    UUID begin(Grant grant, HolderClient.Status status, Admission.Queried queried) {
        CheckedOffer offer = status.offer();
        Block block = queried.block();
        UUID nonce = UUID.randomUUID();
        screening.requireReady(offer.terms(), offer.proposer().fingerprint());
        Use use = screening.choose(
                UUID.randomUUID(),
                grant.comparisonId(nonce),
                grant,
                queried.participant().records(),
                offer.in(status.places().toRanks(block)));
        var attempt = new Attempts.Attempt(use.id(), use.facts().comparisonId());
        reserve(use, attempt, queried.query());
        try {
            use = screening.improve(use, offer);
            holder.query(
                    grant,
                    new Request.Query(nonce, block.from(), block.to(), Bitmap.of(block.skipped()), use.acceptance()));
            admission.admit(use, queried);
        } catch (RuntimeException e) {
            try {
                holder.withdraw(grant, attempt);
            } catch (IOException _) {
                // The next contact tells the holder.
            }
            throw e instanceof Problem problem && problem.code() == ErrorCode.AGREEMENT_LIMIT ? overLimit(use) : e;
        }
        agreements.setLastBits(grant.id(), use.grantBits());
        return use.id();
    }

    /** The charge is stored with a note of it, so that it is taken back even if this node is killed. */
    private void reserve(Use use, Attempts.Attempt attempt, Optional<Query> query) {
        transaction.executeWithoutResult(_ -> {
            admission.reserve(use);
            attempts.add(attempt, use.grant().id(), query);
        });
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
