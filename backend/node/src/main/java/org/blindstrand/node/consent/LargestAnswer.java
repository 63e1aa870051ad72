package org.blindstrand.node.consent;

import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.blindstrand.engine.InputKind;
import org.blindstrand.engine.Terms;
import org.blindstrand.formats.SequenceFiles;

/**
 * The most that some terms let a responder bring against the proposer's records.
 *
 * @param lengths the lengths to price its records at. The longest need not be the dearest: bands and thresholds spend
 *     most on records of similar length.
 * @param lengthAssumed the terms set no bound, so the likely answer stands in for one
 */
record LargestAnswer(int records, List<Integer> lengths, boolean lengthAssumed) {

    private static final int LONGEST_STORED = SequenceFiles.MAX_MEBIBYTES << 20;
    private static final int LARGEST_SET = 1 << 24;

    static LargestAnswer to(Terms terms, List<Integer> proposerLengths) {
        int records = Math.clamp(terms.mostPairs() / proposerLengths.size(), 1, terms.maxRecords());
        int longest = Collections.max(proposerLengths);

        if (terms.input().hasOneLength()) {
            return new LargestAnswer(records, List.of(longest), false);
        } else if (!terms.limitsLength()) {
            return new LargestAnswer(records, Proposer.likelyAnswer(terms, proposerLengths), true);
        } else if (terms.input() == InputKind.VARIANTS) {
            // A sample's public length is a power of two.
            return new LargestAnswer(
                    records, List.of(Integer.highestOneBit(Math.min(terms.maxLength(), LARGEST_SET))), false);
        }
        int bound = Math.min(terms.maxLength(), LONGEST_STORED);
        List<Integer> lengths = IntStream.of(
                        longest, longest + threshold(terms, longest).orElse(0), bound)
                .map(length -> Math.clamp(length, 0, bound))
                .distinct()
                .boxed()
                .toList();
        return new LargestAnswer(records, lengths, false);
    }

    /** By how much a record can be longer than one of that length, and still pass. Empty if the terms set no threshold. */
    static OptionalInt threshold(Terms terms, int length) {
        if (terms.fraction().isPresent()) {
            double share = terms.fraction().getAsDouble();
            return OptionalInt.of(Math.clamp((long) (length * share / (1 - share)), 0, LONGEST_STORED));
        }
        return terms.threshold().stream()
                .mapToInt(threshold -> Math.clamp((long) threshold, 0, LONGEST_STORED))
                .findFirst();
    }
}
