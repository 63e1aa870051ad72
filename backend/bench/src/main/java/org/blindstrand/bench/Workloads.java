package org.blindstrand.bench;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.IntFunction;
import org.blindstrand.bench.Oracles.ByPair;

/** The terms that the benchmark runs, each with its own way to the right answer. */
final class Workloads {
    private static final String BASES = "AGCT";
    private static final String AMINO_ACIDS = "ARNDCQEGHILKMFPSTWYV";

    /** Zhu and Huang's length, and the tables of their figure 1, in the order of {@link #BASES}. */
    private static final int LENGTH = 4000;

    private static final int[] INDELS = {5, 5, 6, 6};
    private static final int[][] SUBSTITUTIONS = {{0, 1, 2, 1}, {1, 0, 1, 2}, {2, 1, 0, 1}, {1, 2, 1, 0}};

    private static final int ALIGNMENT_LENGTH = 1000;

    /** Of {@link #EDIT_DISTANCE} on Boolean labels: three for the cell, and one to compare its bases. */
    static final int ANDS_PER_EDIT_CELL = 4;

    static final Map<String, Object> FAST_LINK = Map.of("megabits", 10_000, "roundTripMs", 1);
    static final Map<String, Object> SLOW_LINK = Map.of("megabits", 10, "roundTripMs", 1);

    static final Workload EDIT_DISTANCE = new Workload(
            Map.of("alphabet", "acgt", "band", "off", "method", "garbling"),
            Generator.unrelated(BASES),
            LENGTH,
            Oracles::editDistance);

    static final Workload DEFAULT_EDITS =
            new Workload(Map.of("alphabet", "acgt"), Generator.unrelated(BASES), LENGTH, Oracles::editDistance);

    /** What is not in the common subsequence is deleted or inserted. */
    static final Workload LCS = EDIT_DISTANCE
            .withTerm("metric", "lcs")
            .withOracle((a, b) ->
                    (a.length() + b.length() - Oracles.editCost(a, b, (x, y) -> x == y ? 0 : 2, _ -> 1)) / 2.0);

    static final Workload WEIGHTED = EDIT_DISTANCE
            .withTerm("metric", "weighted-edit-distance")
            .withTerm("costs", Map.of("insert", 5, "delete", 5, "substitute", 1))
            .withOracle((a, b) -> Oracles.editCost(a, b, (x, y) -> x == y ? 0 : 1, _ -> 5));

    static final Workload COST_TABLES = WEIGHTED.withTerm(
                    "costs",
                    Map.of(
                            "insert", byBase(base -> INDELS[base]),
                            "delete", byBase(base -> INDELS[base]),
                            "substitute", byBase(from -> byBase(to -> SUBSTITUTIONS[from][to]))))
            .withOracle((a, b) -> Oracles.editCost(
                    a, b, (x, y) -> SUBSTITUTIONS[BASES.indexOf(x)][BASES.indexOf(y)], x -> INDELS[BASES.indexOf(x)]));

    static final Workload SNPS =
            new Workload(Map.of("metric", "snp-distance"), Generator.outbreak(), 5_000_000, Oracles::snps);

    static final Workload OUTBREAK = SNPS.withLength(30_000)
            .withRecords(100, 100)
            .withTerm("reveal", Map.of("what", "within", "threshold", 5))
            .withOracle((a, b) -> Oracles.snps(a, b) <= 5 ? 1 : 0);

    static final Workload VARIANTS =
            new Workload(Map.of("metric", "shared-variants"), Generator.variants(), 50_000, Oracles::sharedLines);

    static final Workload ALLELES = new Workload(
                    Map.of("metric", "allele-distance"), Generator.profiles(), 3000, Oracles::differentCalls)
            .withRecords(100, 100);

    static final Workload KINSHIP = new Workload(
                    Map.of("metric", "kinship", "reveal", Map.of("what", "within", "threshold", 0.0884)),
                    Generator.unrelated("00000111122."),
                    24_000,
                    (a, b) -> Oracles.kinship(a, b) >= 0.0884 ? 1 : 0)
            .withRecords(100, 100);

    private Workloads() {}

    static Workload dnaAlignment(boolean local) {
        return alignment(local, "acgt", BASES, Map.of("match", 2, "mismatch", -3), (x, y) -> x == y ? 2 : -3, 7, 2);
    }

    static Workload proteinAlignment(boolean local) {
        return alignment(local, "protein", AMINO_ACIDS, Map.of("matrix", "BLOSUM62"), Oracles.blosum62(), 12, 1);
    }

    /** With widening bands. */
    static Workload relatives(int length, int substitutions, int deletions) {
        return new Workload(
                Map.of("band", "auto"),
                Generator.edited(BASES, substitutions, deletions),
                length,
                Oracles::editDistance);
    }

    private static Workload alignment(
            boolean local, String alphabet, String symbols, Map<String, ?> pairs, ByPair score, int open, int extend) {
        Map<String, Object> scoring = new LinkedHashMap<>(pairs);
        scoring.put("gapOpen", open);
        scoring.put("gapExtend", extend);
        String metric = local ? "smith-waterman" : "needleman-wunsch";
        return new Workload(
                Map.of("metric", metric, "alphabet", alphabet, "scoring", scoring, "band", "off", "method", "garbling"),
                Generator.unrelated(symbols),
                ALIGNMENT_LENGTH,
                (a, b) -> Oracles.alignmentScore(a, b, score, open, extend, local));
    }

    private static Map<String, Object> byBase(IntFunction<Object> entry) {
        Map<String, Object> table = new LinkedHashMap<>();
        for (int base = 0; base < BASES.length(); base++) {
            table.put(BASES.substring(base, base + 1), entry.apply(base));
        }
        return table;
    }
}
