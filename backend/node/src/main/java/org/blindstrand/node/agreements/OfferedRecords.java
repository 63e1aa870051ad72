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
import org.blindstrand.node.grants.Block;
import org.blindstrand.node.grants.Grant;
import org.blindstrand.node.grants.Grants;
import org.blindstrand.node.messages.Limits;
import org.blindstrand.node.web.ErrorCode;
import org.blindstrand.node.web.Problem;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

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
        TaskQueue tasks)
        implements BackgroundTask {
    private static final String TASK = "offer-records";
    private static final Duration TIME_FOR_THE_APPENDER = Duration.ofMinutes(5);

    int count(Grant grant) {
        return collections.count(of(grant).collection());
    }

    List<Integer> lengths(Grant grant) {
        return collections.lengths(of(grant).collection());
    }

    /** Throws a {@link Problem} if records that were offered under older rules of laying no longer fit. */
    OwnRecords in(Grant grant, Block block) {
        OwnRecords own = collections.between(grant.owner(), of(grant), block.from(), block.to());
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
                    .forEach(this::catchUp);
            return true;
        } catch (Problem problem) {
            return !problem.code().mayPass();
        }
    }

    private void catchUp(Grant.Growing collection, List<Grant> sharing) {
        var all = new BitSet();
        all.set(0, datasets.countRecords(sharing.getFirst().owner(), collection.dataset()));
        List<Integer> numbers = collections.unchecked(collection.collection(), all);
        if (!numbers.isEmpty()) {
            Verdicts verdicts = check(sharing.getFirst(), collection.dataset(), numbers);
            collections.add(collection.collection(), verdicts);
            List<Finding> findings = verdicts.noneFits()
                    ? List.of(Verdicts.leftOut("The records from %d to %d are not offered. %s"
                            .formatted(
                                    numbers.getFirst() + 1,
                                    numbers.getLast() + 1,
                                    verdicts.unfit().getFirst().text())))
                    : verdicts.findings();
            sharing.forEach(grant -> findings.forEach(finding -> agreements.addFinding(grant.id(), finding)));
        }
        sharing.forEach(grant -> agreements.setRecords(grant.id(), count(grant)));
    }

    private Verdicts check(Grant grant, UUID dataset, List<Integer> numbers) {
        List<Integer> offered = lengths(grant);
        Verdicts verdicts = checks.each(grant, dataset, numbers).ofLength(grant.terms(), offered.getFirst());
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
