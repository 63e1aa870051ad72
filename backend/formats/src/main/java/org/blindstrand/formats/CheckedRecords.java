package org.blindstrand.formats;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A lab's selected records after their check against some terms, without their symbols.
 *
 * @param lengths the public lengths, which the other lab learns
 * @param blind the indexes in the file of those that take part, but can have no true match
 */
public record CheckedRecords(List<String> names, List<Integer> lengths, List<Finding> findings, List<Integer> blind) {
    private static final Set<String> OF_BLIND_RECORDS =
            Set.of(DifferenceBound.EXCEEDED, Coverage.FEW_CALLS, Coverage.CONTAMINATED, Coverage.MOSTLY_UNKNOWN);

    /** A check that finds a blind record always has such a finding. */
    public static boolean mayTellOfBlind(Finding finding) {
        return OF_BLIND_RECORDS.contains(finding.code());
    }

    /** Whether it blocks records of which so little is known that they would seem close to every other. */
    public static boolean tellsOfFalseLinks(Finding finding) {
        return finding.severity() == Finding.Severity.BLOCKING
                && Set.of(Coverage.MOSTLY_UNKNOWN, RecordCautions.EMPTY).contains(finding.code());
    }

    public CheckedRecords with(Finding first) {
        return new CheckedRecords(
                names,
                lengths,
                Stream.concat(Stream.of(first), findings.stream()).toList(),
                blind);
    }

    @Override
    public String toString() {
        return "CheckedRecords[" + lengths.size() + " records]";
    }
}
