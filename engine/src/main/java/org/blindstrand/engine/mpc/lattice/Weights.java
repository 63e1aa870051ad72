package org.blindstrand.engine.mpc.lattice;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** The terms of a block of the hasher's records in one segment, and their weighted sums over the rows of a table. */
final class Weights {
    /** So many records take turns with the rows that are in the cache. */
    static final int BLOCK = 64;

    /** So many rows are added in one pass over a sum. The compiler does not vectorise a loop with eight. */
    private static final int PASS = 4;

    /** A turn covers about so much of the table, but has enough passes to be worth fetching its sum. */
    private static final int CACHE_BYTES = 256 * 1024;

    private static final int FEWEST_PASSES = 8;

    /** With more terms in a turn, an int could not hold a sum of the {@link Planes low plane}. */
    private static final int MOST_PASSES = 2048 / PASS;

    /** A turn's sum is ints in a byte array, because the compiler vectorises a loop only if its two arrays cannot be the same. */
    private static final VarHandle INTS = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.nativeOrder());

    /** Shorter rows have a loop of their own, or the compiler would tune the one for long rows to them. */
    private static final int LONG_ROW = 64;

    /** A block's records are shared among the cores, but among few, so that those of one core still share rows. */
    private static final int PARTS = Math.min(4, Runtime.getRuntime().availableProcessors());

    /** Adding fewer words takes less time than waking a thread. */
    private static final long WORDS_WORTH_SHARING = 1 << 21;

    private final int[] positions;
    private final int[] weights;
    private int size;
    private int records;

    Weights(int mostPerRecord) {
        positions = new int[BLOCK * Math.ceilDiv(mostPerRecord, PASS) * PASS];
        weights = new int[positions.length];
    }

    static long heap(int mostPerRecord) {
        return 2L * Integer.BYTES * BLOCK * (mostPerRecord + PASS);
    }

    <R> void load(Vectors<R> vectors, List<R> block, int from, int to) {
        size = 0;
        records = block.size();
        for (R record : block) {
            vectors.terms(record, from, to, this);
            while (size % PASS != 0) {
                add(0, 0);
            }
        }
    }

    void add(int position, int weight) {
        positions[size] = position;
        weights[size++] = weight;
    }

    int perRecord() {
        return size / records;
    }

    /** Adds one record's weights to its polynomials. */
    void scatter(int record, double[][] polynomials) {
        for (int i = record * perRecord(), end = i + perRecord(); i < end; i++) {
            polynomials[positions[i] / Modulus.DEGREE][positions[i] % Modulus.DEGREE] += weights[i];
        }
    }

    /** Turns each position into the start of its row in a table. */
    void locate(IntUnaryOperator rowOfPosition) {
        for (int i = 0; i < size; i++) {
            positions[i] = rowOfPosition.applyAsInt(positions[i]);
        }
    }

    /**
     * Adds each record's weighted rows to its sum, whose length is that of a row.
     *
     * @param tableBytes how much of the table the terms are spread over
     */
    void addRows(int[] table, long tableBytes, long[][] sums, int firstSum) {
        int count = perRecord();
        int turn = PASS * Math.clamp((long) count * CACHE_BYTES / tableBytes / PASS, FEWEST_PASSES, MOST_PASSES);
        int parts = (long) size * sums[firstSum].length < WORDS_WORTH_SHARING ? 1 : PARTS;
        IntStream.range(0, parts).parallel().forEach(part -> {
            byte[] turnSum = new byte[sums[firstSum].length * Integer.BYTES];
            for (int first = 0; first < count; first += turn) {
                for (int record = part * records / parts; record < (part + 1) * records / parts; record++) {
                    int end = record * count + Math.min(count, first + turn);
                    addTurn(table, record * count + first, end, turnSum, sums[firstSum + record]);
                }
            }
        });
    }

    private void addTurn(int[] table, int from, int to, byte[] turnSum, long[] sum) {
        if (sum.length < LONG_ROW) {
            for (int term = from; term < to; term += PASS) {
                addShortPass(table, term, sum);
            }
            return;
        }
        Arrays.fill(turnSum, (byte) 0);
        for (int term = from; term < to; term += PASS) {
            addPass(table, term, turnSum);
        }
        for (int i = 0; i < sum.length; i++) {
            sum[i] += (int) INTS.get(turnSum, i * Integer.BYTES);
        }
    }

    private void addShortPass(int[] table, int term, long[] sum) {
        for (int i = 0; i < sum.length; i++) {
            sum[i] += weights[term] * table[positions[term] + i]
                    + weights[term + 1] * table[positions[term + 1] + i]
                    + weights[term + 2] * table[positions[term + 2] + i]
                    + weights[term + 3] * table[positions[term + 3] + i];
        }
    }

    private void addPass(int[] table, int term, byte[] sum) {
        int row0 = positions[term];
        int row1 = positions[term + 1];
        int row2 = positions[term + 2];
        int row3 = positions[term + 3];
        int weight0 = weights[term];
        int weight1 = weights[term + 1];
        int weight2 = weights[term + 2];
        int weight3 = weights[term + 3];
        for (int i = 0, length = sum.length / Integer.BYTES; i < length; i++) {
            int rows = weight0 * table[row0 + i]
                    + weight1 * table[row1 + i]
                    + weight2 * table[row2 + i]
                    + weight3 * table[row3 + i];
            INTS.set(sum, i * Integer.BYTES, (int) INTS.get(sum, i * Integer.BYTES) + rows);
        }
    }
}
