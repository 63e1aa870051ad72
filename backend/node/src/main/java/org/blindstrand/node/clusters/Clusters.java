package org.blindstrand.node.clusters;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import javax.crypto.Mac;
import org.blindstrand.node.clusters.StoredNames.Book;
import org.blindstrand.node.clusters.StoredNames.Level;
import org.blindstrand.node.storage.HashKey;
import org.blindstrand.node.web.Problem;
import org.jspecify.annotations.Nullable;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/**
 * Keeps the stored names in step with the links. Whoever reads them first after a change brings them up to date. A writer reads the
 * stored revision before the graph, and writes only if that revision still stands. So on no replica can an older graph undo a newer one.
 */
@Component
public class Clusters {
    private static final int MOST_THRESHOLDS = 100;
    private static final int THRESHOLDS_IN_MEMORY = 2;
    private static final int BYTES_A_LINK = 16;
    private static final int BYTES_A_MEMBER = 500;

    /** A scope's graph, and what has been made of it by the threshold's key. */
    private record Loaded(String version, LinkGraph graph, Cache<String, Named> levels) {
        int kilobytes() {
            return (int) (1
                    + ((long) BYTES_A_LINK * graph.links()
                                    + (long) BYTES_A_MEMBER * graph.members().size())
                            / 1024);
        }
    }

    private record Named(Book book, Clustering clustering) {}

    private final Cache<ClusterScope, Loaded> kept = Caffeine.newBuilder()
            .maximumWeight(Runtime.getRuntime().maxMemory() / 4 / 1024)
            .weigher((ClusterScope _, Loaded loaded) -> loaded.kilobytes())
            .softValues()
            .expireAfterAccess(Duration.ofMinutes(30))
            .build();

    /** They only keep one replica from doing the same work twice at once. */
    private final LoadingCache<ClusterScope, Lock> locks =
            Caffeine.newBuilder().weakValues().build(_ -> new ReentrantLock());

    private final StoredNames stored;
    private final HashKey hashKey;
    private final TransactionTemplate transaction;
    private final ApplicationEventPublisher events;
    private final Clock clock;

    Clusters(
            StoredNames stored,
            HashKey hashKey,
            TransactionTemplate transaction,
            ApplicationEventPublisher events,
            Clock clock) {
        this.stored = stored;
        this.hashKey = hashKey;
        this.transaction = transaction;
        this.events = events;
        this.clock = clock;
    }

    /**
     * Call it outside any transaction. Throws a {@link Problem} if the links cannot be judged by that threshold.
     *
     * @param threshold null for the agreed one
     */
    public Clustering of(ClusterInput input, @Nullable BigDecimal threshold) {
        return current(input, Threshold.of(input.terms(), threshold)).clustering();
    }

    /** Brings the names up to date at the agreed threshold, and at each other one that has any. */
    public void refresh(ClusterInput input) {
        Threshold agreed = Threshold.agreed(input.terms());
        for (Level level : stored.levels(input.scope())) {
            Threshold.find(input.terms(), level.threshold())
                    .filter(threshold -> threshold.key().equals(level.key()))
                    .ifPresentOrElse(threshold -> current(input, threshold), () -> eraseTheGone(input, level));
        }
        current(input, agreed);
    }

    /** Erases its names, remarks and history. */
    public void forget(ClusterScope scope) {
        stored.delete(scope.kind(), scope.id());
        kept.invalidate(scope);
    }

    /** Changes the remarks of the cluster that has or had that name. */
    Clustering remark(ClusterInput input, Threshold threshold, String name, UnaryOperator<Remarks> change) {
        return untilStored(input.scope(), () -> {
            Named named = current(input, threshold);
            Cluster cluster = named.clustering().find(name).orElseThrow(() -> Problem.notFound("cluster"));
            Remarks remarks = change.apply(cluster.remarks());
            List<NamedCluster> changed = named.book().clusters().stream()
                    .map(one -> one.name().equals(cluster.name()) ? one.with(remarks) : one)
                    .toList();
            return stored.replace(
                            input, level(threshold), named.book().revision(), new Book(UUID.randomUUID(), changed))
                    ? Optional.of(current(input, threshold).clustering())
                    : Optional.empty();
        });
    }

