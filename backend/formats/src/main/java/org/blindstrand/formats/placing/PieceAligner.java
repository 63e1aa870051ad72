package org.blindstrand.formats.placing;

import java.util.ArrayList;
import java.util.List;
import org.blindstrand.formats.placing.BandedAlignment.Cell;
import org.blindstrand.formats.placing.BandedAlignment.Path;

/** Aligns what lies between a chain's anchors and beyond its ends. One serves one contig, and stops when that contig's work is spent. */
final class PieceAligner {
    /** A gap may lie within an anchor's ends, so those are aligned again. */
    private static final int LOOSE_END = 12;

    /** How far an alignment between two anchors may stray from their diagonals. */
    private static final int MARGIN = 24;

    /** An end grows by so many bases at a time, with gaps of up to a third of that. */
    private static final int STRIDE = 192;

    /** A stride's last bases are aligned again with the next, as a gap may follow them. */
    private static final int UNSETTLED = 24;

    /** So many matches show where a long gap ends. */
    private static final int LANDING = 24;

    private static final int MOST_CELLS = 1 << 20;
    private static final int CELLS_FOR_EACH_BASE = 128;

    private final ReferenceIndex index;
    private final byte[] reference;
    private final Contig contig;
    private long cellsLeft;

    PieceAligner(ReferenceIndex index, Contig contig) {
        this.index = index;
        this.contig = contig;
        reference = index.bases();
        cellsLeft = (long) CELLS_FOR_EACH_BASE * contig.length();
    }

    /** A chain gives several pieces if what lies between two of its anchors does not align. */
    List<Piece> align(List<Anchor> chain) {
        byte[] query = contig.strand(chain.getFirst().reversed());
        List<Piece> pieces = new ArrayList<>();
        int next = 0;
        while (next < chain.size()) {
            int first = next;
            var piece = new Piece(core(chain, next++));
            while (next < chain.size() && join(query, piece, core(chain, next))) {
                next++;
            }
            if (Chains.canPlace(chain.subList(first, next), index)) {
                extend(query, piece, -1);
                extend(query, piece, 1);
                pieces.add(piece);
            }
        }
        return pieces;
    }

    /** The anchor without its uncertain ends. At least one base remains. */
    private static UngappedBlock core(List<Anchor> chain, int i) {
        UngappedBlock block = chain.get(i).block();
        int atStart = LOOSE_END + (i == 0 ? 0 : chain.get(i - 1).block().overlap(block));
        int atEnd = LOOSE_END
                + (i + 1 == chain.size() ? 0 : block.overlap(chain.get(i + 1).block()));
        if (atStart + atEnd < block.length()) {
            return block.without(atStart, atEnd);
        }
        int middle = Math.clamp((atStart + block.length() - 1 - atEnd) / 2, 0, block.length() - 1);
        return block.without(middle, block.length() - 1 - middle);
    }

    /** Grows a piece up to a block and over it, if they can be joined. */
    private boolean join(byte[] query, Piece piece, UngappedBlock core) {
        while (true) {
            int rows = core.query() - piece.nextQuery(1);
            int columns = core.site() - piece.nextSite(1);
            if (rows < 0 || columns < 0) {
                // The anchors overlap, and the piece goes on to the next.
                return true;
            }
            if (rows == columns && isPlain(query, piece, 0, rows, 1, BandedAlignment.PLAIN_MISMATCHES)) {
                piece.grow(rows, 1);
                break;
            } else if (bridge(query, piece, new Cell(rows, columns), 1)) {
                break;
            } else if (Math.min(rows, columns) <= 2 * STRIDE || !stride(query, piece, rows, columns, 1)) {
                return false;
            }
        }
        piece.add(core, 1);
        return true;
    }

    private void extend(byte[] query, Piece piece, int step) {
        int inside = piece.nextSite(step) - step;
        int queryLimit = step > 0 ? query.length : -1;
        int siteLimit = step > 0 ? index.contigEnd(inside) : index.contigStart(inside) - 1;
        boolean goesOn = true;
        while (goesOn) {
            goesOn = stride(
                            query,
                            piece,
                            step * (queryLimit - piece.nextQuery(step)),
                            step * (siteLimit - piece.nextSite(step)),
                            step)
                    || leap(
                            query,
                            piece,
                            step * (queryLimit - piece.nextQuery(step)),
                            step * (siteLimit - piece.nextSite(step)),
                            step);
        }
    }

