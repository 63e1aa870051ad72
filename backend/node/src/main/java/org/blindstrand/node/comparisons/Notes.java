package org.blindstrand.node.comparisons;

import java.util.BitSet;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.blindstrand.formats.Finding;
import org.jspecify.annotations.Nullable;

/** The texts of a comparison that may name a sample. */
public record Notes(@Nullable String label, List<Finding> findings) {
    static final Notes NONE = new Notes(null, List.of());

    /** A finding names a record as in "record 7 (its name)". */
    private static final Pattern QUOTE = Pattern.compile("[Rr]ecord ([1-9]\\d{0,8}) \\(");

    /** The numbers of the records that the findings name, or null if there are none. */
    public int @Nullable [] quotedRecords() {
        int[] numbers =
                findings.stream().flatMapToInt(Notes::quotedIn).distinct().toArray();
        return numbers.length == 0 ? null : numbers;
    }

    Notes with(Finding finding) {
        return new Notes(
                label,
                Stream.concat(findings.stream(), Stream.of(finding)).distinct().toList());
    }

    /** Nothing marks where a name ends, so a finding that names one of these records loses its whole text. */
    Notes without(BitSet records) {
        return new Notes(
                label,
                findings.stream()
                        .map(finding -> quotedIn(finding).anyMatch(records::get)
                                ? finding.withText("This was about a record that has been withdrawn.")
                                : finding)
                        .toList());
    }

    private static IntStream quotedIn(Finding finding) {
        return quotedIn(finding.text());
    }

    /** The numbers of the records that a text names. */
    public static IntStream quotedIn(String text) {
        return QUOTE.matcher(text).results().mapToInt(quote -> Integer.parseInt(quote.group(1)) - 1);
    }
}
