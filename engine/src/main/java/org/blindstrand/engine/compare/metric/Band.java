package org.blindstrand.engine.compare.metric;

/**
 * The cells (i, j) of a matrix, both counted from 1, whose diagonal j − i lies between {@code low} and {@code high}. It
 * always holds the diagonals of both corners.
 */
public record Band(int rows, int columns, int low, int high) {
    /** The corners' diagonals and {@code margin} more on either side. */
    public static Band withMargin(int rows, int columns, int margin) {
        int last = columns - rows;
        return new Band(rows, columns, (int) Math.max(-rows, (long) Math.min(0, last) - margin), (int)
                Math.min(columns, (long) Math.max(0, last) + margin));
    }

    public static Band full(int rows, int columns) {
        return withMargin(rows, columns, Math.min(rows, columns));
    }

    public long cells() {
        return (long) rows * columns - triangle(columns - 1L - high) - triangle(rows - 1L + low);
    }

    public int diagonals() {
        return high - low + 1;
    }

    /** Those that hold a cell. A single diagonal meets only every second one. */
    public long antiDiagonals() {
        return cells() == 0 ? 0 : diagonals() == 1 ? rows : rows + columns - 1L;
    }

    /** The most cells on one anti-diagonal. */
    public int lanes() {
        return Math.min(Math.min(rows, columns), (diagonals() + 1) / 2);
    }

    /** The first row of the anti-diagonal on which i + j is {@code sum}. */
    public int firstRow(int sum) {
        return Math.max(Math.max(1, sum - columns), Math.ceilDiv(sum - high, 2));
    }

    public int lastRow(int sum) {
        return Math.min(Math.min(rows, sum - 1), Math.floorDiv(sum - low, 2));
    }

    public int cellsInLastRow() {
        return rows == 0 ? 0 : columns - Math.max(1, rows + low) + 1;
    }

    public int cellsInLastColumn() {
        return columns == 0 ? 0 : rows - Math.max(1, columns - high) + 1;
    }

    private static long triangle(long side) {
        return side <= 0 ? 0 : side * (side + 1) / 2;
    }
}
