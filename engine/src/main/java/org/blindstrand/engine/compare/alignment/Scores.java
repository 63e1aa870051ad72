package org.blindstrand.engine.compare.alignment;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.blindstrand.engine.compare.metric.Symbols;

/**
 * The integer scores of an alignment. Every alignment metric is an instance: the edit distances, LCS and HCS have no
 * cost for opening a gap.
 *
 * @param pair the score of a row symbol against a column symbol
 * @param deletion the cost of skipping each row symbol
 * @param insertion the cost of skipping each column symbol
 * @param opening the further cost of each gap
 * @param ends which gaps are free; any but {@link Ends#GLOBAL} needs one cost for all skipped symbols
 * @param commonSymbols the symbols below this code are the ones that real sequences mostly consist of
 * @param unit what a score of 1 is worth, in halves
 */
record Scores(
        IntBinaryOperator pair,
        List<Integer> deletion,
        List<Integer> insertion,
        int opening,
        Ends ends,
        int commonSymbols,
        int unit) {
    /** A value for each pair of letters, in halves. */
    interface ByPair {
        int halves(char proposer, char responder);
    }

    interface ByLetter {
        int halves(char letter);
    }

    enum Ends {
        GLOBAL,
        /** The rows' sequence may lie inside the columns'. */
        ROWS_INSIDE,
        COLUMNS_INSIDE,
        OVERLAP,
        LOCAL;

        boolean freeInsertions() {
            return this != GLOBAL && this != COLUMNS_INSIDE;
        }

        boolean freeDeletions() {
            return this != GLOBAL && this != ROWS_INSIDE;
        }
    }

    /** Divides all scores by their common factor, which keeps the circuit's numbers narrow. */
    static Scores of(Symbols symbols, ByPair pair, ByLetter deletion, ByLetter insertion, int opening, Ends ends) {
        int size = symbols.size();
        int[] pairs = IntStream.range(0, size * size)
                .map(i -> pair.halves(symbols.letter(i / size), symbols.letter(i % size)))
                .toArray();
        int[] deletions = IntStream.range(0, size)
                .map(code -> deletion.halves(symbols.letter(code)))
                .toArray();
        int[] insertions = IntStream.range(0, size)
                .map(code -> insertion.halves(symbols.letter(code)))
                .toArray();
        int unit = Math.max(
                1,
                Stream.of(pairs, deletions, insertions)
                        .flatMapToInt(Arrays::stream)
                        .reduce(opening, Scores::greatestCommonDivisor));
        return new Scores(
                (row, column) -> pairs[row * size + column] / unit,
                Arrays.stream(deletions).mapToObj(cost -> cost / unit).toList(),
                Arrays.stream(insertions).mapToObj(cost -> cost / unit).toList(),
                opening / unit,
                ends,
                symbols.commonCount(),
                unit);
    }

    int symbols() {
        return deletion.size();
    }

    IntStream pairScores() {
        return IntStream.range(0, symbols() * symbols()).map(i -> pair.applyAsInt(i / symbols(), i % symbols()));
    }

    /** The cost of a gap of one, where all symbols cost the same. */
    int shortestGap() {
        return opening + deletion.getFirst();
    }

    private static int greatestCommonDivisor(int a, int b) {
        return b == 0 ? Math.abs(a) : greatestCommonDivisor(b, a % b);
    }
}
