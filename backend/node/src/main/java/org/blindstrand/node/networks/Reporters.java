package org.blindstrand.node.networks;

import java.util.List;
import java.util.UUID;
import org.blindstrand.formats.Finding;
import org.blindstrand.node.lab.ThisLab;
import org.blindstrand.node.link.Fingerprint;
import org.jspecify.annotations.Nullable;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Which members report their clusters to the coordinator. Each lab says that of itself alone, in every greeting. */
@Component
record Reporters(
        ThisLab lab,
        LabNetworks networks,
        NetworkMembers members,
        ApplicationEventPublisher events,
        TransactionTemplate transaction) {
    static final Finding NOTE = Finding.note(
            "reports-clusters",
            "reportClusters",
            "The coordinator will see your records in the clusters that you have with other reporting members: their links and"
                    + " distances, and the names and columns that you share. That includes records that only your own links join to those.");

    boolean includeThisLab(UUID id) {
        return members.find(id, lab.fingerprint().hex())
                .filter(Member::reportsClusters)
                .isPresent();
    }

    /** Call it with the network locked. Returns false if that was the lab's choice already. */
    boolean choose(LabNetwork network, boolean reports) {
        String key = lab.fingerprint().hex();
        if (!members.setReportsClusters(network.id(), key, reports)) {
            return false;
        }
        members.setRefusal(network.id(), key, null);
        networks.log(network, "changed", reports ? "reports its clusters" : "reports no clusters");
        noteTold(network, lab.fingerprint(), reports);
        return true;
    }

    /** Notes what another node has said of itself. Null says nothing. */
    void noteHeard(UUID id, Fingerprint key, @Nullable Boolean reports) {
        if (reports != null
                && members.find(id, key.hex())
                        .filter(member -> member.reportsClusters() != reports)
                        .isPresent()) {
            transaction.executeWithoutResult(_ -> {
                networks.lock(id);
                members.setReportsClusters(id, key.hex(), reports);
                members.setReported(id, key.hex(), false);
                events.publishEvent(new NetworkChanged(id));
            });
        }
    }

    /** A coordinator that hears that this lab does not report erases its report. */
    void noteTold(LabNetwork network, Fingerprint listener, boolean reports) {
        if (!reports && network.isCoordinatedBy(listener)) {
            members.setReported(network.id(), lab.fingerprint().hex(), false);
        }
    }

    void noteCall(LabNetwork network, Fingerprint caller) {
        if (network.isCoordinatedBy(caller)) {
            events.publishEvent(new CoordinatorCalled(network.id()));
        }
    }

    /** Nobody sends a report by hand, so nobody would see one fail. */
    static List<Finding> findingsOn(Member self) {
        if (self.reportsClusters() && self.refusal() != null) {
            return List.of(Finding.warning(
                    "report-not-sent",
                    "reportClusters",
                    "The coordinator lacks your lab's latest clusters, and your node will try again. "
                            + self.refusal().detail()));
        } else if (!self.reportsClusters() && self.reportedAt() != null) {
            return List.of(
                    Finding.warning(
                            "report-not-erased",
                            "reportClusters",
                            "The coordinator has not yet heard that your lab reports no more. Its node erases your clusters once yours has reached it."));
        }
        return List.of();
    }
}
