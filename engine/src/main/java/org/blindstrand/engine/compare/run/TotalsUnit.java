package org.blindstrand.engine.compare.run;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.compare.terms.Reveal;
import org.blindstrand.engine.mpc.circuit.PackedNumbers;
import org.blindstrand.engine.mpc.gates.Tally;
import org.blindstrand.engine.mpc.run.Cost;
import org.blindstrand.engine.mpc.run.ResumableBackEnd;
import org.blindstrand.engine.mpc.run.Run;
import org.blindstrand.engine.mpc.run.Totals;

/**
 * Gets shares of a tile's totals from a method, and runs only the step from each pair's totals to its answer as a circuit.
 *
 * @param <R> a record, as the method takes it
 */
public final class TotalsUnit<R> implements WorkUnit {
    /** A group is as many pairs as fill the back end's lanes, within these bounds. Each group waits for the other party anew. */
    private static final int LEAST_GROUP = 1 << 12;

    private static final int MOST_GROUP = 1 << 21;

    /** A share's two halves on their way in, on wires and in registers, for each bit. */
    private static final int WIRES_PER_BIT = 6;

    private final Tile tile;
    private final Reveal reveal;
    private final ResumableBackEnd backEnd;
    private final Totals<R> totals;
    private final Function<PartyInput, List<R>> records;
    private final TotalsCircuit circuit;
    private final int group;
    private final Tally tally;
    private final Cost cost;

    private TotalsUnit(Grid grid, Tile tile, Totals<R> totals, Function<PartyInput, List<R>> records) {
        this.tile = tile;
        this.totals = totals;
        this.records = records;
        reveal = grid.terms().reveal();
        backEnd = grid.pricer.backEnd;
        circuit = new TotalsCircuit(grid.circuit.metric(), reveal, grid.sites(), totals.totals());
        long widest = Math.max(1, circuit.kernel().tally(1, 1, 1).widest());
        group = Math.clamp(backEnd.lanes() / widest, LEAST_GROUP, MOST_GROUP);
        tally = Tally.of(backEnd.lanes(), gates -> circuit.run(gates, Map.of(), tile.pairs(), group, (_, _, _) -> {}));
        cost = price();
    }

    private TotalsUnit(TotalsUnit<R> like, Tile tile) {
        this.tile = tile;
        reveal = like.reveal;
        backEnd = like.backEnd;
        totals = like.totals;
        records = like.records;
        circuit = like.circuit;
        group = like.group;
        tally = like.tally;
        cost = like.cost;
    }

    /** Throws {@link IllegalArgumentException} if the terms would reveal a total, or rank by it, where it is not exact. */
    public static <R> TotalsUnit<R> of(Grid grid, Tile tile, Totals<R> totals, Function<PartyInput, List<R>> records) {
        return new TotalsUnit<>(grid, tile, totals, records);
    }

    @Override
    public Tile tile() {
        return tile;
    }

    @Override
    public Cost least() {
        return cost;
    }

    @Override
    public WorkUnit like(Tile other) {
        return new TotalsUnit<>(this, other);
    }

    @Override
    public List<PackedNumbers> run(Run run, PartyInput input, StoredShares stored, Widening onWidening)
            throws IOException {
        if (stored.resume()) {
            return stored.result();
        }
        if (!stored.hasRound(0)) {
            List<PackedNumbers> outputs = circuit.room(tile.pairs());
            stored.commit(compute(run, input, outputs), outputs);
        }
        return Findings.toKeep(reveal, tile, stored.openPairs(0, reveal));
    }

    /** Returns the run's salt. The totals' shares and the back end's secrets are garbage by the time that the journal is written. */
    private byte[] compute(Run run, PartyInput input, List<PackedNumbers> outputs) {
        Map<Role, Totals.Shares> shares = Map.of(run.role(), totals.shares(run, records.apply(input)));
        ResumableBackEnd.SetUp setUp = backEnd.setUp(run);
        setUp.gates().expect(tally);
        circuit.run(setUp.gates(), shares, tile.pairs(), group, (wires, first, count) -> {
            for (int i = 0; i < outputs.size(); i++) {
                outputs.get(i).takeShares(setUp.gates(), wires.get(i), first, count);
            }
        });
        return setUp.salt();
    }

    private Cost price() {
        int pairs = tile.pairs();
        Cost gates = backEnd.cost(tally);
        Cost opening = StoredShares.openingCost(reveal, circuit.ranges(), pairs);
        double heapOfLane = Long.BYTES + WIRES_PER_BIT * backEnd.wireBytes() * tally.inputs(Role.PROPOSER) / pairs;
        long whileGatesRun = totals.sharesHeap()
                + backEnd.setUpCost().heap()
                + gates.heap()
                + (long) (heapOfLane * Math.min(pairs, group))
                + StoredShares.bytesOf(circuit.ranges(), pairs);
        return StoredShares.RESUMING_COST
                .plus(totals.cost())
                .plus(Cost.ofHeap(totals.cost().heap() + StoredShares.bytesOf(circuit.ranges(), pairs)))
                .plus(backEnd.setUpCost())
                .plus(gates)
                .plus(Cost.ofHeap(whileGatesRun))
                .plus(StoredShares.ROUND_COST)
                .plus(opening)
                .withSteps(
                        "packed-number",
                        (long) pairs * (circuit.entries() + circuit.ranges().size()));
    }
}
