package org.blindstrand.cli;

import static java.util.Map.entry;
import static java.util.stream.Collectors.joining;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.blindstrand.node.api.FindingDto;
import org.jspecify.annotations.Nullable;

/** Findings as lines for people. A text is printed as it is, behind its severity and the option that it is about. */
public final class FindingLines {
    private static final List<String> GRAVEST_LAST = List.of("note", "warning", "blocking", "error");
    private static final String TERMS = "terms.";

    /** The API's fields, and what a user types for them. */
    private static final Map<String, String> OPTIONS = Map.ofEntries(
            entry("absent", "--absent"),
            entry("address", "--deliver-to"),
            entry("datasetId", "your records"),
            entry("dateOrder", "--date-order"),
            entry("existing", "--existing"),
            entry("expect.fingerprint", "--expect-key"),
            entry("expect.maxRecords", "--expect-max-records"),
            entry("expect.terms", "--expect-terms"),
            entry("expiresAt", "--until"),
            entry("helper.fingerprint", "--helper-key"),
            entry("helper.url", "--helper"),
            entry("label", "--label"),
            entry("limitBits", "--limit-bits"),
            entry("names", "your records"),
            entry("partnerFingerprint", "--partner-key"),
            entry("partnerFirstRecords", "--first-records"),
            entry("partnerRecordsPerWeek", "--records-per-week"),
            entry("pauseAtLinks", "--pause-at-links"),
            entry("records", "--record"),
            entry("reportClusters", "--report-clusters"),
            entry("responderFingerprint", "--partner-key"),
            entry("responderLengths", "--their-records"),
            entry("responderRecords", "--their-records"),
            entry("retentionDays", "--retention-days"),
            entry("samples", "--samples"),
            entry("selection.records", "--record"),
            entry("shareColumns", "--share-columns"),
            entry("shareLinkedNames", "--share-linked-names"),
            entry("shareNames", "--share-names"),
            entry("syncEveryHours", "--sync-every"),
            entry("terms.band", "--band"),
            entry("terms.mask", "--mask"),
            entry("terms.maxDifferences", "--max-differences"),
            entry("terms.maxRecords", "--max-records"),
            entry("terms.metric", "--metric"),
            entry("terms.panel", "--reference, --sites or --loci"),
            entry("terms.reveal.fraction", "--fraction"),
            entry("terms.reveal.minSites", "--min-sites"),
            entry("terms.reveal.threshold", "--threshold"),
            entry("terms.reveal.to", "--reveal-to"),
            entry("terms.reveal.what", "--reveal"),
            entry("terms.security", "--security"));

    private FindingLines() {}

    /** Returns a line for each finding, the most severe first. */
    public static List<String> of(@Nullable List<FindingDto> findings) {
        return findings == null
                ? List.of()
                : findings.stream()
                        .sorted(Comparator.comparingInt(finding -> -GRAVEST_LAST.indexOf(finding.getSeverity())))
                        .map(FindingLines::line)
                        .toList();
    }

    /** The same without the notes, for a list. */
    public static List<String> cautions(@Nullable List<FindingDto> findings) {
        return of(
                findings == null
                        ? null
                        : findings.stream()
                                .filter(finding -> !finding.getSeverity().equals("note"))
                                .toList());
    }

    public static List<FindingDto> unacknowledged(List<FindingDto> findings, List<String> acknowledged) {
        return findings.stream()
                .filter(finding -> finding.getSeverity().equals("blocking"))
                .filter(finding -> !acknowledged.contains(finding.getCode()))
                .toList();
    }

    /** Why a command has stopped, and how to go on if the findings allow that. */
    public static String refusal(List<FindingDto> findings) {
        String options = unacknowledged(findings, List.of()).stream()
                .map(finding -> "--acknowledge " + finding.getCode())
                .distinct()
                .collect(joining(" "));
        return String.join(" ", of(findings))
                + (options.isEmpty()
                        ? " (" + findings.getFirst().getCode() + ")"
                        : " To go on all the same, give " + options + ".");
    }

    private static String line(FindingDto finding) {
        Optional<String> option = Optional.ofNullable(finding.getField()).map(FindingLines::option);
        String about = option.map(name -> " (" + name + "): ").orElse(": ");
        return switch (finding.getSeverity()) {
                    case "error" -> option.map(name -> name + ": ").orElse("");
                    case "blocking" -> "BLOCKING" + about;
                    case "note" -> "Note" + about;
                    default -> "Warning" + about;
                }
                + finding.getText();
    }

    private static String option(String field) {
        return OPTIONS.getOrDefault(
                field, field.startsWith(TERMS) ? field.substring(TERMS.length()) + " in the terms" : field);
    }
}