    /** Crosses a long gap to the nearest exact match. In a repeat, such as a terminal one, no anchor lies beyond it. */
    private boolean leap(byte[] query, Piece piece, int basesLeft, int sitesLeft, int step) {
        int reach = UNSETTLED + LANDING;
        int longest = Math.min(Chains.LONGEST_GAP, Math.max(basesLeft, sitesLeft) - reach);
        for (int gap = 1; gap <= longest && Math.min(basesLeft, sitesLeft) >= reach && cellsLeft-- > 0; gap++) {
            if ((gap + reach <= sitesLeft && land(query, piece, UNSETTLED, UNSETTLED + gap, step))
                    || (gap + reach <= basesLeft && land(query, piece, UNSETTLED + gap, UNSETTLED, step))) {
                return true;
            }
        }
        return false;
    }

    private boolean land(byte[] query, Piece piece, int rows, int columns, int step) {
        int base = piece.nextQuery(step) + step * rows;
        int site = piece.nextSite(step) + step * columns;
        for (int i = 0; i < LANDING; i++) {
            if (!Nucleotides.agree(query[base + step * i], reference[site + step * i])) {
                cellsLeft -= i;
                return false;
            }
        }
        cellsLeft -= LANDING;
        // The end may have run into the gap by chance matches.
        int loose = piece.shrink(UNSETTLED, step);
        if (bridge(query, piece, new Cell(loose + rows + LANDING, loose + columns + LANDING), step)) {
            return true;
        }
        piece.grow(loose, step);
        return false;
    }

    /** Grows an end by exactly so many bases and sites, unless that is too much work. */
    private boolean bridge(byte[] query, Piece piece, Cell size, int step) {
        int low = Math.min(0, size.columns() - size.rows()) - MARGIN;
        int high = Math.max(0, size.columns() - size.rows()) + MARGIN;
        if (BandedAlignment.cells(size.rows(), size.columns(), low, high) > Math.min(MOST_CELLS, cellsLeft / 2)) {
            return false;
        }
        piece.grow(alignment(query, piece, size, low, high, step).pathTo(size), size.columns(), step);
        return true;
    }

    /** Grows an end into the bases and sites that are left, and tells whether it may grow further. */
    private boolean stride(byte[] query, Piece piece, int basesLeft, int sitesLeft, int step) {
        int length = Math.min(STRIDE, Math.min(basesLeft, sitesLeft));
        if (length == 0 || cellsLeft <= 0) {
            return false;
        }
        int settled = Math.max(0, length - UNSETTLED);
        if (isPlain(query, piece, 0, settled, step, 1) && isPlain(query, piece, settled, length, step, 0)) {
            piece.grow(length < STRIDE ? length : settled, step);
            return length == STRIDE;
        }
        int band = STRIDE / 3;
        var size =
                new Cell(Math.min(basesLeft, Math.min(STRIDE, sitesLeft + band)), Math.min(sitesLeft, length + band));
        var alignment = alignment(query, piece, size, -band, band, step);
        Cell end = alignment.bestEnd();
        Path path = alignment.pathTo(end);
        int columns = end.columns() - UNSETTLED;
        while (columns > 0 && (path.rows()[columns - 1] < 0 || !path.sure()[columns - 1]) && end.rows() < STRIDE) {
            columns--;
        }
        boolean goesOn = columns > UNSETTLED && end.rows() < basesLeft && end.columns() < sitesLeft;
        int before = piece.nextSite(step);
        piece.grow(path, goesOn ? columns : end.columns(), step);
        return goesOn && piece.nextSite(step) != before;
    }

    /** Whether the bases at these distances from an end have no more than so many mismatches, without a gap. */
    private boolean isPlain(byte[] query, Piece piece, int from, int to, int step, int mismatches) {
        int base = piece.nextQuery(step);
        int site = piece.nextSite(step);
        int left = mismatches;
        int i = from;
        for (; i < to && left >= 0; i++) {
            left -= Nucleotides.differ(query[base + step * i], reference[site + step * i]) ? 1 : 0;
        }
        cellsLeft -= i - from;
        return left >= 0;
    }

    private BandedAlignment alignment(byte[] query, Piece piece, Cell size, int low, int high, int step) {
        cellsLeft -= BandedAlignment.cells(size.rows(), size.columns(), low, high);
        return new BandedAlignment(
                read(query, piece.nextQuery(step), size.rows(), step),
                read(reference, piece.nextSite(step), size.columns(), step),
                low,
                high);
    }

    private static byte[] read(byte[] bases, int from, int length, int step) {
        byte[] part = new byte[length];
        for (int i = 0; i < length; i++) {
            part[i] = bases[from + step * i];
        }
        return part;
    }
}
