package org.blindstrand.node.clusterreports;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.blindstrand.node.clusters.ClusterMember;
import org.blindstrand.node.lab.Lab;
import org.junit.jupiter.api.Test;

class MemberNamesTest {
    @Test
    void namesThatATableWouldWriteAlikeAreToldApart() {
        List<ClusterMember> members = List.of(
                member("1", true, "a"),
                member("2", false, "a"),
                member("3", true, "North:b"),
                member("4", false, "b\t"),
                member("5", true, "=c"),
                member("6", true, "'=c"),
                member("7", false, null));

        assertThat(MemberNames.unique(members))
                .isEqualTo(Map.of(
                        "1",
                        "a",
                        "2",
                        "North:a",
                        "3",
                        "North:b~3",
                        "4",
                        "North:b~4",
                        "5",
                        "=c~5",
                        "6",
                        "'=c~6",
                        "7",
                        "North:pseudonym"));
    }

    private static ClusterMember member(String id, boolean isOwn, String name) {
        ClusterMember.Own own = isOwn ? new ClusterMember.Own(new UUID(0, 0), 0) : null;
        return new ClusterMember(id, new Lab("North", "key"), own, "pseudonym", name, Map.of(), Instant.EPOCH);
    }
}
