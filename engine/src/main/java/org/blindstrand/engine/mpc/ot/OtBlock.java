package org.blindstrand.engine.mpc.ot;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;

/** One block of the OT extension's bit matrix: filled as 128 columns, read as one 128-bit row for each transfer. */
final class OtBlock {
    /** Transfers in a full block. Memory stays at this size however many follow (Henecka, Schneider, 2013, §3.2). */
    static final int TRANSFERS = 8192;

    final byte[] columns = new byte[BaseOt.COUNT * TRANSFERS / Byte.SIZE];
    /** Half of the columns. Word w of each makes up one square of 64 by 64 bits. */
    private final long[][] half = new long[Long.SIZE][TRANSFERS / Long.SIZE];

    OtBlock() {}

    /** What the receiver sends for so many transfers. The sender sends nothing. */
    static long bytesFor(int transfers) {
        return (long) BaseOt.COUNT * columnBytes(transfers);
    }

    static int columnBytes(int transfers) {
        return Math.ceilDiv(transfers, Long.SIZE) * Long.BYTES;
    }

    /** Writes the first {@code count} rows, two longs each, from row {@code firstRow} of {@code rows} on. */
    void transposeInto(long[] rows, int firstRow, int count) {
        int columnBytes = columnBytes(count);
        int words = columnBytes / Long.BYTES;
        LongBuffer source =
                ByteBuffer.wrap(columns).order(ByteOrder.LITTLE_ENDIAN).asLongBuffer();
        for (int which = 0; which < 2; which++) {
            for (long[] column : half) {
                source.get(column, 0, words);
            }
            transposeSquares(words);
            for (int row = 0; row < count; row++) {
                rows[2 * (firstRow + row) + which] = half[row % Long.SIZE][row / Long.SIZE];
            }
        }
    }

    /** Swaps the off-diagonal quarters of ever smaller squares (Eklundh, 1972), in all squares at once. */
    private void transposeSquares(int words) {
        long lowHalves = 0xFFFF_FFFFL;
        for (int side = Long.SIZE / 2; side > 0; side /= 2, lowHalves ^= lowHalves << side) {
            for (int corner = 0; corner < Long.SIZE; corner += 2 * side) {
                for (int i = corner; i < corner + side; i++) {
                    swap(half[i], half[i + side], side, lowHalves, words);
                }
            }
        }
    }

    /** A loop of its own, which the JIT vectorises. */
    private static void swap(long[] upper, long[] lower, int side, long lowHalves, int words) {
        for (int word = 0; word < words; word++) {
            long above = upper[word];
            long below = lower[word];
            long difference = ((above >>> side) ^ below) & lowHalves;
            upper[word] = above ^ (difference << side);
            lower[word] = below ^ difference;
        }
    }
}
