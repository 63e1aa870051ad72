package org.blindstrand.node.clusters;

import java.time.Instant;
import java.util.HexFormat;
import java.util.Map;
import java.util.UUID;
import org.blindstrand.node.crypto.Hashes;
import org.blindstrand.node.lab.Lab;
import org.jspecify.annotations.Nullable;

/**
 * A record that is in a cluster, or may come to be.
 *
 * @param id from {@link #idOf}. It lasts as long as the record, since a cluster's name follows its members' ids.
 * @param own for a record of this lab, whose name and metadata {@link MemberFacts} looks up when they are wanted
 * @param pseudonym what stands for the name of another lab's record
 * @param since when this node first knew of it
 */
public record ClusterMember(
        String id,
        Lab lab,
        @Nullable Own own,
        @Nullable String pseudonym,
        @Nullable String name,
        Map<String, String> metadata,
        Instant since) {
    public record Own(UUID dataset, int record) {
        String id() {
            return idOf(dataset, record);
        }
    }

    public static String idOf(Object... lastingKey) {
        return HexFormat.of().toHexDigits(Hashes.id(lastingKey).getMostSignificantBits());
    }

    static ClusterMember own(Lab lab, UUID dataset, int record, Instant since) {
        var own = new Own(dataset, record);
        return new ClusterMember(own.id(), lab, own, null, null, Map.of(), since);
    }

    /** Two accounts of one node count as two labs. */
    boolean isOfLab(ClusterMember other) {
        return (own == null) == (other.own == null) && lab.fingerprint().equals(other.lab.fingerprint());
    }

    /** The ISO day, month or year of sampling, if its metadata has one. */
    public @Nullable String date() {
        return SamplingDates.of(metadata);
    }
}
