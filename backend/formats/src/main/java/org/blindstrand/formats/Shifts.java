package org.blindstrand.formats;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.util.stream.IntStream;

/** Tells whether records that should be aligned are not, by comparing each with the first. */
final class Shifts {
    /** Fewer sites than this say little about how two records line up. */
    private static final int FEWEST_SITES = 200;

    /** Past an insertion, three sites in four differ. Aligned genomes of one species stay below this share. */
    private static final double UNLIKE = 0.25;

    private static final int SAMPLES = 2048;
    private static final int WORDS = 16;
    private static final int WORD = 24;
    private static final int FARTHEST_SHIFT = 20_000;

    enum Verdict {
        ALIGNED,
        /** The record shares little with the first, so it may be of another species. */
        UNLIKE,
        /** It has the first record's bases, in other places. */
        SHIFTED
    }

    private final String first;

    Shifts(byte[] first) {
        this.first = new String(first, US_ASCII);
    }

    int length() {
        return first.length();
    }

    Verdict judge(byte[] symbols) {
        int length = Math.min(symbols.length, first.length());
        int sites = 0;
        int differences = 0;
        for (int i = 0; i < length; i += 1 + length / SAMPLES) {
            if (isBase(symbols[i]) && isBase(first.charAt(i))) {
                sites++;
                differences += symbols[i] == first.charAt(i) ? 0 : 1;
            }
        }
        if (sites < FEWEST_SITES || differences <= UNLIKE * sites) {
            return Verdict.ALIGNED;
        }
        long moved = IntStream.range(0, WORDS)
                .filter(word -> isMoved(symbols, (int) ((long) word * (length - WORD) / WORDS)))
                .count();
        return 4 * moved >= WORDS ? Verdict.SHIFTED : Verdict.UNLIKE;
    }

    private boolean isMoved(byte[] symbols, int at) {
        var word = new String(symbols, at, WORD, US_ASCII);
        return word.chars().allMatch(Shifts::isBase)
                && !first.startsWith(word, at)
                && first.indexOf(word, Math.max(0, at - FARTHEST_SHIFT), Math.min(first.length(), at + FARTHEST_SHIFT))
                        >= 0;
    }

    private static boolean isBase(int symbol) {
        return symbol == 'A' || symbol == 'C' || symbol == 'G' || symbol == 'T';
    }
}
