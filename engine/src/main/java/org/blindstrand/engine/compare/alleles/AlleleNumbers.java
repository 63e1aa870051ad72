package org.blindstrand.engine.compare.alleles;

/** Numbers each locus's alleles from 1 as they come, so that a call takes a few bits in place of its hash's 64. */
final class AlleleNumbers {
    /** A table with linear probing. The codes of {@link Calls} are hashes of the locus too, and never 0. */
    private long[] codes = new long[1024];

    private int[] numbers = new int[codes.length];
    private int size;
    private final int[] allelesOfLocus;

    AlleleNumbers(int mostLoci) {
        allelesOfLocus = new int[mostLoci];
    }

    /** It is 0 for an allele that has no number. */
    int find(long code) {
        return numbers[slot(code)];
    }

    int findOrAdd(int locus, long code) {
        int slot = slot(code);
        if (codes[slot] != 0) {
            return numbers[slot];
        }
        codes[slot] = code;
        numbers[slot] = ++allelesOfLocus[locus];
        if (++size > codes.length / 4 * 3) {
            grow();
        }
        return allelesOfLocus[locus];
    }

    long heap() {
        return (long) codes.length * (Long.BYTES + Integer.BYTES);
    }

    private int slot(long code) {
        int slot = (int) (code >>> 1) & (codes.length - 1);
        while (codes[slot] != 0 && codes[slot] != code) {
            slot = (slot + 1) & (codes.length - 1);
        }
        return slot;
    }

    private void grow() {
        long[] oldCodes = codes;
        int[] oldNumbers = numbers;
        codes = new long[2 * oldCodes.length];
        numbers = new int[codes.length];
        for (int old = 0; old < oldCodes.length; old++) {
            if (oldCodes[old] != 0) {
                int slot = slot(oldCodes[old]);
                codes[slot] = oldCodes[old];
                numbers[slot] = oldNumbers[old];
            }
        }
    }
}
