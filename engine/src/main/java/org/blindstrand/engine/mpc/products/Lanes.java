package org.blindstrand.engine.mpc.products;

import java.util.stream.IntStream;

/**
 * Short numbers side by side in a word, each modulo 2 to the {@code bits}.
 *
 * @param tops the top bit of every lane
 * @param rest their other bits
 */
record Lanes(int bits, long tops, long rest) {
    Lanes(int bits) {
        this(bits, inEachLane(bits, 1L << (bits - 1)), inEachLane(bits, (1L << (bits - 1)) - 1));
    }

    int perWord() {
        return Long.SIZE / bits;
    }

    long add(long a, long b) {
        return ((a & rest) + (b & rest)) ^ ((a ^ b) & tops);
    }

    long subtract(long a, long b) {
        return (((a & rest) | tops) - (b & rest)) ^ (~(a ^ b) & tops);
    }

    private static long inEachLane(int bits, long value) {
        return IntStream.range(0, Long.SIZE / bits)
                .mapToLong(lane -> value << (lane * bits))
                .sum();
    }
}
