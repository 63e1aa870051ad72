package org.blindstrand.node.coordination;

import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import org.blindstrand.node.comparisons.RecordReports;
import org.blindstrand.node.networks.ReportPreview;
import org.blindstrand.node.networks.ReportingNetwork;
import org.blindstrand.node.networks.ReportingNetworks;
import org.blindstrand.node.sharing.SharedFacts;
import org.blindstrand.node.sharing.SharingView;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Shows a member what its reports would tell the coordinator, and what they have told of one record. */
@Component
record ReportsShown(ReportingNetworks networks, OwnReports reports, ReportedRecords reported)
        implements ReportPreview, RecordReports {
    @Override
    public Optional<SharingView.Recipient> of(UUID id, SharedFacts.Choice choice, @Nullable Boolean tried) {
        ReportingNetwork network = networks.find(id).orElseThrow();
        return Optional.ofNullable(network.own())
                .filter(own -> Objects.requireNonNullElse(tried, own.reports()))
                .map(own -> reports.of(id, own, choice))
                .map(report -> new SharingView.Recipient(
                        "coordinator", network.coordinator(), Map.of(report.dataset(), report.told())));
    }

    @Override
    public List<Report> of(UUID dataset, int record) {
        List<Report> found = new ArrayList<>();
        for (UUID id : reported.networksWith(dataset)) {
            ReportedRecords.Entry entry = reported.of(id, dataset).get(record);
            if (entry != null) {
                found.add(new Report(
                        id,
                        networks.find(id).orElseThrow().coordinator(),
                        Instant.ofEpochMilli(entry.firstAtMillis()).atOffset(ZoneOffset.UTC),
                        entry.nameSent(),
                        entry.columnsSent()));
            }
        }
        return found;
    }
}
