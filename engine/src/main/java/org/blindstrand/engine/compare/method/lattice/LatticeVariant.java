package org.blindstrand.engine.compare.method.lattice;

import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import org.blindstrand.engine.Assumption;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.compare.plan.TileSize;
import org.blindstrand.engine.compare.plan.Variant;
import org.blindstrand.engine.compare.run.Grid;
import org.blindstrand.engine.compare.run.PartyInput;
import org.blindstrand.engine.compare.run.Tile;
import org.blindstrand.engine.compare.run.TotalsUnit;
import org.blindstrand.engine.compare.run.WorkUnit;
import org.blindstrand.engine.compare.terms.ParsedTerms;
import org.blindstrand.engine.mpc.circuit.Abilities;
import org.blindstrand.engine.mpc.circuit.PairTable;
import org.blindstrand.engine.mpc.garbling.Garbling;
import org.blindstrand.engine.mpc.lattice.LatticeSums;
import org.blindstrand.engine.mpc.lattice.SparseRecord;
import org.blindstrand.engine.mpc.lattice.Summands;
import org.blindstrand.engine.mpc.run.ResumableBackEnd;
import org.blindstrand.engine.mpc.run.Totals;
import org.blindstrand.engine.mpc.sharing.Sharing;

/**
 * The lattice method on some terms. In each tile, the side with fewer records encrypts.
 *
 * @param shared whether the circuit is shared, which takes few bytes for each pair, or garbled, which takes few to set up
 * @param blocks in how many ways an allele is hashed, if the records are profiles
 */
record LatticeVariant(ParsedTerms terms, boolean shared, OptionalInt blocks) implements Variant {
    private static final int MOST_PAIRS = 1 << 24;

    /** A fault costs a unit, and a unit of so many pairs takes about a minute. */
    private static final int USUAL_PAIRS = 12_500_000;

    /** What a unit holds beside its totals and records, and what the circuit holds for each pair. */
    private static final long OTHER_HEAP = 32 << 20;

    private static final int CIRCUIT_HEAP_PER_PAIR = 20;

    @Override
    public String name() {
        return (shared ? "shared circuit" : "garbled circuit")
                + (blocks.isEmpty() ? "" : ", " + blocks.getAsInt() + " hashes");
    }

    @Override
    public ResumableBackEnd backEnd() {
        return shared ? new Sharing() : new Garbling();
    }

    @Override
    public Abilities abilities() {
        return shared ? Abilities.SHARED : Abilities.BINARY;
    }

    @Override
    public Set<Assumption> assumptions() {
        return shared ? Set.of(Assumption.RING_LWE, Assumption.LPN) : Set.of(Assumption.RING_LWE);
    }

    @Override
    public boolean takesDifferences() {
        return terms.maxDifferences().isPresent();
    }

    @Override
    public int mostPairs(Grid grid) {
        return MOST_PAIRS;
    }

    @Override
    public long recordHeap(Grid grid, int length) {
        return takesDifferences()
                ? SparseRecord.heap(length, terms.maxDifferences().orElseThrow())
                : (long) length * (blocks.isPresent() ? Long.BYTES : 1);
    }

    /** The tile's size alone bounds its records. */
    @Override
    public double load(Grid grid, Role owner, int length) {
        return 0;
    }

    /** Each further tile sends one side's records again, so it takes the cheapest even cut whose tiles fit. */
    @Override
    public TileSize tileSize(Grid grid, long heapBytes) {
        int rows = grid.all().rows().size();
        int columns = grid.all().columns().size();
        var best = new TileSize(1, 1);
        double leastBytes = Double.MAX_VALUE;
        for (int down = 1; down < 2 * rows; down = further(down)) {
            int height = Math.ceilDiv(rows, down);
            for (int across = 1; across < 2 * columns; across = further(across)) {
                int width = Math.ceilDiv(columns, across);
                if ((long) height * width <= USUAL_PAIRS && heap(grid, height, width) <= heapBytes) {
                    double bytes = (double) down
                            * across
                            * totals(grid, height, width).cost().bytes();
                    best = bytes < leastBytes ? new TileSize(height, width) : best;
                    leastBytes = Math.min(bytes, leastBytes);
                    break;
                }
            }
        }
        return best;
    }

    @Override
    public WorkUnit unit(Grid grid, Tile tile) {
        int rows = tile.rows().size();
        int columns = tile.columns().size();
        return takesDifferences()
                ? TotalsUnit.of(grid, tile, sparse(grid, rows, columns), PartyInput::genomes)
                : TotalsUnit.of(grid, tile, dense(grid, rows, columns), PartyInput::records);
    }

    private static int further(int parts) {
        return parts + 1 + parts / 8;
    }

    private long heap(Grid grid, int rows, int columns) {
        Totals<?> totals = totals(grid, rows, columns);
        long circuit = totals.sharesHeap() + (long) rows * columns * CIRCUIT_HEAP_PER_PAIR;
        return OTHER_HEAP
                + Math.max(totals.cost().heap(), circuit)
                + Math.max(rows, columns) * recordHeap(grid, grid.sites());
    }

    private Totals<?> totals(Grid grid, int rows, int columns) {
        return takesDifferences() ? sparse(grid, rows, columns) : dense(grid, rows, columns);
    }

    private Totals<SparseRecord> sparse(Grid grid, int rows, int columns) {
        return sums(
                grid,
                Summands.sparse(
                        tables(),
                        grid.sites(),
                        terms.symbols().basesAndUnknown(),
                        terms.maxDifferences().orElseThrow()),
                rows,
                columns);
    }

    private Totals<byte[]> dense(Grid grid, int rows, int columns) {
        int sites = grid.sites();
        if (blocks.isEmpty()) {
            return sums(grid, Summands.dense(tables(), sites), rows, columns);
        }
        long threshold = Math.min(sites, -terms.reveal().threshold(sites, sites).orElseThrow());

        return sums(
                grid,
                Summands.alleles(
                        sites,
                        (int) threshold,
                        blocks.getAsInt(),
                        terms.reveal().needsSites()),
                rows,
                columns);
    }

    /** No metric has more than four totals for a pair. */
    private static <R> Totals<R> sums(Grid grid, Summands<R> summands, int rows, int columns) {
        return new LatticeSums<>(
                summands, rows, columns, rows <= columns ? Role.PROPOSER : Role.RESPONDER, 4 * grid.pairs());
    }

    private List<PairTable> tables() {
        return terms.circuit().sums().orElseThrow().tables();
    }
}
