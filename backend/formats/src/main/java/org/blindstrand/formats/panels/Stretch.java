package org.blindstrand.formats.panels;

import java.util.Arrays;

/**
 * A part of a genome and a part of the reference, which begin at an exact match and run away from it. They are aligned in a band by
 * Gotoh's recurrence (1982), with Nextclade's scores: a gap costs the same whatever its length.
 *
 * @param step 1 to run forward, or -1 to run back towards the start
 */
@SuppressWarnings("ArrayRecordComponent") // Stretches are never compared.
record Stretch(byte[] query, int queryStart, int rows, byte[] reference, int referenceStart, int columns, int step) {
    private static final int MATCH = 3;
    private static final int MISMATCH = -1;
    private static final int WITH_UNKNOWN = 2;
    private static final int GAP = -6;
    private static final int NEVER = Integer.MIN_VALUE / 2;
    private static final int MARGIN = 24;

    /** A larger stretch has little in common with the reference. It stays N. */
    private static final long MOST_CELLS = 1 << 24;

    // What the traceback keeps of a cell.
    private static final int ENDS_IN_DELETION = 1;
    private static final int ENDS_IN_INSERTION = 2;
    private static final int DELETION_GOES_ON = 4;
    private static final int INSERTION_GOES_ON = 8;

    /** Both parts end at the next match. */
    void layBetween(byte[] laid) {
        lay(laid, Math.min(0, columns - rows) - MARGIN, Math.max(0, columns - rows) + MARGIN, false);
    }

    /** What is left of either part once the other has ended is free. */
    void layEnd(byte[] laid) {
        new Stretch(
                        query,
                        queryStart,
                        Math.min(rows, columns + MARGIN),
                        reference,
                        referenceStart,
                        Math.min(columns, rows + MARGIN),
                        step)
                .lay(laid, -MARGIN, MARGIN, true);
    }

    /** The band holds the cells whose column less their row lies from {@code low} to {@code high}. */
    private void lay(byte[] laid, int low, int high, boolean freeEnd) {
        int width = Math.min(high - low, columns) + 1;
        if ((rows + 1L) * width > MOST_CELLS) {
            return;
        }
        byte[] trace = new byte[(rows + 1) * width];
        int[] best = new int[columns + 1];
        int[] inserting = new int[columns + 1];
        Arrays.fill(best, NEVER);
        Arrays.fill(inserting, NEVER);
        int endRow = rows;
        int endColumn = columns;
        int endScore = NEVER;
        for (int row = 0; row <= rows; row++) {
            int first = Math.max(0, row + low);
            int diagonal = first > 0 ? best[first - 1] : NEVER;
            int left = NEVER;
            int deleting = NEVER;
            for (int column = first; column <= Math.min(columns, row + high); column++) {
                int flags = (deleting > left + GAP ? DELETION_GOES_ON : 0)
                        | (inserting[column] > best[column] + GAP ? INSERTION_GOES_ON : 0);
                deleting = Math.max(deleting, left + GAP);
                inserting[column] = Math.max(inserting[column], best[column] + GAP);
                int paired = row == 0 || column == 0 ? (row + column == 0 ? 0 : NEVER) : diagonal + score(row, column);
                diagonal = best[column];
                left = Math.max(paired, Math.max(deleting, inserting[column]));
                best[column] = left;
                flags |= left == paired ? 0 : left == deleting ? ENDS_IN_DELETION : ENDS_IN_INSERTION;
                trace[row * width + column - first] = (byte) flags;
                if (freeEnd && (row == rows || column == columns) && left > endScore) {
                    endScore = left;
                    endRow = row;
                    endColumn = column;
                }
            }
        }
        traceBack(laid, trace, width, low, endRow, endColumn);
    }

    private void traceBack(byte[] laid, byte[] trace, int width, int low, int endRow, int endColumn) {
        int gap = 0;
        for (int row = endRow, column = endColumn; row > 0 && column > 0; ) {
            int flags = trace[row * width + column - Math.max(0, row + low)];
            gap = gap != 0 ? gap : flags & (ENDS_IN_DELETION | ENDS_IN_INSERTION);
            if (gap == ENDS_IN_DELETION) {
                gap = (flags & DELETION_GOES_ON) == 0 ? 0 : gap;
                column--;
            } else if (gap == ENDS_IN_INSERTION) {
                gap = (flags & INSERTION_GOES_ON) == 0 ? 0 : gap;
                row--;
            } else {
                laid[referenceStart + step * --column] = query[queryStart + step * --row];
            }
        }
    }

    private int score(int row, int column) {
        byte own = query[queryStart + step * (row - 1)];
        byte theirs = reference[referenceStart + step * (column - 1)];
        return own == Bases.UNKNOWN || theirs == Bases.UNKNOWN ? WITH_UNKNOWN : own == theirs ? MATCH : MISMATCH;
    }
}
