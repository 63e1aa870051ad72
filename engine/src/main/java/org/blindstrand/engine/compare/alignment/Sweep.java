package org.blindstrand.engine.compare.alignment;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.blindstrand.engine.compare.metric.Band;
import org.blindstrand.engine.compare.metric.Pair;
import org.blindstrand.engine.mpc.circuit.Bus;
import org.blindstrand.engine.mpc.circuit.Range;
import org.blindstrand.engine.mpc.circuit.Routine;
import org.blindstrand.engine.mpc.gates.Gates;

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
        steps = new Bus(gates, cell.kernel.width(Cell.STEP), band.lanes());
        corner = new StepTotal(gates, cell, local ? Range.of(0) : cell.step);
        lastRow = new EdgeScan(gates, scores, cell, ends.freeInsertions() && !local ? band.cellsInLastRow() : 0);
        lastColumn = new EdgeScan(gates, scores, cell, ends.freeDeletions() && !local ? band.cellsInLastColumn() : 0);
        diagonals = new Diagonals(gates, cell.localScore, band);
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
            gates.runOrCount(() -> run(routine, alike), () -> alike.forEach(sweep -> sweep.count(routine)));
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
            queueCells(routine, lanes, lanes, top, sum - bottom, diagonals.from(sum - 2 * top));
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

    /** The same gates in bulk. Their order does not matter to a count, and a genome is priced at once. */
    private void count(Routine routine) {
        rows.cover(band.rows(), band.rows());
        columns.cover(band.columns(), band.columns());
        queueCells(routine, band.cells(), 1, band.rows(), band.columns(), diagonals.from(0));
        routine.flush();
        corner.add(steps.at(0), Math.min(band.rows(), band.columns()));
        lastRow.pass(columns.state(band.columns(), 1), band.cellsInLastRow());
        lastColumn.pass(rows.state(band.rows(), 1), band.cellsInLastColumn());
    }

    private void queueCells(Routine routine, long cells, int span, int top, int left, Bus.Slice diagonalState) {
        routine.queue(
                cells,
                rows.symbols(top, span),
                columns.symbols(left, span),
                rows.state(top, span),
                columns.state(left, span),
                steps.at(0),
                diagonalState);
    }
}
