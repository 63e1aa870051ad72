package org.blindstrand.node.agreements;

import java.security.SecureRandom;
import java.time.Duration;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.Terms;
import org.blindstrand.formats.Finding;
import org.blindstrand.node.access.Owners;
import org.blindstrand.node.background.BackgroundTask;
import org.blindstrand.node.comparisons.OwnRecords;
import org.blindstrand.node.comparisons.RunSettings;
import org.blindstrand.node.consent.Admission;
import org.blindstrand.node.consent.Participant;
import org.blindstrand.node.datasets.Datasets;
import org.blindstrand.node.datasets.Records;
import org.blindstrand.node.grants.Block;
import org.blindstrand.node.grants.Grant;
import org.blindstrand.node.grants.WeeklyLimitException;
import org.blindstrand.node.queries.AgreementUses;
import org.blindstrand.node.queries.BlockSize;
import org.blindstrand.node.queries.PendingPairs;
import org.blindstrand.node.queries.Queries;
import org.blindstrand.node.queries.Query;
import org.blindstrand.node.web.ErrorCode;
import org.blindstrand.node.web.Problem;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Begins the comparisons of one part of a query. It goes by what is stored, so any replica can take it up again at any point. */
@Component
record PartRunner(
        Queries queries,
        AgreementUses uses,
        CheckedCollections collections,
        RecordChecks checks,
        Datasets datasets,
        Records records,
        Intake intake,
        Agreements agreements,
        OfferedRecords offeredHere,
        TransactionTemplate transaction,
        Querier querier,
        HolderClient holder,
        Owners owners,
        RunSettings settings,
        ObjectProvider<Members> members)
        implements BackgroundTask {

    private static final SecureRandom RANDOM = new SecureRandom();

    @Override
    public String name() {
        return Queries.TASK;
    }

    @Override
    public boolean run(String key, Duration age) {
        String[] ids = key.split("/", 2);
        Query query = queries.find(UUID.fromString(ids[0])).orElseThrow();
        UUID id = UUID.fromString(ids[1]);
        Query.Part part = queries.part(query.id(), id);
        try {
            boolean isDone = !part.isWaiting() || advanceIfOpen(query, agreementOf(query, part));
            queries.setOutcome(query.id(), id, !isDone, null, null);
            return isDone;
        } catch (Problem problem) {
            boolean waits = problem.code().mayPass() && age.compareTo(settings.longestWait()) < 0;
            queries.setOutcome(query.id(), id, waits, problem.code().code(), problem.detail());
            return !waits;
        }
    }

    private UUID agreementOf(Query query, Query.Part part) {
        UUID agreement = part.target().agreement();
        if (agreement == null) {
            agreement = members.getObject()
                    .agreementWith(query, Objects.requireNonNull(part.target().member()));
            queries.setAgreement(query.id(), part.id(), agreement);
        }
        return agreement;
    }

    /** A network's sync makes contact even where this lab has stopped, so that no pause holds a withdrawal back. */
    private boolean advanceIfOpen(Query query, UUID id) {
        Agreement agreement;
        try {
            agreement = querier.requireOpen(id);
        } catch (Problem stopped) {
            if (query.network() == null || stopped.code() == ErrorCode.AGREEMENT_REVOKED || makeContact(query, id)) {
                throw stopped;
            }
            return false;
        }
        return advance(query, agreement);
    }

    /** Returns false while it is under way. */
    private boolean makeContact(Query query, UUID id) {
        Agreement agreement = agreements.find(id).orElseThrow();
        try {
            if (agreement.isHeldHere()) {
                return members.getObject().askToQuery(query, id).isPresent();
            }
            holder.beforeQuery(agreement.grant(), null);
        } catch (Problem problem) {
            if (problem.code().mayPass()) {
                throw problem;
            }
        }
        return true;
    }

    /** Returns whether the part has nothing left to begin. */
    private boolean advance(Query query, Agreement agreement) {
        if (agreement.isHeldHere()) {
            Optional<List<Finding>> findings = members.getObject().askToQuery(query, agreement.id());
            findings.ifPresent(found -> {
                takeRepeated(query, agreement);
                queries.setFindings(
                        query.id(),
                        agreement.id(),
                        Stream.concat(offeredHere.gaps(agreement.grant()).stream(), found.stream())
                                .distinct()
                                .toList());
            });
            return findings.isPresent();
        }
        try {
            beginAll(query, agreement);
        } catch (Problem problem) {
            // A record that has just been withdrawn is left out at the next try.
            throw problem.code() == ErrorCode.INVALID_SELECTION ? CheckedCollections.changedMeanwhile() : problem;
        }
        return true;
    }

    private void takeRepeated(Query query, Agreement agreement) {
        transaction.executeWithoutResult(
                _ -> queries.addRepeated(query.id(), agreement.id(), agreements.takeToRepeat(agreement.id())));
    }

    private void beginAll(Query query, Agreement agreement) {
        if (owners.ifEnabled(query.owner()).isEmpty()) {
            throw new Problem(ErrorCode.ACCOUNT_DISABLED, "The account was disabled before the query could begin.");
        } else if (query.onlyNew() && uses.isBehindAnother(query, agreement.id())) {
            // The earlier query's pairs would count as compared, though it may still fail.
            throw new Problem(ErrorCode.NODE_BUSY, "An earlier query of this dataset is still under way.");
        }
        Verdicts checked = check(query, agreement.grant());
        querier.noting(agreement.id(), () -> beginAll(query, agreement, checked));
    }

    private Waiting beginAll(Query query, Agreement agreement, Verdicts checked) {
        HolderClient.Status status = holder.beforeQuery(agreement.grant(), query.id());
        takeRepeated(query, agreement);
        int length = status.offer().lengths().getFirst();
        Verdicts verdicts = checked.ofLength(status.offer().terms(), length);
        if (verdicts.noneFits() && !checked.noneFits()) {
            throw new Problem(
                    ErrorCode.DATASET_UNFIT,
                    "None of the records is as long as the other lab's alignment, which has " + length + " sites.");
        }
        OwnRecords own = verdicts.fit().withFindings(verdicts.findings());
        queries.setFindings(query.id(), agreement.id(), own.findings());
        var work = new PartPairs(query, agreement, status, own, intake.letIn(agreement.id(), status.places()));
        Waiting waiting = agreement.waiting();
        try {
            waiting = new Waiting(work.partnerWaiting(), beginBlocks(work));
            queries.setFindings(
                    query.id(), agreement.id(), own.with(waiting.findings()).findings());
            return waiting;
        } finally {
            holder.noteWaiting(agreement, waiting, work.pairsLeft(uses.taken(query, agreement.id())));
        }
    }

    /** Checks only the records that no earlier query has. Throws a {@link Problem} if none fits, or if too many do not. */
    private Verdicts check(Query query, Grant grant) {
        UUID id = collections.open(
                query.owner(),
                query.dataset(),
                grant.terms(),
                Role.RESPONDER,
                grant.limits().acknowledged());
        BitSet wanted = records.live(query.dataset());
        wanted.and(query.records());
        List<Integer> unchecked = collections.unchecked(id, wanted);
        List<Verdicts.Unfit> unfit = new ArrayList<>();
        if (!unchecked.isEmpty()) {
            Verdicts latest = checks.each(grant, query.dataset(), unchecked);
            // Records that are unfit together may fit in a smaller query, so that verdict is not kept.
            if (latest.noneFits()) {
                unfit.addAll(latest.unfit());
            } else {
                collections.add(id, latest, checks.blind(query.owner(), grant.terms(), latest.fit()));
            }
        }
        Verdicts stored = collections.on(query.owner(), new Grant.Growing(id, query.dataset()), wanted);
        unfit.addAll(0, stored.unfit());
        if (stored.fit().lengths().size() + unfit.size() < wanted.cardinality()) {
            throw CheckedCollections.changedMeanwhile();
        } else if (wanted.isEmpty()) {
            return stored;
        } else if (stored.noneFits() || unfit.size() > Verdicts.MOST_LEFT_OUT) {
            throw unfit.getFirst().problem();
        }
        // The node drops what it has laid if the dataset meets another panel meanwhile.
        datasets.lay(query.owner(), query.dataset(), stored.fit().selection(), grant.terms(), true);
        return new Verdicts(stored.fit(), unfit);
    }

    /** Returns how many of this lab's records the holder's weekly limit holds back. */
    private int beginBlocks(PartPairs work) {
        Query query = work.query();
        Agreement agreement = work.agreement();
        OwnRecords own = work.own();
        Terms terms = agreement.grant().terms();
        BitSet wanted = work.wanted();
        BlockSize bound = BlockSize.ANY;
        while (true) {
            Block pending = work.next(wanted, uses.taken(query, agreement.id())).orElse(null);
            if (pending == null) {
                return own.lengths().size() - wanted.cardinality();
            }
            BlockSize size = new BlockSize(
                            pending.to() - pending.from(), pending.records().cardinality())
                    .cut(terms, bound);
            Block block = work.status().places().toPlaces(PendingPairs.cut(pending, size));
            var participant =
                    new Participant.ForAccount(query.owner(), in(block, own), agreement.names(), query.label());
            try {
                querier.begin(
                        agreement.grant(),
                        work.status(),
                        new Admission.Queried(participant, block, Optional.of(query)));
            } catch (WeeklyLimitException limit) {
                pending.records().stream().skip(limit.allowed()).forEach(wanted::clear);
            } catch (Problem problem) {
                bound = size.halved(terms)
                        .filter(_ -> BlockSize.isTooLarge(problem))
                        .orElseThrow(() -> problem);
            }
        }
    }

    /** In a new order each time, or the holder could tell by their places which records it has met before. */
    private static OwnRecords in(Block block, OwnRecords own) {
        List<Integer> indexes = own.indexes();
        List<Integer> places = IntStream.range(0, indexes.size())
                .filter(place -> block.records().get(indexes.get(place)))
                .boxed()
                .collect(Collectors.toCollection(ArrayList::new));
        Collections.shuffle(places, RANDOM);
        return own.at(places);
    }
}
