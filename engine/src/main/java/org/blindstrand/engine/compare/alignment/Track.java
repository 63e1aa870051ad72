package org.blindstrand.engine.compare.alignment;

import java.util.List;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.compare.metric.InputRecord;
import org.blindstrand.engine.mpc.circuit.Bus;
import org.blindstrand.engine.mpc.circuit.Features;
import org.blindstrand.engine.mpc.gates.Gates;
import org.jspecify.annotations.Nullable;

/**
 * The rows, or the columns, that the sweep is passing: their symbols' wires and their state. It is a window that slides
 * along the sequence, so memory follows the band's width. Columns lie in reverse, because along an anti-diagonal they
 * fall as the rows rise.
 */
final class Track {
    /**
     * How rows or columns start.
     *
     * @param first the difference along the matrix's border at index 1
     * @param further the difference along the border from index 2
     * @param last the last index that touches the border. Later ones start at the band's edge, where the missing
     *     neighbour enters as a real gap: a difference of 0.
     */
    record Border(int first, int further, int last) {}

    private final Gates gates;

    /** Null for a window on the symbols alone. */
    private final @Nullable Cell cell;

    private final InputRecord strand;
    private final Features.Entrance entrance;
    private final boolean reversed;
    private final Border border;
    private final int chunk;
    private final int capacity;
    private final Bus symbols;
    private final Bus state;

    /** The window holds the indexes from {@code start} to before {@code end}, counted from 1. */
    private int start = 1;

    private int end = 1;

    Track(Gates gates, Cell cell, InputRecord strand, boolean isColumns, Border border, int lanes) {
        this(gates, cell, cell.entrance(isColumns ? Role.RESPONDER : Role.PROPOSER), strand, isColumns, border, lanes);
    }

    private Track(
            Gates gates,
            @Nullable Cell cell,
            Features.Entrance entrance,
            InputRecord strand,
            boolean isColumns,
            Border border,
            int lanes) {
        this.gates = gates;
        this.cell = cell;
        this.strand = strand;
        this.entrance = entrance;
        this.reversed = isColumns;
        this.border = border;
        int stateWidth = cell == null ? 0 : cell.kernel.width(Cell.ROW_STATE);
        chunk = strand.chunk(entrance.width() + stateWidth);
        capacity = Math.min(strand.length(), lanes + chunk);
        symbols = new Bus(gates, entrance.width(), capacity);
        state = new Bus(gates, stateWidth, capacity);
    }

    static Track ofSymbols(Gates gates, Features.Entrance entrance, InputRecord strand, boolean isColumns, int lanes) {
        return new Track(gates, null, entrance, strand, isColumns, new Border(0, 0, 0), lanes);
    }

    /** Slides on until the window holds these indexes. */
    void cover(int first, int last) {
        while (end <= last) {
            int keepFrom = Math.min(first, end);
            int kept = end - keepFrom;
            int from = position(keepFrom, kept);
            start = keepFrom;
            symbols.at(from).copyTo(symbols.at(position(start, kept)), kept);
            state.at(from).copyTo(state.at(position(start, kept)), kept);
            enter(Math.min(chunk, strand.length() + 1 - end));
        }
    }

    /** The gates of covering all indexes. Every initial state takes as many. */
    void count() {
        gates.remembering(List.of(entrance, strand), () -> {
            gates.inChunks(
                    strand.length(),
                    chunk,
                    (first, count) -> strand.enter(gates, entrance, first, count, reversed, symbols.at(0)));
            setState(0, strand.length(), state.at(0));
            return strand;
        });
    }

    Bus.Slice symbols(int first, int count) {
        return symbols.at(position(first, count));
    }

    Bus.Slice state(int first, int count) {
        return state.at(position(first, count));
    }

    private void enter(int count) {
        strand.enter(gates, entrance, end - 1, count, reversed, symbols(end, count));
        int stop = end + count;
        initialise(Math.min(stop, 2), border.first());
        initialise(Math.min(stop, border.last() + 1), border.further());
        initialise(stop, 0);
    }

    private void initialise(int stop, int difference) {
        if (stop > end) {
            setState(difference, stop - end, state(end, stop - end));
            end = stop;
        }
    }

    private void setState(int difference, int count, Bus.Slice target) {
        if (cell != null) {
            cell.initialState(difference).run(gates, count, target);
        }
    }

    /** The lowest position of a run of indexes. */
    private int position(int first, int count) {
        return reversed ? capacity - (first - start) - count : first - start;
    }
}
