package org.blindstrand.cli.manage;

import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import org.blindstrand.node.web.Json;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A lab's own limits under an agreement or in a network, which its partner cannot move. The node has the defaults. */
final class LimitOptions {
    @Option(
            names = "--records-per-week",
            paramLabel = "COUNT",
            description = "The most new records of the partner that may meet yours in any 7 days. At first 1,000.")
    private @Nullable Integer recordsPerWeek;

    @Option(
            names = "--pause-at-links",
            paramLabel = "COUNT",
            description = "Pause once a record of yours has gained more links from the partner. At first 100.")
    private @Nullable Integer pauseAtLinks;

    @Option(names = "--until", paramLabel = "DATE", description = "Your last day in UTC, such as 2030-06-30.")
    private @Nullable LocalDate until;

    private record Fields(
            @Nullable Integer partnerRecordsPerWeek,
            @Nullable Integer pauseAtLinks,
            @Nullable OffsetDateTime expiresAt) {}

    <T> T setOn(T request) {
        OffsetDateTime end = until == null ? null : until.atTime(23, 59, 59).atOffset(ZoneOffset.UTC);
        return Json.MAPPER.updateValue(request, new Fields(recordsPerWeek, pauseAtLinks, end));
    }
}
