package org.blindstrand.node.coordination;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import org.blindstrand.node.background.BackgroundTask;
import org.blindstrand.node.clusters.Cluster;
import org.blindstrand.node.clusters.ClusterInput;
import org.blindstrand.node.clusters.ClusterMember;
import org.blindstrand.node.clusters.Clusters;
import org.blindstrand.node.lab.Lab;
import org.blindstrand.node.lab.ThisLab;
import org.blindstrand.node.messages.MemberReport;
import org.blindstrand.node.networks.ReportingNetwork;
import org.blindstrand.node.networks.ReportingNetworks;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Names the clusters once a report has come or gone. It calls only the members whose own records have new names. */
@Component
record NetworkNaming(
        ThisLab lab,
        ReportingNetworks networks,
        ReportedClusters source,
        Clusters clusters,
        StoredReports stored,
        LatestTasks tasks,
        TransactionTemplate transaction)
        implements BackgroundTask {
    static final String TASK = "name-network-clusters";

    @Override
    public String name() {
        return TASK;
    }

    @Override
    public boolean run(String key, Duration age) {
        return tasks.run(TASK, key, id -> update(id, key));
    }

    private boolean update(UUID id, String key) {
        var timer = new CoarseTimer();
        ReportingNetwork network = networks.find(id).orElseThrow();
        Map<String, Map<String, String>> byLab = namesByLab(source.of(network));
        Map<String, MemberReport.Names> changed = new HashMap<>();
        for (Lab member : network.reporters()) {
            var names = new MemberReport.Names(byLab.getOrDefault(member.fingerprint(), Map.of()));
            if (!names.equals(stored.namesFor(id, member.fingerprint()))) {
                changed.put(member.fingerprint(), names);
            }
        }
        if (changed.isEmpty()) {
            return true;
        } else if (!timer.awaitStep()) {
            return false;
        }
        transaction.executeWithoutResult(_ -> {
            networks.lock(id);
            if (tasks.isLatest(TASK, key)) {
                changed.forEach((member, names) -> announce(id, member, names));
            }
        });
        return true;
    }

    private void announce(UUID id, String member, MemberReport.Names names) {
        stored.setNames(id, member, names);
        if (member.equals(lab.fingerprint().hex())) {
            tasks.add(ReportSending.TASK, id);
        } else {
            networks.greetSoon(id, member);
        }
    }

    /** By the lab's key and then its record's id. A lab is told of no other's record, and of no cluster that it has no part in. */
    private Map<String, Map<String, String>> namesByLab(ClusterInput input) {
        clusters.refresh(input);
        Map<String, Map<String, String>> byLab = new HashMap<>();
        for (Cluster cluster : clusters.of(input, null).clusters()) {
            for (ClusterMember member : cluster.members()) {
                byLab.computeIfAbsent(member.lab().fingerprint(), _ -> new HashMap<>())
                        .put(Objects.requireNonNull(member.pseudonym()), cluster.name());
            }
        }
        return byLab;
    }
}
