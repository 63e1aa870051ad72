package org.blindstrand.engine.mpc.circuit;

import java.util.stream.IntStream;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.mpc.gates.Gates;
import org.blindstrand.engine.mpc.gates.LookupGates;
import org.blindstrand.engine.mpc.gates.Wires;

/** A {@link PairTable} as {@link LookupGates} take it, with the form in which each party's symbols must enter. */
public final class TableLookup {
    private final LookupGates.Table table;
    private final Features.Entrance rows;
    private final Features.Entrance columns;

    public TableLookup(PairTable pairs) {
        table = new LookupGates.Table(pairs.codes(), pairs.planes());
        var unused = new KernelBuilder();
        var ofRow = new Features(unused, Abilities.LOOKED_UP, 0, pairs.symbols());
        var ofColumn = new Features(unused, Abilities.LOOKED_UP, 1, pairs.symbols());
        ofRow.known();
        IntStream.range(1, table.kinds()).forEach(kind -> ofColumn.bit(symbol -> pairs.kindOfColumn(symbol) == kind));
        rows = ofRow.entrance();
        columns = ofColumn.entrance();
    }

    public Features.Entrance entrance(Role owner) {
        return owner == Role.PROPOSER ? rows : columns;
    }

    /** The bits of an entry. */
    public int width() {
        return table.width();
    }

    /** Queues a look-up for so many consecutive symbols of both. */
    public void queue(Gates gates, Bus.Slice rowSymbols, Bus.Slice columnSymbols, int count) {
        int most = Math.min(count, Gates.LEAST_LANES);
        Bus known = new Bus(gates, 1, most);
        Bus kinds = new Bus(gates, columns.width(), most);
        Wires[] isOfKind =
                IntStream.range(0, kinds.width()).mapToObj(kinds::vector).toArray(Wires[]::new);
        gates.inChunks(count, Gates.LEAST_LANES, (first, lanes) -> {
            rowSymbols.bus().at(rowSymbols.index() + first).copyTo(known.at(0), lanes);
            columnSymbols.bus().at(columnSymbols.index() + first).copyTo(kinds.at(0), lanes);
            gates.lookups().queue(table, known.vector(0), isOfKind, lanes);
        });
    }

    /** Puts the entries of all that are queued into the target. */
    public void finish(Gates gates, int count, Bus.Slice target) {
        Wires entries = gates.allocate(count * width());
        gates.lookups().finish(table, count, entries);
        for (int bit = 0; bit < width(); bit++) {
            entries.copyTo(bit * count, target.bus().vector(bit), target.index(), count);
        }
    }
}
