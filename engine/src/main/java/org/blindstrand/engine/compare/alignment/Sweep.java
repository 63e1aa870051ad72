package org.blindstrand.engine.compare.alignment;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.compare.metric.Band;
import org.blindstrand.engine.compare.metric.Pair;
import org.blindstrand.engine.mpc.circuit.Bus;
import org.blindstrand.engine.mpc.circuit.Range;
import org.blindstrand.engine.mpc.circuit.Routine;
import org.blindstrand.engine.mpc.gates.Gates;
import org.jspecify.annotations.Nullable;

/**
 * Runs a {@link Cell} over a band, an anti-diagonal at a time, since the cells on one do not depend on each other. Several
 * sweeps go in step, so that short anti-diagonals fill a batch of gates together.
 */
final class Sweep {
    private final Band band;
    private final Cell cell;
    private final Track rows;
    private final Track columns;
    private final Bus steps;
    private final @Nullable Gains gains;

    /** The steps along the diagonal that ends in the last cell. They add up to its score. */
    final StepTotal corner;

    final EdgeScan lastRow;
    final EdgeScan lastColumn;
    final Diagonals diagonals;

    Sweep(Gates gates, Scores scores, Cell cell, Pair pair) {
        this.band = pair.band();
        this.cell = cell;
        Scores.Ends ends = scores.ends();
        boolean local = ends == Scores.Ends.LOCAL;
        rows = new Track(
                gates, cell, pair.rows(), false, border(scores, ends.freeDeletions(), 1 - band.low()), band.lanes());
        columns = new Track(
                gates,
                cell,
                pair.columns(),
                true,
                border(scores, ends.freeInsertions(), 1 + band.high()),
                band.lanes());
        gains = cell.lookup == null ? null : new Gains(gates, cell.lookup, pair);
        steps = new Bus(gates, cell.kernel.width(Cell.STEP), band.lanes());
        corner = new StepTotal(gates, cell, local ? Range.of(0) : cell.step);
        lastRow = new EdgeScan(
                gates, scores, cell, Cell.COLUMN_STATE, ends.freeInsertions() && !local ? band.cellsInLastRow() : 0);
        lastColumn = new EdgeScan(
                gates, scores, cell, Cell.ROW_STATE, ends.freeDeletions() && !local ? band.cellsInLastColumn() : 0);
        diagonals = new Diagonals(gates, cell, band);
    }

    /** Along a charged border a gap opens once and then extends for free; along a free one, scores stay at 0. */
    private static Track.Border border(Scores scores, boolean free, int last) {
        return free
                ? new Track.Border(scores.shortestGap(), scores.shortestGap(), last)
                : new Track.Border(0, scores.opening(), last);
    }

    static void runInStep(Gates gates, List<Sweep> sweeps) {
        Map<Cell, List<Sweep>> byCell = new LinkedHashMap<>();
        sweeps.stream()
                .filter(sweep -> sweep.band.cells() > 0)
                .forEach(sweep -> byCell.computeIfAbsent(sweep.cell, _ -> new ArrayList<>())
                        .add(sweep));
        byCell.forEach((cell, alike) -> {
            Routine routine = cell.kernel.on(
                    gates, alike.stream().mapToInt(sweep -> sweep.band.lanes()).sum());
            run(routine, alike);
        });
    }

    private static void run(Routine routine, List<Sweep> sweeps) {
        int last = sweeps.stream()
                .mapToInt(sweep -> sweep.band.rows() + sweep.band.columns())
                .max()
                .orElse(0);
        for (int sum = 2; sum <= last; sum++) {
            for (Sweep sweep : sweeps) {
                sweep.queueAntiDiagonal(routine, sum);
            }
            routine.flush();
            for (Sweep sweep : sweeps) {
                sweep.collectAntiDiagonal(sum);
            }
        }
    }

    private void queueAntiDiagonal(Routine routine, int sum) {
        int top = band.firstRow(sum);
        int bottom = band.lastRow(sum);
        if (top <= bottom) {
            int lanes = bottom - top + 1;
            rows.cover(top, bottom);
            columns.cover(sum - bottom, sum - top);
            routine.queue(
                    lanes,
                    rows.symbols(top, lanes),
                    columns.symbols(sum - bottom, lanes),
                    rows.state(top, lanes),
                    columns.state(sum - bottom, lanes),
                    steps.at(0),
                    diagonals.from(sum - 2 * top),
                    gains == null ? steps.at(0) : gains.next(lanes));
        }
    }

    private void collectAntiDiagonal(int sum) {
        int top = band.firstRow(sum);
        int bottom = band.lastRow(sum);
        if (top > bottom) {
            return;
        }
        int twiceCornerRow = sum - (band.columns() - band.rows());
        if (twiceCornerRow % 2 == 0 && twiceCornerRow >= 2 * top && twiceCornerRow <= 2 * bottom) {
            corner.add(steps.at(twiceCornerRow / 2 - top), 1);
        }
        if (bottom == band.rows()) {
            lastRow.pass(columns.state(sum - bottom, 1), 1);
        }
        if (sum - top == band.columns()) {
            lastColumn.pass(rows.state(top, 1), 1);
        }
    }

    /** For a count: the gates of all cells. */
    static void countCells(Gates gates, Cell cell, Band band) {
        gates.count(cell.kernel.tally(band.cells(), band.antiDiagonals(), band.lanes()));
        if (cell.lookup != null) {
            Gains.countCells(gates, cell.lookup, band);
        }
    }

    /** For a count: all other gates of a run. */
    void countEdges() {
        if (band.cells() > 0) {
            rows.count();
            columns.count();
            if (gains != null) {
                gains.countSymbols();
            }
            corner.add(steps.at(0), Math.min(band.rows(), band.columns()));
            lastRow.pass(steps.at(0), band.cellsInLastRow());
            lastColumn.pass(steps.at(0), band.cellsInLastColumn());
        }
    }

    /** The windows on the rows and the columns, an anti-diagonal's steps, and the scores of the diagonals. */
    static long liveWires(Cell cell, Band band) {
        long perLane = cell.entrance(Role.PROPOSER).width()
                + cell.entrance(Role.RESPONDER).width()
                + 2L * cell.kernel.width(Cell.ROW_STATE)
                + cell.kernel.width(Cell.STEP);
        return perLane * band.lanes()
                + 2L * cell.localScore.width() * band.diagonals()
                + (cell.lookup == null ? 0 : Gains.liveWires(cell.lookup, band));
    }
}
