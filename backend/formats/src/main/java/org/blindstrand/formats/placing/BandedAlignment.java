package org.blindstrand.formats.placing;

import java.util.Arrays;

/**
 * Aligns two short sequences in a band, by Gotoh's recurrence (1982). Rows are the contig's bases, and columns are sites. A second pass,
 * from the other end, finds the sites that an alignment of nearly the same score fills otherwise (Vingron, Argos, Protein Engineering 1990).
 */
final class BandedAlignment {
    /** An ungapped alignment with at most this many mismatches is clearly better than any with gaps. */
    static final int PLAIN_MISMATCHES = 3;

    private static final int MATCH = 2;
    private static final int MISMATCH = -4;
    private static final int WITH_UNKNOWN = 1;
    private static final int GAP_OPENS = -10;
    private static final int GAP_BASE = -1;

    /** The bonus for reaching the end, which makes up for one mismatch. */
    private static final int REACHES_END = 5;

    /** A site is sure if filling it otherwise costs this much, which is less than a mismatch does. */
    private static final int SURE = 5;

    private static final int NEVER = Integer.MIN_VALUE / 4;
    private static final int NO_BASE = 0;
    private static final int OUTCOMES = 5;

    /** So many bases of each sequence. */
    record Cell(int rows, int columns) {}

    /** For each column, the row that lies on it or -1, and whether that is sure. */
    @SuppressWarnings("ArrayRecordComponent") // Paths are never compared.
    record Path(int[] rows, boolean[] sure) {}

    private final byte[] query;
    private final byte[] reference;
    private final int low;
    private final int high;
    private final int width;

    // For each cell, the best score of an alignment up to it, and of one that ends in a deletion.
    private final int[] best;
    private final int[] deleting;

    /** The band holds the cells whose column less their row lies from {@code low} to {@code high}. */
    BandedAlignment(byte[] query, byte[] reference, int low, int high) {
        this.query = query;
        this.reference = reference;
        this.low = low;
        this.high = high;
        width = Math.min(high - low, reference.length) + 1;
        best = new int[(query.length + 1) * width];
        deleting = new int[best.length];
        fill();
    }

    static long cells(int rows, int columns, int low, int high) {
        return (rows + 1L) * (Math.min(high - low, columns) + 1);
    }

    /** Where the best alignment of the sequences' beginnings ends. */
    Cell bestEnd() {
        var end = new Cell(0, 0);
        int most = 0;
        for (int row = 1; row <= query.length; row++) {
            for (int column = first(row); column <= last(row); column++) {
                int score =
                        best[at(row, column)] + (row == query.length || column == reference.length ? REACHES_END : 0);
                if (score > most) {
                    most = score;
                    end = new Cell(row, column);
                }
            }
        }
        return end;
    }

    /** The best alignment up to a cell. */
    Path pathTo(Cell end) {
        int[] rows = traceBack(end);
        int[] outcomes = outcomes(end);
        boolean[] sure = new boolean[rows.length];
        int enough = best[at(end.rows(), end.columns())] - SURE;
        for (int column = 0; column < rows.length; column++) {
            int rivals = 0;
            for (int outcome = 0; outcome < OUTCOMES; outcome++) {
                rivals += outcomes[column * OUTCOMES + outcome] > enough ? 1 : 0;
            }
            sure[column] = rivals == 1;
        }
        return new Path(rows, sure);
    }

    private void fill() {
        int[] inserting = never(reference.length + 1);
        int[] above = never(reference.length + 1);
        for (int row = 0; row <= query.length; row++) {
            int first = first(row);
            int last = last(row);
            int diagonal = first > 0 && first <= last ? above[first - 1] : NEVER;
            int left = NEVER;
            int deletion = NEVER;
            for (int column = first, cell = row * width; column <= last; column++, cell++) {
                deletion = Math.max(deletion, left + GAP_OPENS) + GAP_BASE;
                inserting[column] = Math.max(inserting[column], above[column] + GAP_OPENS) + GAP_BASE;
                int paired =
                        row > 0 && column > 0 ? diagonal + score(row - 1, column - 1) : row + column == 0 ? 0 : NEVER;
                left = Math.max(paired, Math.max(deletion, inserting[column]));
                diagonal = above[column];
                above[column] = left;
                best[cell] = left;
                deleting[cell] = deletion;
            }
        }
    }

    private int[] traceBack(Cell end) {
        int[] rows = new int[end.columns()];
        Arrays.fill(rows, -1);
        int row = end.rows();
        int column = end.columns();
        while (row > 0 && column > 0) {
            int score = best[at(row, column)];
            if (score == best[at(row - 1, column - 1)] + score(row - 1, column - 1)) {
                rows[--column] = --row;
            } else {
                boolean deletion = score == deleting[at(row, column)];
                int gap = GAP_OPENS;
                do {
                    column -= deletion ? 1 : 0;
                    row -= deletion ? 0 : 1;
                    gap += GAP_BASE;
                } while (best[at(row, column)] + gap != score);
            }
        }
        return rows;
    }

    /** For each column, the best score of a whole alignment that leaves it without a base, or gives it A, C, G or T. */
    private int[] outcomes(Cell end) {
        int[] outcomes = never(end.columns() * OUTCOMES);
        int[] inserting = never(end.columns() + 2);
        int[] below = never(end.columns() + 2);
        for (int row = end.rows(); row >= 0; row--) {
            int first = first(row);
            int last = Math.min(last(row), end.columns());
            int diagonal = below[last + 1];
            int right = NEVER;
            int deletion = NEVER;
            for (int column = last, cell = at(row, last); column >= first; column--, cell--) {
                deletion = Math.max(deletion, right + GAP_OPENS) + GAP_BASE;
                inserting[column] = Math.max(inserting[column], below[column] + GAP_OPENS) + GAP_BASE;
                int paired = row == end.rows() && column == end.columns() ? 0 : NEVER;
                if (row < end.rows() && column < end.columns()) {
                    paired = diagonal + score(row, column);
                    raise(outcomes, column * OUTCOMES + Nucleotides.code(query[row]) + 1, best[cell] + paired);
                }
                right = Math.max(paired, Math.max(deletion, inserting[column]));
                if (column > 0) {
                    // A deletion that goes on past this cell is opened once, though both passes have paid for it.
                    raise(
                            outcomes,
                            (column - 1) * OUTCOMES + NO_BASE,
                            deleting[cell] + Math.max(right, deletion - GAP_OPENS));
                }
                diagonal = below[column];
                below[column] = right;
            }
        }
        return outcomes;
    }

    private int first(int row) {
        return Math.max(0, row + low);
    }

    private int last(int row) {
        return Math.min(reference.length, row + high);
    }

    private int at(int row, int column) {
        return row * width + column - first(row);
    }

    private int score(int row, int column) {
        byte own = query[row];
        byte theirs = reference[column];
        return own == Nucleotides.UNKNOWN || theirs == Nucleotides.UNKNOWN
                ? WITH_UNKNOWN
                : own == theirs ? MATCH : MISMATCH;
    }

    private static void raise(int[] scores, int i, int score) {
        scores[i] = Math.max(scores[i], score);
    }

    private static int[] never(int length) {
        int[] scores = new int[length];
        Arrays.fill(scores, NEVER);
        return scores;
    }
}