    private Named current(ClusterInput input, Threshold threshold) {
        return untilStored(input.scope(), () -> {
            UUID revision = stored.revision(input.scope(), threshold.key()).orElse(null);
            if (revision == null
                    && !threshold.isAgreed()
                    && stored.levels(input.scope()).size() >= MOST_THRESHOLDS) {
                throw Problem.invalidField(
                        "threshold",
                        "These clusters have names at " + MOST_THRESHOLDS + " thresholds. Take one of those.");
            }
            Loaded loaded = load(input);
            Named known = loaded.levels().getIfPresent(threshold.key());
            if (known != null && known.book().revision().equals(revision)) {
                return Optional.of(known);
            }
            Optional<Named> named = name(input, threshold, loaded.graph(), revision);
            named.ifPresent(some -> loaded.levels().put(threshold.key(), some));
            return named;
        });
    }

    private Loaded load(ClusterInput input) {
        String version =
                input.terms().canonical() + input.notices() + input.version().get();
        Loaded loaded = kept.getIfPresent(input.scope());
        if (loaded == null || !loaded.version().equals(version)) {
            kept.invalidate(input.scope());
            loaded = new Loaded(
                    version,
                    input.graph().get(),
                    Caffeine.newBuilder().maximumSize(THRESHOLDS_IN_MEMORY).build());
            kept.put(input.scope(), loaded);
        }
        return loaded;
    }

    /** Empty if another replica has stored names since that revision was read. */
    private Optional<Named> name(ClusterInput input, Threshold threshold, LinkGraph graph, @Nullable UUID revision) {
        ClusterScope scope = input.scope();
        Book before = stored.read(scope, threshold.key()).orElse(null);
        if (!Objects.equals(revision, before == null ? null : before.revision())) {
            return Optional.empty();
        }
        List<LinkedGroup> groups = LinkedGroup.allIn(graph, threshold).stream()
                .filter(group -> scope.kind() != ClusterScope.Kind.REPORTS || group.spansLabs())
                .toList();
        Instant now = clock.instant().truncatedTo(ChronoUnit.MILLIS);
        List<NamedCluster> old = before == null ? List.of() : before.clusters();
        List<NamedCluster> followed =
                new Naming(old, groups, now).follow(id -> graph.numberOf(id) >= 0, draw(threshold));
        Book after = before != null && followed.equals(old)
                ? before
                : new Book(UUID.randomUUID(), before == null ? Backdating.of(followed, graph, threshold) : followed);
        boolean stands = after.revision().equals(revision)
                || transaction.execute(_ -> {
                    boolean isStored = stored.replace(input, level(threshold), revision, after);
                    if (isStored) {
                        ClustersChanged.between(scope, threshold, now, old, followed)
                                .ifPresent(events::publishEvent);
                    }
                    return isStored;
                });
        return stands
                ? Optional.of(new Named(after, new Clustering(input, threshold, graph, groups, after.clusters())))
                : Optional.empty();
    }

    /** For names at a threshold that the scope's terms no longer reach. They wait for such terms, without the records that are gone. */
    private void eraseTheGone(ClusterInput input, Level level) {
        untilStored(input.scope(), () -> {
            Book before = stored.read(input.scope(), level.key()).orElse(null);
            if (before == null) {
                return Optional.of(level);
            }
            LinkGraph graph = load(input).graph();
            List<NamedCluster> left = new Naming(before.clusters(), List.of(), clock.instant())
                    .follow(id -> graph.numberOf(id) >= 0, (_, _) -> "");
            return Optional.of(level)
                    .filter(_ -> left.equals(before.clusters())
                            || stored.replace(input, level, before.revision(), new Book(UUID.randomUUID(), left)));
        });
    }

    /** The hash is keyed, so a name tells nothing of a record. It is the same in each scope, and after a restore. */
    private Naming.Draw draw(Threshold threshold) {
        Mac mac = hashKey.newMac();
        return (first, attempt) -> NameWords.spell(ByteBuffer.wrap(mac.doFinal(
                        ("cluster " + threshold.key() + " " + first.id() + " " + first.since() + " " + attempt)
                                .getBytes(UTF_8)))
                .getLong());
    }

    /** An attempt fails only because another writer has succeeded. */
    private <T> T untilStored(ClusterScope scope, Supplier<Optional<T>> attempt) {
        Lock lock = locks.get(scope);
        lock.lock();
        try {
            Optional<T> done;
            do {
                done = attempt.get();
            } while (done.isEmpty());
            return done.get();
        } finally {
            lock.unlock();
        }
    }

    private static Level level(Threshold threshold) {
        return new Level(threshold.key(), threshold.value());
    }
}
