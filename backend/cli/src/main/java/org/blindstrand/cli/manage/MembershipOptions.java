package org.blindstrand.cli.manage;

import org.blindstrand.node.web.Json;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** What a lab sets as it joins a network, and can move later. The node has the defaults. */
final class MembershipOptions {
    @Option(
            names = "--sync-every",
            paramLabel = "HOURS",
            description = "Your node syncs by itself so often. At first 24, and 0 for never.")
    private @Nullable Integer hours;

    @Option(
            names = "--first-records",
            paramLabel = "COUNT",
            description =
                    "So many of the records that a member starts with count against no week. At first ten times --records-per-week.")
    private @Nullable Integer firstRecords;

    @Option(
            names = "--report-clusters",
            negatable = true,
            description =
                    "Give the coordinator your part of the clusters that you have with members that report too. Off at first.")
    private @Nullable Boolean reportClusters;

    @Mixin
    private LimitOptions limits = new LimitOptions();

    private record Fields(
            @Nullable Integer syncEveryHours,
            @Nullable Integer partnerFirstRecords,
            @Nullable Boolean reportClusters) {}

    <T> T setOn(T request) {
        return Json.MAPPER.updateValue(limits.setOn(request), new Fields(hours, firstRecords, reportClusters));
    }
}
