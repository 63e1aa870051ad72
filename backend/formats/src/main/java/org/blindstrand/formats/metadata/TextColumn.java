package org.blindstrand.formats.metadata;

import java.util.Arrays;

/** A column's cells in one buffer, since an object for each would take ten times the table's size. */
final class TextColumn {
    final String title;

    private final StringBuilder text = new StringBuilder();
    private int[] ends = new int[16];
    private int size;

    TextColumn(String title) {
        this.title = title;
    }

    /** Empty past the last cell that was set. */
    String get(int row) {
        return row >= size ? "" : text.substring(row == 0 ? 0 : ends[row - 1], ends[row]);
    }

    /** Rows come in their order. One that has been set stays as it is. */
    void set(int row, String cell) {
        if (row < size) {
            return;
        } else if (row >= ends.length) {
            ends = Arrays.copyOf(ends, row + row / 2);
        }
        Arrays.fill(ends, size, row, text.length());
        ends[row] = text.append(cell).length();
        size = row + 1;
    }

    int size() {
        return size;
    }
}
