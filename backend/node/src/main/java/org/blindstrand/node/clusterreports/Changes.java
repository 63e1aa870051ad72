package org.blindstrand.node.clusterreports;

import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.blindstrand.node.clusters.Cluster;
import org.blindstrand.node.clusters.ClusterEvent;
import org.blindstrand.node.web.Coded;

/** What has become of the clusters from {@code since} up to but not including {@code until}. */
record Changes(Selection selection, OffsetDateTime since, OffsetDateTime until, List<Change> items) {
    /** In the order of a report. */
    enum Kind implements Coded {
        NEW,
        MERGED,
        GREW
    }

    /**
     * All of one cluster's events in that time, as one.
     *
     * @param added the places among its members of those that were in no cluster before
     * @param merged the names of the clusters that it has taken in
     */
    record Change(Kind kind, Cluster cluster, List<Integer> added, List<String> merged) {}

    /** @param askedAt a time before the clusters were read */
    static Changes of(Selection selection, OffsetDateTime since, Instant askedAt) {
        List<Change> items = selection.clusters().stream()
                .flatMap(cluster -> fold(cluster, since.toInstant()).stream())
                .sorted(Comparator.comparing(Change::kind)
                        .thenComparingInt(change -> -change.added().size())
                        .thenComparing(change -> change.cluster().name()))
                .toList();
        // Reading the clusters may itself have changed them. The next report must neither repeat that nor miss what
        // comes after.
        Instant until = selection.clusters().stream()
                .map(cluster -> cluster.changedAt().plusMillis(1))
                .reduce(askedAt, (one, other) -> one.isAfter(other) ? one : other);
        return new Changes(selection, since, until.atOffset(since.getOffset()), items);
    }

    List<Cluster> clusters() {
        return items.stream().map(Change::cluster).toList();
    }

    /** Two clusters that both began in that time and then merged are one new cluster. A part that only split off is no news. */
    private static Optional<Change> fold(Cluster cluster, Instant since) {
        List<Integer> added = IntStream.range(0, cluster.size())
                .filter(place -> !cluster.addedAt(place).isBefore(since))
                .boxed()
                .toList();
        if (added.size() == cluster.size() && !cluster.createdAt().isBefore(since)) {
            return Optional.of(new Change(Kind.NEW, cluster, added, List.of()));
        }
        List<String> merged = cluster.history().stream()
                .filter(event ->
                        event.kind() == ClusterEvent.Kind.MERGED && !event.at().isBefore(since))
                .flatMap(event -> event.others().stream())
                .distinct()
                .toList();
        return added.isEmpty() && merged.isEmpty()
                ? Optional.empty()
                : Optional.of(new Change(merged.isEmpty() ? Kind.GREW : Kind.MERGED, cluster, added, merged));
    }
}
