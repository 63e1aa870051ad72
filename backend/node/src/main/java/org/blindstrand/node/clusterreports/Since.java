package org.blindstrand.node.clusterreports;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeParseException;
import org.blindstrand.node.web.Problem;
import org.jspecify.annotations.Nullable;

/** Reads the time at which a report begins. Its offset is kept, so that the report can give times in the reader's zone. */
final class Since {
    private static final Duration USUAL = Duration.ofDays(7);
    /** The end of one report may be the start of the next, on a replica whose clock is behind. */
    private static final Duration SKEW = Duration.ofMinutes(1);

    private Since() {}

    static OffsetDateTime parse(@Nullable String typed, Instant now) {
        if (typed == null) {
            return now.minus(USUAL).atOffset(ZoneOffset.UTC);
        }
        // A plus sign that is typed into an address arrives as a space.
        String text = typed.strip().replace(' ', '+');
        OffsetDateTime since;
        try {
            since = text.contains(":")
                    ? OffsetDateTime.parse(text)
                    : LocalDate.parse(text).atStartOfDay().atOffset(ZoneOffset.UTC);
        } catch (DateTimeParseException _) {
            throw Problem.invalidField(
                    "since", "Must be a day like 2026-03-02, or a time with its offset like 2026-03-02T08:00+01:00.");
        }
        if (since.toInstant().isAfter(now.plus(SKEW))) {
            throw Problem.invalidField("since", "It lies in the future. A day without a time begins at midnight UTC.");
        }
        return since;
    }
}
