package org.blindstrand.node.agreements;

import java.time.Duration;
import java.util.BitSet;
import java.util.List;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.blindstrand.formats.Finding;
import org.blindstrand.node.background.BackgroundTask;
import org.blindstrand.node.background.TaskQueue;
import org.blindstrand.node.comparisons.OwnRecords;
import org.blindstrand.node.datasets.Datasets;
import org.blindstrand.node.datasets.Records;
import org.blindstrand.node.grants.Block;
import org.blindstrand.node.grants.Grant;
import org.blindstrand.node.grants.Grants;
import org.blindstrand.node.messages.Limits;
import org.blindstrand.node.web.ErrorCode;
import org.blindstrand.node.web.Problem;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/**
 * The records that a holder's agreements offer. Each is checked and laid onto the panel when it is appended, and never during a
 * query: how long that takes depends on the genome, and the querier could time it.
 */
@Component
record OfferedRecords(
        Grants grants,
        Agreements agreements,
        CheckedCollections collections,
        RecordChecks checks,
        Datasets datasets,
        Records records,
        TaskQueue tasks,
        TransactionTemplate transaction)
        implements BackgroundTask {
    private static final String TASK = "offer-records";
    private static final Duration TIME_FOR_THE_APPENDER = Duration.ofSeconds(10);

    CheckedCollections.Placed placed(Grant grant) {
        return collections.placed(of(grant));
    }

    /** Why some of the holder's records have no true results. The querier is never told. */
    List<Finding> gaps(Grant grant) {
        return collections.gaps(of(grant));
    }

    /** After a withdrawal or a new name, in its transaction. Records that were left out are checked again. */
    void recount(UUID dataset) {
        List<Grant> offering = grants.offering(dataset);
        offering.stream().collect(Collectors.groupingBy(OfferedRecords::of)).forEach(this::count);
        if (!offering.isEmpty()) {
            tasks.add(TASK, dataset + "/" + UUID.randomUUID());
        }
    }

    /** Throws a {@link Problem} if records that were offered under older rules of laying no longer fit. */
    OwnRecords in(Grant grant, CheckedCollections.Placed placed, Block block) {
        OwnRecords own = collections.at(grant.owner(), of(grant).dataset(), placed, block.places());
        datasets.lay(grant.owner(), own.datasetId(), own.selection(), grant.terms(), true);
        return own;
    }

    /** This covers a node that stops before it has checked the new records. */
    @EventListener
    void remember(Datasets.Appended appended) {
        if (!grants.offering(appended.id()).isEmpty()) {
            tasks.add(TASK, appended.id() + "/" + appended.firstRecord(), TIME_FOR_THE_APPENDER);
        }
    }

    /** So a query that follows an append's reply finds its records. */
    @EventListener
    void catchUp(Datasets.Grown grown) {
        catchUp(grown.id());
    }

    /** Records that were left out for want of the owner's word on absent sites may fit now. */
    @EventListener
    void checkAgain(Datasets.CoverageDeclared declared) {
        collections.forget(declared.id());
        if (!catchUp(declared.id())) {
            tasks.add(TASK, declared.id() + "/" + UUID.randomUUID());
        }
    }

    @Override
    public String name() {
        return TASK;
    }

    @Override
    public boolean run(String key, Duration age) {
        return catchUp(UUID.fromString(key.substring(0, key.indexOf('/'))));
    }

    /** Returns false if the node was too busy. */
    boolean catchUp(UUID dataset) {
        try {
            grants.offering(dataset).stream()
                    .collect(Collectors.groupingBy(OfferedRecords::of))
                    .forEach((collection, sharing) -> catchUp(collection, sharing.getFirst(), sharing));
            return true;
        } catch (Problem problem) {
            return !problem.code().mayPass();
        }
    }

    /**
     * @param rules gives the checks their terms and limits, and need not be stored
     * @param sharing the stored grants that offer the collection, whose agreements are told what the checks find
     */
    void catchUp(Grant.Growing collection, Grant rules, List<Grant> sharing) {
        List<Integer> numbers = collections.unchecked(collection.collection(), records.live(collection.dataset()));
        if (!numbers.isEmpty()) {
            Verdicts verdicts = check(rules, collection.dataset(), numbers);
            BitSet blind = checks.blind(rules.owner(), rules.terms(), verdicts.fit());
            List<Finding> findings = verdicts.noneFits()
                    ? List.of(Verdicts.leftOut("The records from %d to %d are not offered. %s"
                            .formatted(
                                    numbers.getFirst() + 1,
                                    numbers.getLast() + 1,
                                    verdicts.unfit().getFirst().text())))
                    : verdicts.findings();
            // In one transaction, no withdrawal comes between the verdicts and the findings that name their records.
            transaction.executeWithoutResult(_ -> {
                collections.add(collection.collection(), verdicts, blind);
                sharing.forEach(grant -> findings.forEach(finding -> agreements.addFinding(grant.id(), finding)));
            });
        }
        count(collection, sharing);
    }

    private void count(Grant.Growing collection, List<Grant> sharing) {
        int offered = collections.placed(collection).places().offered();
        sharing.forEach(grant -> agreements.setRecords(grant.id(), offered));
    }

    private Verdicts check(Grant grant, UUID dataset, List<Integer> numbers) {
        CheckedCollections.Placed placed = placed(grant);
        List<Integer> offered = placed.offeredLengths();
        Verdicts verdicts = checks.each(grant, dataset, numbers)
                .ofLength(grant.terms(), placed.lengths().getFirst());
        return Limits.allow(
                        grant.terms(),
                        Stream.concat(offered.stream(), verdicts.fit().lengths().stream())
                                .toList())
                ? verdicts
                : Verdicts.allUnfit(
                        dataset,
                        numbers,
                        ErrorCode.TOO_LARGE,
                        "One agreement offers at most 4 GiB of symbols, unless they lie on a panel. Put them in a new dataset, with an agreement of its own.");
    }

    /** A dataset cannot be deleted while an agreement that is not revoked offers it. */
    private static Grant.Growing of(Grant grant) {
        return (Grant.Growing) grant.collection();
    }
}
