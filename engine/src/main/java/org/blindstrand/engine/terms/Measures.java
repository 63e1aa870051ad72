package org.blindstrand.engine.terms;

import org.blindstrand.engine.Suite;
import org.blindstrand.engine.metric.Metric;
import org.blindstrand.engine.metric.Scores;
import org.blindstrand.engine.metric.SetIntersection;
import org.blindstrand.engine.metric.SiteDifferences;

/** Each metric's name, its fields in the terms, and its definition as scores. */
final class Measures {
    static final String SNP_DISTANCE = "snp-distance";
    static final String SHARED_VARIANTS = "shared-variants";
    static final String[] NAMES = {
        "edit-distance",
        "weighted-edit-distance",
        "needleman-wunsch",
        "smith-waterman",
        "lcs",
        "hcs",
        "hamming",
        SNP_DISTANCE,
        SHARED_VARIANTS
    };

    private Measures() {}

    static Measure sharedVariants(Fields terms) {
        terms.optionalLine("reference");
        return new Measure(new Members(), new SetIntersection(Suite.newest()), Halves.ONE);
    }

    static Measure onSequences(String metric, Fields terms, Alphabet alphabet, Matching matching) {
        Symbols symbols = Symbols.of(alphabet);
        return switch (metric) {
            case "edit-distance" ->
                editDistance(
                        symbols, (a, b) -> matching.matches(a, b) ? 0 : Halves.ONE, a -> Halves.ONE, b -> Halves.ONE);
            case "weighted-edit-distance" -> weightedEditDistance(terms, symbols, matching);
            case "needleman-wunsch" -> AlignmentScoring.read(terms, symbols, matching, false);
            case "smith-waterman" -> AlignmentScoring.read(terms, symbols, matching, true);
            case "lcs" -> subsequence(symbols, (a, b) -> matching.matches(a, b) ? Halves.ONE : 0);
            case "hcs" -> heaviestSubsequence(terms, symbols, matching);
            case "hamming" -> sites(alphabet, (a, b) -> matching.matches(a, b) ? 0 : Halves.ONE);
            case SNP_DISTANCE -> snpDistance(terms, alphabet, matching);
            default -> throw new IllegalArgumentException(metric);
        };
    }

    private static Measure editDistance(
            Symbols symbols, Measure.ByPair substitute, Measure.ByLetter delete, Measure.ByLetter insert) {
        return Measure.ofAlignment(symbols, (a, b) -> -substitute.halves(a, b), delete, insert, 0, Scores.Ends.GLOBAL)
                .asDistance();
    }

    private static Measure weightedEditDistance(Fields terms, Symbols symbols, Matching matching) {
        terms.required("costs");
        Fields costs = terms.object("costs").knowing("insert", "delete", "substitute");
        Tables tables = new Tables(symbols);
        Measure.ByLetter insert = tables.byLetter(costs, "insert");
        Measure.ByLetter delete = tables.byLetter(costs, "delete");
        Measure.ByPair substitute = tables.byPair(costs, "substitute", matching);
        return editDistance(tables.symbols(), substitute, delete, insert);
    }

    private static Measure subsequence(Symbols symbols, Measure.ByPair weight) {
        return Measure.ofAlignment(symbols, weight, a -> 0, b -> 0, 0, Scores.Ends.GLOBAL);
    }

    private static Measure heaviestSubsequence(Fields terms, Symbols symbols, Matching matching) {
        matching.requireLiteral("to hcs, where a wildcard would have no one weight");
        terms.required("weights");
        Tables tables = new Tables(symbols);
        Measure.ByLetter weight = tables.byLetter(terms, "weights");
        return subsequence(tables.symbols(), (a, b) -> a == b ? weight.halves(a) : 0);
    }

    private static Measure snpDistance(Fields terms, Alphabet alphabet, Matching matching) {
        if (!alphabet.isNucleic()) {
            throw terms.refusal("alphabet", "must be dna or acgt for snp-distance");
        }
        matching.requireLiteral("to snp-distance, which skips ambiguous sites anyway");
        return sites(alphabet, (a, b) -> a != b && alphabet.isCommon(a) && alphabet.isCommon(b) ? Halves.ONE : 0);
    }

    private static Measure sites(Alphabet alphabet, Measure.ByPair distance) {
        Symbols symbols = Symbols.withGap(alphabet);
        Metric metric = new SiteDifferences(
                symbols.size(),
                (row, column) -> distance.halves(symbols.letter(row), symbols.letter(column)) / Halves.ONE);
        return new Measure(symbols, metric, Halves.ONE).asDistance();
    }
}
