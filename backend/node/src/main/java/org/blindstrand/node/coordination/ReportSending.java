package org.blindstrand.node.coordination;

import java.time.Duration;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import org.blindstrand.node.background.BackgroundTask;
import org.blindstrand.node.datasets.Records;
import org.blindstrand.node.lab.ThisLab;
import org.blindstrand.node.messages.MemberReport;
import org.blindstrand.node.networks.ReportingNetwork;
import org.blindstrand.node.networks.ReportingNetworks;
import org.blindstrand.node.sharing.ColumnChoices;
import org.blindstrand.node.sharing.SharedFacts;
import org.blindstrand.node.web.Problem;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Brings this lab's report at the coordinator up to date, and keeps the names that come back. {@link ReportTriggers} queues it. */
@Component
record ReportSending(
        ThisLab lab,
        ReportingNetworks networks,
        OwnReports reports,
        ColumnChoices columns,
        Records records,
        ReportedRecords reported,
        GivenNames names,
        ReportClient client,
        LatestTasks tasks,
        TransactionTemplate transaction)
        implements BackgroundTask {
    static final String TASK = "report-clusters";

    @Override
    public String name() {
        return TASK;
    }

    @Override
    public boolean run(String key, Duration age) {
        return tasks.run(TASK, key, id -> {
            try {
                return send(id, key);
            } catch (Problem problem) {
                whileReporting(id, _ -> networks.noteFailure(id, problem));
                return !problem.code().mayPass();
            }
        });
    }

    private boolean send(UUID id, String key) {
        if (!whileReporting(
                id, own -> names.keepOnly(id, records.live(own.side().dataset())))) {
            return true;
        }
        boolean isCoordinator = networks.find(id).orElseThrow().isCoordinator();
        if (!isCoordinator) {
            networks.greetCoordinator(id);
        }
        var timer = new CoarseTimer();
        // The greeting may have brought a roster without a partner, or without this lab.
        ReportingNetwork.Own own = networks.find(id).orElseThrow().reporting().orElse(null);
        if (own == null) {
            return true;
        }
        OwnReport report = reports.of(id, own, new SharedFacts.Choice(own.side().names(), columns.of(id)));
        ReportClient.Packed packed = ReportClient.Packed.of(report);
        // A withdrawal or a new choice has queued a later task, so what is outdated stays here.
        if (!tasks.isLatest(TASK, key) || !whileReporting(id, _ -> reported.add(id, report))) {
            return true;
        } else if (!timer.awaitStep()) {
            return false;
        } else if (!tasks.isLatest(TASK, key)) {
            return true;
        }
        MemberReport.Names answer = isCoordinator
                ? client.keep(id, packed)
                : networks.callCoordinator(id, node -> client.send(node, packed));
        whileReporting(id, _ -> {
            names.replace(id, report, answer);
            networks.noteReported(id, lab.fingerprint().hex(), true);
            // Another replica's later report may have arrived first, and this one must not have the last word.
            if (!tasks.isLatest(TASK, key)) {
                tasks.add(TASK, id);
            }
        });
        return true;
    }

    /** Does that with the network locked. Returns false instead if this lab does not report. */
    private boolean whileReporting(UUID id, Consumer<ReportingNetwork.Own> change) {
        return transaction.execute(_ -> {
            Optional<ReportingNetwork.Own> own = networks.lock(id).reporting();
            own.ifPresent(change);
            return own.isPresent();
        });
    }
}
