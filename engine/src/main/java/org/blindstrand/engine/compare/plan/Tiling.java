package org.blindstrand.engine.compare.plan;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import org.blindstrand.engine.Assumption;
import org.blindstrand.engine.InvalidInputException;
import org.blindstrand.engine.Revealed;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.compare.run.Grid;
import org.blindstrand.engine.compare.run.NearestUnit;
import org.blindstrand.engine.compare.run.Tile;
import org.blindstrand.engine.compare.run.Tile.Span;
import org.blindstrand.engine.compare.terms.ParsedTerms;

/** Suggests a size of tile, and cuts a comparison into tiles of a given size. Only the cutting is part of the protocol. */
public final class Tiling {
    /** A smaller unit would spend a noticeable part of its time on its base transfers and its connection. */
    private static final long LEAST_BYTES = 1536L << 20;

    /** A fault costs a unit, so none is much larger unless a single pair is. */
    private static final long MOST_BYTES = 3L << 30;

    private static final int WANTED_UNITS = 16;
    private static final int MOST_UNITS = 2 * ParsedTerms.MOST_PAIRS_AT_ONCE;

    private Tiling() {}

    /** How many pairs give a unit a good number of bytes. */
    static int pairsByBytes(Grid grid) {
        long allBytes = grid.widestBytes();
        long perPair = Math.max(1, allBytes / grid.pairs());
        return Math.clamp(Math.clamp(allBytes / WANTED_UNITS, LEAST_BYTES, MOST_BYTES) / perPair, 1, Integer.MAX_VALUE);
    }

    /** Tiles of up to so many pairs. They are near to square, so that each record that enters serves many pairs. */
    public static TileSize nearSquare(Grid grid, Variant variant, int pairs) {
        Role among = grid.terms().reveal().among();

        int firstHeight = spans(grid, variant, among.other(), (int) Math.sqrt(pairs))
                .getFirst()
                .size();
        int width = widest(spans(grid, variant, among, pairs / firstHeight));
        int height = widest(spans(grid, variant, among.other(), pairs / width));
        return among == Role.RESPONDER ? new TileSize(height, width) : new TileSize(width, height);
    }

    /** The tiles, and after them those that choose the nearest. The size may be the other party's choice. */
    static List<Tile> cut(Grid grid, Variant variant, TileSize size) {
        Role among = grid.terms().reveal().among();
        int height = among == Role.RESPONDER ? size.rows() : size.columns();
        int width = among == Role.RESPONDER ? size.columns() : size.rows();
        if ((long) height * width > variant.mostPairs(grid)) {
            throw new InvalidInputException(
                    "plan.tileRows and plan.tileColumns make a unit of too many pairs", "plan.tileRows", null);
        }
        List<Span> down = spans(grid, variant, among.other(), height);
        List<Span> across = spans(grid, variant, among, width);
        if (grid.terms().isWhole() && down.size() + across.size() > 2) {
            throw new InvalidInputException(
                    "plan.tileRows and plan.tileColumns cut a run that must be whole", "plan.tileRows", null);
        }
        List<Tile> choices = selects(grid) ? choices(grid, variant) : List.of();
        if ((long) down.size() * across.size() + choices.size() > MOST_UNITS) {
            throw new InvalidInputException(
                    "so many long records would take more than " + MOST_UNITS + " units; compare fewer at a time",
                    null,
                    "These are too many long records for one comparison. Compare fewer at a time.");
        }
        List<Tile> tiles = new ArrayList<>();
        down.forEach(one -> across.forEach(other -> tiles.add(tile(one, among, other, false))));
        tiles.addAll(choices);
        return List.copyOf(tiles);
    }

    /** A whole run chooses the nearest within its one circuit. */
    private static boolean selects(Grid grid) {
        return grid.terms().reveal().what() == Revealed.NEAREST && !grid.terms().isWhole();
    }

    /** Each has all the candidates, for an even share of the other side's records. */
    private static List<Tile> choices(Grid grid, Variant variant) {
        Role among = grid.terms().reveal().among();
        Span candidates = grid.all().span(among);
        long choosers = grid.all().span(among.other()).size();
        int mostPairs = NearestUnit.mostPairs(variant.assumptions().contains(Assumption.LPN));
        long units = Math.ceilDiv(choosers, Math.max(1, mostPairs / candidates.size()));
        return LongStream.range(0, units)
                .mapToObj(unit -> new Span((int) (unit * choosers / units), (int) ((unit + 1) * choosers / units)))
                .map(some -> tile(some, among, candidates, true))
                .toList();
    }

    private static int widest(List<Span> spans) {
        return spans.stream().mapToInt(Span::size).max().orElseThrow();
    }

    private static Tile tile(Span one, Role owner, Span owners, boolean selects) {
        return owner == Role.RESPONDER ? new Tile(one, owners, selects) : new Tile(owners, one, selects);
    }

    private static List<Span> spans(Grid grid, Variant variant, Role role, int mostRecords) {
        int[] lengths = grid.lengths(role);
        List<Span> spans = new ArrayList<>();
        int from = 0;
        double load = 0;
        for (int record = 0; record < lengths.length; record++) {
            double more = variant.load(grid, role, lengths[record]);
            if (record - from == mostRecords || (record > from && load + more > 1)) {
                spans.add(new Span(from, record));
                from = record;
                load = 0;
            }
            load += more;
        }
        spans.add(new Span(from, lengths.length));
        return spans;
    }
}
