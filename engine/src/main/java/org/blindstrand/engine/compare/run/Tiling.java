package org.blindstrand.engine.compare.run;

import java.util.ArrayList;
import java.util.List;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.compare.metric.SequenceCircuit;
import org.blindstrand.engine.compare.run.Tile.Span;

/** Cuts a comparison into units. Changing how is changing the protocol. */
final class Tiling {
    /** A smaller unit would spend a noticeable part of its time on its base transfers and its connection. */
    private static final long LEAST_BYTES = 1536L << 20;

    /** A fault costs a unit, so none is much larger unless a single pair is. */
    private static final long MOST_BYTES = 3L << 30;

    private static final int WANTED_UNITS = 16;
    private static final int MOST_PAIRS = 1024;

    private Tiling() {}

    /** Tiles are near to square, so that each record that enters serves many pairs. Choices come last. */
    static List<Tile> of(PairsCircuit circuit, int[] rowLengths, int[] columnLengths, long allBytes) {
        long perPair = Math.max(1, allBytes / rowLengths.length / columnLengths.length);
        int pairs = Math.clamp(Math.clamp(allBytes / WANTED_UNITS, LEAST_BYTES, MOST_BYTES) / perPair, 1, MOST_PAIRS);
        int square = (int) StrictMath.sqrt(pairs);
        int height =
                spans(circuit, Role.PROPOSER, rowLengths, square).getFirst().size();
        List<Span> columns = spans(circuit, Role.RESPONDER, columnLengths, pairs / height);
        int width = columns.stream().mapToInt(Span::size).max().orElseThrow();
        List<Span> rows = spans(circuit, Role.PROPOSER, rowLengths, pairs / width);
        List<Tile> tiles = new ArrayList<>();
        rows.forEach(row -> columns.forEach(column -> tiles.add(new Tile(row, column, false))));
        if (circuit.terms().reveal().nearest().isPresent()) {
            rows.forEach(row -> tiles.add(new Tile(row, new Span(0, columnLengths.length), true)));
        }
        return List.copyOf(tiles);
    }

    private static List<Span> spans(PairsCircuit circuit, Role role, int[] lengths, int mostRecords) {
        List<Span> spans = new ArrayList<>();
        int from = 0;
        long wires = 0;
        for (int record = 0; record < lengths.length; record++) {
            long more = circuit.metric().keptWires(circuit.encoding(), role, lengths[record]);
            if (record - from == mostRecords || wires + more > SequenceCircuit.MOST_KEPT_WIRES) {
                spans.add(new Span(from, record));
                from = record;
                wires = 0;
            }
            wires += more;
        }
        spans.add(new Span(from, lengths.length));
        return spans;
    }
}
