package org.blindstrand.node.agreements;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.blindstrand.engine.Terms;
import org.blindstrand.formats.Finding;
import org.blindstrand.formats.FormatException;
import org.blindstrand.formats.Selection;
import org.blindstrand.node.comparisons.OwnRecords;
import org.blindstrand.node.web.ErrorCode;
import org.blindstrand.node.web.Problem;

/** What a check has found for each record. One that is unfit is left out. */
record Verdicts(OwnRecords fit, List<Unfit> unfit) {
    /** With more, the file was the wrong one. */
    static final int MOST_LEFT_OUT = 100;

    static final String LEFT_OUT = "left-out";
    static final String INCOMPLETE = "incomplete";
    private static final int MOST_NAMED = 5;

    record Unfit(int number, ErrorCode code, String text) {
        Problem problem() {
            return new Problem(code, text);
        }
    }

    static Finding leftOut(String why) {
        return Finding.warning(LEFT_OUT, Finding.RECORDS, "Left out. " + why);
    }

    static Stream<Finding> leftOut(List<Unfit> unfit) {
        return unfit.stream().map(Unfit::text).distinct().limit(MOST_LEFT_OUT).map(Verdicts::leftOut);
    }

    /** For the records with these numbers and names, which take part but can match no other. */
    static Finding blind(Map<Integer, String> names) {
        String named = new TreeMap<>(names)
                .entrySet().stream()
                        .limit(MOST_NAMED)
                        .map(record -> FormatException.place(record.getKey() + 1, record.getValue()))
                        .collect(Collectors.joining(", "));
        String more = names.size() > MOST_NAMED ? " and " + (names.size() - MOST_NAMED) + " more" : "";
        return Finding.warning(
                INCOMPLETE,
                Finding.RECORDS,
                "No link can be found for " + named + more
                        + ". A record matches nothing if too few of its sites are known, if it does not fit the panel, or if it has more differences from the reference than the terms allow. Replace or withdraw it, or agree on other terms.");
    }

    boolean noneFits() {
        return fit.lengths().isEmpty();
    }

    List<Finding> findings() {
        return Stream.concat(leftOut(unfit), fit.findings().stream()).toList();
    }

    /** Where all records must be equally long, those that are not become unfit. */
    Verdicts ofLength(Terms terms, int length) {
        List<Integer> kept = new ArrayList<>();
        List<Unfit> others = new ArrayList<>(unfit);
        for (int place = 0; place < fit.lengths().size(); place++) {
            int own = fit.lengths().get(place);
            if (own == length || !terms.input().hasOneLength()) {
                kept.add(place);
            } else {
                int number = fit.indexes().get(place);
                String record = FormatException.place(number + 1, fit.names().get(place));
                others.add(new Unfit(
                        number,
                        ErrorCode.DATASET_UNFIT,
                        record + " has length " + own + ", and the collection's alignment has " + length + "."));
            }
        }
        return new Verdicts(fit.at(kept), others);
    }

    /** The verdict on records that are unfit together. */
    static Verdicts allUnfit(UUID dataset, List<Integer> numbers, ErrorCode code, String text) {
        return new Verdicts(
                new OwnRecords(dataset, "", new Selection(List.of(), null, null), List.of(), List.of(), List.of()),
                numbers.stream().map(number -> new Unfit(number, code, text)).toList());
    }
}
