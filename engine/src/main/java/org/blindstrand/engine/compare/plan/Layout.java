package org.blindstrand.engine.compare.plan;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.blindstrand.engine.Assumption;
import org.blindstrand.engine.InvalidInputException;
import org.blindstrand.engine.Plan;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.compare.run.Grid;
import org.blindstrand.engine.compare.run.NearestUnit;
import org.blindstrand.engine.compare.run.PairsCircuit;
import org.blindstrand.engine.compare.run.Pricer;
import org.blindstrand.engine.compare.run.StoredShares;
import org.blindstrand.engine.compare.run.Tile;
import org.blindstrand.engine.compare.run.WorkUnit;
import org.blindstrand.engine.compare.terms.ParsedTerms;
import org.blindstrand.engine.mpc.crypto.Sha256;
import org.blindstrand.engine.mpc.run.Cost;
import org.blindstrand.engine.mpc.run.Runner;
import org.jspecify.annotations.Nullable;

/** The inside of a {@link Plan}: its units and their cost. Both parties work it out alike, from the terms, the lengths and the spec. */
public final class Layout {
    /** The greeting and the farewell of a unit. */
    private static final Cost FRAME_COST =
            Cost.exchanged(Integer.BYTES + Sha256.BYTES).plus(StoredShares.FINISHING_COST);

    private static final long BUFFER_HEAP = 8 << 20;
    private static final long HEAP_FOR_PAIRS_IN_STEP = 16 << 20;

    private final Variant variant;
    private final Grid grid;
    private final TileSize tileSize;
    private final List<WorkUnit> units;
    private final Cost least;
    private final Cost most;
    private byte @Nullable [] digest;

    private Layout(ParsedTerms terms, Variant variant, int[] rows, int[] columns, Function<Grid, TileSize> size) {
        this.variant = variant;
        try {
            var circuit = new PairsCircuit(terms, variant.abilities());
            grid = new Grid(new Pricer(circuit, variant.backEnd(), variant.widens()), rows, columns);
            tileSize = size.apply(grid);
            units = unitsOf(grid, variant, Tiling.cut(grid, variant, tileSize));
            least = units.stream().map(WorkUnit::least).reduce(FRAME_COST.times(units.size()), Cost::plus);
            most = units.stream().map(WorkUnit::most).reduce(FRAME_COST.times(units.size()), Cost::plus);
        } catch (ArithmeticException e) {
            throw new InvalidInputException(
                    "records this long would take more bytes than can be counted",
                    null,
                    "These records are too long to compare in full. Set a threshold, or pick shorter regions.");
        }
    }

    /** In the tiles that suit the variant and that much heap. */
    public static Layout fitted(ParsedTerms terms, Variant variant, int[] rows, int[] columns, long heapBytes) {
        return new Layout(terms, variant, rows, columns, grid -> variant.tileSize(grid, heapBytes));
    }

    /** In tiles of the size that a spec names. */
    public static Layout cut(ParsedTerms terms, Variant variant, int[] rows, int[] columns, TileSize size) {
        return new Layout(terms, variant, rows, columns, _ -> size);
    }

    public Variant variant() {
        return variant;
    }

    public TileSize tileSize() {
        return tileSize;
    }

    public List<WorkUnit> units() {
        return units;
    }

    /** If every pair's first band succeeds. */
    public Cost least() {
        return least;
    }

    public long leastBytes(int unit) {
        return units.get(unit).least().plus(FRAME_COST).bytes();
    }

    /** If every band fails. */
    public Cost most() {
        return most;
    }

    public long resultBits() {
        return grid.resultBits();
    }

    public int[] lengths(Role owner) {
        return grid.lengths(owner);
    }

    public int[] lengths(int unit, Role owner) {
        return grid.lengths(units.get(unit).tile(), owner);
    }

    /** About the most heap that one unit takes, as long as each pair's first band succeeds. */
    public long heapBytes(Role role) {
        long records = units.stream()
                .mapToLong(unit -> grid.countLengths(unit.tile(), role).entrySet().stream()
                        .mapToLong(alike -> alike.getValue() * variant.recordHeap(grid, alike.getKey()))
                        .sum())
                .max()
                .orElseThrow();
        return BUFFER_HEAP
                + (grid.pairs() == 1 ? 0 : HEAP_FOR_PAIRS_IN_STEP)
                + least.heap()
                + units.getFirst().wireHeap()
                + records;
    }

    /** A hash of all that the two parties must have alike. */
    public synchronized byte[] digest() {
        if (digest == null) {
            Stream<String> chosen = Stream.of(
                    grid.terms().canonical(),
                    variant.name(),
                    tileSize.rows() + " x " + tileSize.columns(),
                    Arrays.toString(lengths(Role.PROPOSER)),
                    Arrays.toString(lengths(Role.RESPONDER)),
                    grid.describeBands());
            digest = Sha256.of(
                    "blindstrand layout " + Plan.PROTOCOL_VERSION,
                    Stream.concat(chosen, units.stream().map(Layout::describe))
                            .map(part -> part.getBytes(StandardCharsets.UTF_8))
                            .toArray(byte[][]::new));
        }
        return digest.clone();
    }

    /** What both parties send first. */
    public List<Runner.Greeting> greetings(int unit) {
        return List.of(
                new Runner.Greeting(
                        ByteBuffer.allocate(Integer.BYTES)
                                .putInt(Plan.PROTOCOL_VERSION)
                                .array(),
                        "the other side speaks another version of the protocol"),
                new Runner.Greeting(
                        Sha256.of("blindstrand unit " + unit, digest()),
                        "the other side has other terms or lengths, or another plan"));
    }

    private static String describe(WorkUnit unit) {
        Tile tile = unit.tile();
        return Arrays.toString(new long[] {
            tile.rows().from(),
            tile.rows().to(),
            tile.columns().from(),
            tile.columns().to(),
            unit.least().bytes(),
            unit.most().bytes()
        });
    }

    private static List<WorkUnit> unitsOf(Grid grid, Variant variant, List<Tile> tiles) {

        // A large grid has thousands of tiles, most of them with the same lengths.
        Map<List<?>, WorkUnit> priced = new HashMap<>();
        List<WorkUnit> units = new ArrayList<>();
        for (Tile tile : tiles.stream().filter(tile -> !tile.selects()).toList()) {

            List<?> lengths = List.of(grid.countLengths(tile, Role.PROPOSER), grid.countLengths(tile, Role.RESPONDER));
            units.add(priced.computeIfAbsent(lengths, _ -> variant.unit(grid, tile))
                    .like(tile));
        }
        List<Tile> choices = tiles.subList(units.size(), tiles.size());
        boolean silent = variant.assumptions().contains(Assumption.LPN);
        units.addAll(NearestUnit.of(grid, choices, tiles.subList(0, units.size()), silent));
        return List.copyOf(units);
    }
}
