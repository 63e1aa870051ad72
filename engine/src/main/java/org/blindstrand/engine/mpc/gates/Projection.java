package org.blindstrand.engine.mpc.gates;

import java.util.Arrays;
import java.util.function.IntBinaryOperator;

/** A function of a number that lies in a short range, as a table. It costs one ciphertext for each row but the first. */
public final class Projection {
    /** The modulus of a label's colour, which picks the row. */
    public static final int MAX_ROWS = 256;

    private final int lowest;
    private final int highest;
    private final int rows;
    private final int[] outputs;
    private final boolean yieldsBit;

    /**
     * @param tables how many tables the garbler chooses from
     * @param function from the table's index and the input to the output
     * @param yieldsBit whether the output is a Boolean wire instead of a number
     */
    public Projection(int lowest, int highest, int tables, IntBinaryOperator function, boolean yieldsBit) {
        this.lowest = lowest;
        this.highest = highest;
        this.rows = rowsFor(highest - lowest + 1);
        this.yieldsBit = yieldsBit;
        // Rows past the range are never opened, but must look like the others.
        this.outputs = new int[tables * rows];
        Arrays.setAll(outputs, i -> function.applyAsInt(i / rows, Math.min(highest, lowest + i % rows)));
    }

    /** The number of rows must divide the colours' modulus, so it is a power of two. */
    public static int rowsFor(int values) {
        return Math.max(2, Integer.highestOneBit(2 * values - 1));
    }

    public int lowest() {
        return lowest;
    }

    public int highest() {
        return highest;
    }

    public int rows() {
        return rows;
    }

    public boolean yieldsBit() {
        return yieldsBit;
    }

    /** The output for the input {@code lowest + step}. */
    public int output(int table, int step) {
        return outputs[table * rows + step];
    }
}
