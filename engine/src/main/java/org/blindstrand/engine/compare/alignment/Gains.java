package org.blindstrand.engine.compare.alignment;

import org.blindstrand.engine.Role;
import org.blindstrand.engine.compare.metric.Band;
import org.blindstrand.engine.compare.metric.Pair;
import org.blindstrand.engine.mpc.circuit.Bus;
import org.blindstrand.engine.mpc.circuit.TableLookup;
import org.blindstrand.engine.mpc.gates.Gates;

/** Looks up the gains of a band's cells by transfers. Each batch takes a round trip, so it runs far ahead of the {@link Sweep}, in the same order. */
final class Gains {
    /** The wires of one batch. Their cells' gates take seconds on a slow link. */
    private static final int BATCH_WIRES = 1 << 18;

    private final Gates gates;
    private final TableLookup lookup;
    private final Band band;
    private final Track rows;
    private final Track columns;
    private final int batch;
    private final Bus ready;

    // The part of the bus that the sweep has yet to take.
    private int from;
    private int to;

    // The next cell to look up, and how many are left.
    private int sum = 2;
    private int row = 1;
    private long left;

    Gains(Gates gates, TableLookup lookup, Pair pair) {
        this.gates = gates;
        this.lookup = lookup;
        band = pair.band();
        rows = Track.ofSymbols(gates, lookup.entrance(Role.PROPOSER), pair.rows(), false, band.lanes());
        columns = Track.ofSymbols(gates, lookup.entrance(Role.RESPONDER), pair.columns(), true, band.lanes());
        batch = batchOf(lookup);
        left = band.cells();
        ready = new Bus(gates, lookup.width(), (int) Math.min(left, (long) batch + band.lanes()));
    }

    static long liveWires(TableLookup lookup, Band band) {
        return 2L * BATCH_WIRES
                + (long) band.lanes() * (1 + lookup.entrance(Role.RESPONDER).width() + lookup.width());
    }

    /** For a count: the look-ups of all cells. */
    static void countCells(Gates gates, TableLookup lookup, Band band) {
        int batch = batchOf(lookup);
        Bus.Slice any = new Bus(gates, lookup.width(), 0).at(0);
        gates.repeat(band.cells() / batch, () -> lookup.finish(gates, batch, any));
        lookup.finish(gates, (int) (band.cells() % batch), any);
    }

    /** For a count: the gates that enter the symbols. */
    void countSymbols() {
        rows.count();
        columns.count();
    }

    /** The gains of the next cells. They stand until the next call. */
    Bus.Slice next(int cells) {
        while (to - from < cells) {
            ready.at(from).copyTo(ready.at(0), to - from);
            to -= from;
            from = 0;
            int count = (int) Math.min(batch, left);
            queue(count);
            lookup.finish(gates, count, ready.at(to));
            to += count;
            left -= count;
        }
        from += cells;
        return ready.at(from - cells);
    }

    private void queue(int cells) {
        for (int queued = 0; queued < cells; ) {
            while (row > band.lastRow(sum)) {
                row = band.firstRow(++sum);
            }
            int top = band.firstRow(sum);
            int bottom = band.lastRow(sum);
            rows.cover(top, bottom);
            columns.cover(sum - bottom, sum - top);
            int count = Math.min(cells - queued, bottom - row + 1);
            lookup.queue(gates, rows.symbols(row, count), columns.symbols(sum - row - count + 1, count), count);
            row += count;
            queued += count;
        }
    }

    private static int batchOf(TableLookup lookup) {
        return BATCH_WIRES / Math.max(1, lookup.width());
    }
}
