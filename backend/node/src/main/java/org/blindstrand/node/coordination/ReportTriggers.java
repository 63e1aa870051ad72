package org.blindstrand.node.coordination;

import java.util.UUID;
import org.blindstrand.formats.metadata.MetadataColumn;
import org.blindstrand.node.clusters.ClusterScope;
import org.blindstrand.node.clusters.ScopeTouched;
import org.blindstrand.node.datasets.Datasets;
import org.blindstrand.node.metadata.Metadata;
import org.blindstrand.node.networks.CoordinatorCalled;
import org.blindstrand.node.networks.NetworkChanged;
import org.blindstrand.node.networks.ReportingNetwork;
import org.blindstrand.node.networks.ReportingNetworks;
import org.blindstrand.node.sharing.ColumnChoices;
import org.blindstrand.node.storage.DatabaseWatch;
import org.springframework.boot.context.event.ApplicationStartedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import org.springframework.transaction.event.TransactionPhase;
import org.springframework.transaction.event.TransactionalEventListener;

/**
 * Queues a report whenever it may have changed. A change queues it in its own transaction, so no crash loses it, and as the last step
 * there, so the queue's row is never held while another lock is awaited.
 */
@Component
record ReportTriggers(
        ReportingNetworks networks,
        ColumnChoices columns,
        StoredReports stored,
        GivenNames names,
        LatestTasks tasks,
        DatabaseWatch database) {
    /** This erases the report of a member that has stopped reporting, has left or was removed. */
    @TransactionalEventListener(phase = TransactionPhase.BEFORE_COMMIT)
    void follow(NetworkChanged changed) {
        ReportingNetwork network = networks.find(changed.id()).orElseThrow();
        if (network.isCoordinator()) {
            stored.keepOnly(network.id(), network.reporters());
            tasks.add(NetworkNaming.TASK, network.id());
        }
        if (network.reporting().isPresent()) {
            tasks.add(ReportSending.TASK, network.id());
        } else {
            names.erase(network.id());
        }
    }

    @TransactionalEventListener(phase = TransactionPhase.BEFORE_COMMIT)
    void follow(Datasets.Withdrawn withdrawn) {
        networks.using(withdrawn.dataset()).stream().sorted().forEach(this::report);
    }

    @TransactionalEventListener(phase = TransactionPhase.BEFORE_COMMIT)
    void follow(Datasets.Renamed renamed) {
        networks.using(renamed.dataset()).stream().sorted().forEach(this::report);
    }

    /** The coordinator does not even hear that a column has changed which the lab does not share. */
    @TransactionalEventListener(phase = TransactionPhase.BEFORE_COMMIT)
    void follow(Metadata.Changed changed) {
        networks.using(changed.dataset()).stream()
                .filter(id -> changed.concerns(columns.of(id)))
                .sorted()
                .forEach(this::report);
    }

    @TransactionalEventListener(phase = TransactionPhase.BEFORE_COMMIT)
    void follow(Datasets.Described described) {
        follow(new Metadata.Changed(
                described.dataset(),
                described.columns().stream().map(MetadataColumn::title).toList()));
    }

    @EventListener
    void follow(ScopeTouched touched) {
        if (touched.scope().kind() == ClusterScope.Kind.NETWORK) {
            report(touched.scope().id());
        }
    }

    @EventListener
    void follow(CoordinatorCalled called) {
        report(called.id());
    }

    /** Either node may have been restored from a backup, and a refusal may have passed. */
    @EventListener(ApplicationStartedEvent.class)
    @Scheduled(fixedDelay = 3_600_000, initialDelay = 3_600_000)
    void reportAll() {
        database.ifUp(() -> networks.all().forEach(this::report));
    }

    private void report(UUID id) {
        if (networks.find(id).flatMap(ReportingNetwork::reporting).isPresent()) {
            tasks.add(ReportSending.TASK, id);
        }
    }
}
