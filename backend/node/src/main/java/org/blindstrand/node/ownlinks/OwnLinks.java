package org.blindstrand.node.ownlinks;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import com.github.benmanes.caffeine.cache.Scheduler;
import java.time.Duration;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import org.blindstrand.engine.LinkFinder;
import org.blindstrand.engine.Terms;
import org.blindstrand.formats.Selection;
import org.blindstrand.node.crypto.Hashes;
import org.blindstrand.node.datasets.ClearRecords;
import org.blindstrand.node.datasets.ClearRecords.Snapshot;
import org.blindstrand.node.datasets.Datasets;
import org.blindstrand.node.web.ErrorCode;
import org.blindstrand.node.web.Problem;
import org.jspecify.annotations.Nullable;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

/**
 * Compares a dataset with itself, in the clear, under terms that have a threshold. The caller has checked who owns the dataset.
 *
 * <p>The time that this takes follows the records. So it must not be reached while a partner waits, which {@code ResultTimingTest} holds.
 */
@Component
public class OwnLinks {
    /** What the records of one dataset may take, and those that are kept between calls together. */
    private static final long HEAP_BYTES = Runtime.getRuntime().maxMemory() / 6;

    private static final int MOST_TRIES = 5;

    /** Records that have been read, which stay true as long as the stamp of the first {@code count} does. */
    private record Kept(UUID dataset, int count, UUID stamp, LinkFinder finder) {}

    /** A run may need the memory, so the references are soft. */
    private final Cache<UUID, Kept> kept = Caffeine.newBuilder()
            .maximumWeight(HEAP_BYTES)
            .weigher((UUID _, Kept some) -> Math.clamp(some.finder().heapBytes(), 1, Integer.MAX_VALUE))
            .softValues()
            .expireAfterAccess(Duration.ofDays(2))
            .scheduler(Scheduler.systemScheduler())
            .build();

    private final LoadingCache<UUID, Lock> locks =
            Caffeine.newBuilder().weakValues().build(_ -> new ReentrantLock(true));

    /** There are two, so that one large dataset keeps no other waiting. */
    private final Semaphore places = new Semaphore(2, true);

    private final ClearRecords records;
    private final Forests forests;

    OwnLinks(ClearRecords records, Forests forests) {
        this.records = records;
        this.forests = forests;
    }

    public OwnLinkSet of(UUID dataset, Terms terms) {
        return of(dataset, terms, null);
    }

    /**
     * Does the work that changes to the dataset have left, which at first is all. Call it outside any transaction.
     *
     * @throws Problem with {@code comparison-too-large}, at once, if the metric is a slow one and there are too many records for it
     */
    public OwnLinkSet of(UUID dataset, Terms asked, @Nullable Selection selection) {
        Terms terms = LinkFinder.termsFor(asked);
        UUID id = id(dataset, terms, selection);
        Lock lock = locks.get(id);
        lock.lock();
        try {
            for (int tries = 0; tries < MOST_TRIES; tries++) {
                Snapshot now = records.of(dataset, terms, selection);
                String version = version(id, now);
                try {
                    Optional<Forest> forest = upToDate(id, dataset, terms, now);
                    if (forest.isPresent()) {
                        return new OwnLinkSet(version, forest.get().links());
                    }
                } catch (Problem problem) {
                    // A record that is withdrawn while it is read causes one too.
                    if (version.equals(version(dataset, terms, selection))) {
                        throw problem;
                    }
                }
            }
            throw new Problem(ErrorCode.NODE_BUSY, "The dataset changed while its records were compared. Try again.");
        } finally {
            lock.unlock();
        }
    }

    public String version(UUID dataset, Terms terms) {
        return version(dataset, terms, null);
    }

    /** It changes whenever the links may have, and reads no record. */
    public String version(UUID dataset, Terms asked, @Nullable Selection selection) {
        Terms terms = LinkFinder.termsFor(asked);
        return version(id(dataset, terms, selection), records.of(dataset, terms, selection));
    }

    @EventListener
    void forget(Datasets.Deleting deleting) {
        kept.asMap().values().removeIf(some -> some.dataset().equals(deleting.id()));
    }

    @EventListener
    void forget(Datasets.Withdrawn withdrawn) {
        kept.asMap().forEach((id, some) -> {
            // Whoever takes a finder out of the cache has it to itself.
            if (some.dataset().equals(withdrawn.dataset()) && kept.asMap().remove(id, some)) {
                some.finder().release(withdrawn.numbers());
                kept.put(id, some);
            }
        });
    }

    /** Empty if records have been withdrawn since the snapshot, or another replica has seen later ones. */
    private Optional<Forest> upToDate(UUID id, UUID dataset, Terms terms, Snapshot now) {
        UUID stamp = now.stamp(now.count());
        Forest forest = forests.find(id)
                .filter(stored -> stored.stamp().equals(now.stamp(stored.count())))
                .orElseGet(() -> new Forest(terms.isDistance(), now.count(), stamp));
        if (forest.count() > now.count()) {
            return Optional.empty();
        }
        forest.grow(now.count(), stamp);
        if (!forest.pending(now.live()).isEmpty()) {
            requireFewEnough(terms, now);
            places.acquireUninterruptibly();
            try {
                catchUp(id, dataset, terms, now, forest);
            } finally {
                places.release();
            }
        }
        return Optional.of(forest).filter(_ -> forest.isOf(now.live()));
    }

    private void catchUp(UUID id, UUID dataset, Terms terms, Snapshot now, Forest forest) {
        LinkFinder finder = Optional.ofNullable(kept.asMap().remove(id))
                .filter(some -> some.stamp().equals(now.stamp(some.count())))
                .map(Kept::finder)
                .orElseGet(() -> new LinkFinder(terms));
        LinkFinder after = new CatchUp(forest, now::read, terms, HEAP_BYTES).run(now.live(), finder);
        forests.store(id, dataset, forest);
        kept.put(id, new Kept(dataset, forest.count(), forest.stamp(), after));
    }

    private static void requireFewEnough(Terms terms, Snapshot now) {
        var finder = new LinkFinder(terms);
        if (finder.isLimited()) {
            int most = finder.mostRecords(now.longest());
            int count = now.live().cardinality();
            if (count > most) {
                throw new Problem(
                        ErrorCode.COMPARISON_TOO_LARGE,
                        String.format(
                                Locale.ROOT,
                                "Your own records are not compared with each other. There are %,d, and under these terms the node compares"
                                        + " at most %,d of their length. SNP, Hamming and allele distance on one strand, and kinship, have no such limit.",
                                count,
                                most));
            }
        }
    }

    private static UUID id(UUID dataset, Terms terms, @Nullable Selection selection) {
        return Hashes.id(dataset, Objects.requireNonNullElse(selection, Selection.ALL), terms.canonical());
    }

    private static String version(UUID id, Snapshot now) {
        return Hashes.id(
                        id,
                        now.stamp(now.count()),
                        HexFormat.of().formatHex(now.live().toByteArray()))
                .toString();
    }
}
