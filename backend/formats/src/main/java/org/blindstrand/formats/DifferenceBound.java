package org.blindstrand.formats;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.Terms;
import org.blindstrand.formats.panels.Layout;
import org.blindstrand.formats.panels.ReferencePanel;

/**
 * The rules of the term {@code maxDifferences}. It bounds a genome's differences from the reference, with a run of unknown sites
 * as two, so that work can be padded to it. A genome above it takes part as all unknown.
 */
public final class DifferenceBound {
    public static final String TERM = "maxDifferences";

    /** The value by which a request asks for no bound. The engine's terms then lack the term. */
    public static final String OFF = "off";

    public static final String EXCEEDED = "too-many-differences";

    /** Up to so many sites in one side's records, it costs little to work on every site, and that suits any genome. */
    private static final long SITES_OF_A_SMALL_JOB = 2_000_000_000L;

    private static final int LEAST = 2048;
    private static final int SITES_FOR_A_DIFFERENCE = 512;
    private static final int MOST_NAMED = 5;

    private DifferenceBound() {}

    /** The default on a reference. */
    public static int usual(Layout layout) {
        return Math.max(LEAST, layout.panel().size() / SITES_FOR_A_DIFFERENCE) + 2 * layout.hiddenRuns();
    }

    /** Fills in the default if the job can be large. The other lab sees the terms, so only public figures decide. */
    public static Terms withUsual(Terms terms, Layout layout, int proposerRecords) {
        long sites = (long) Math.max(proposerRecords, terms.maxRecords())
                * layout.panel().size();
        return layout.panel() instanceof ReferencePanel && sites > SITES_OF_A_SMALL_JOB
                ? terms.with(TERM, usual(layout))
                : terms;
    }

    public static boolean isExceeded(Terms terms, Coverage.Entry entry) {
        return countOf(entry) > terms.maxDifferences().orElse(Integer.MAX_VALUE);
    }

    /** Names the records above the bound, the furthest first. */
    static Optional<Finding> finding(List<Coverage.Entry> records, Terms terms, Role role) {
        List<Coverage.Entry> above = records.stream()
                .filter(entry -> isExceeded(terms, entry))
                .sorted(Comparator.comparingInt(DifferenceBound::countOf).reversed())
                .toList();
        if (above.isEmpty()) {
            return Optional.empty();
        }
        String named = above.stream()
                .limit(MOST_NAMED)
                .map(entry -> FormatException.place(
                                entry.part().index() + 1, entry.part().name()) + " has "
                        + Question.number(countOf(entry)) + ". ")
                .collect(Collectors.joining());
        String more = above.size() > MOST_NAMED
                ? "In all, " + Question.number(above.size()) + " records have too many. "
                : "";
        // The other lab will see the new bound, so the advice is a power of two and not the record's own count.
        int enough = Integer.highestOneBit(countOf(above.getFirst()) - 1) << 1;
        return Optional.of(Finding.blocking(
                EXCEEDED,
                "terms." + TERM,
                "The terms allow a record "
                        + Question.number(terms.maxDifferences().orElseThrow())
                        + " differences from the reference, with a run of unknown sites as two. " + named + more
                        + "Such a record counts as all unknown, so its true matches are missed. "
                        + (role == Role.PROPOSER ? "Choose" : "Ask the other lab for") + " terms that allow "
                        + Question.number(enough) + ", or that have this bound off."));
    }

    /**
     * Under an agreement, such a record takes part, and its owner is only warned. If it were left out, the partner could tell from the
     * number of records.
     */
    public static Finding underAgreement(Finding finding) {
        return finding.code().equals(EXCEEDED) ? Finding.warning(EXCEEDED, finding.field(), finding.text()) : finding;
    }

    private static int countOf(Coverage.Entry entry) {
        return entry.differences() + 2 * entry.runs();
    }
}
