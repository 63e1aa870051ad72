package org.blindstrand.engine.compare.run;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.compare.metric.InputRecord;
import org.blindstrand.engine.compare.terms.Reveal;
import org.blindstrand.engine.mpc.gates.Tally;
import org.blindstrand.engine.mpc.run.Cost;
import org.blindstrand.engine.mpc.run.ResumableBackEnd;
import org.blindstrand.engine.mpc.run.Run;

/** Compares a tile's pairs in rounds. A round tries the next band of every pair that is still open, unless an earlier run stored it. */
public record PairsUnit(Grid grid, Tile tile, ResumableBackEnd backEnd, Cost least, Cost most) implements WorkUnit {
    /** The labels of records that enter once for a unit, or of the buckets that sets are merged in. */
    private static final long KEPT_HEAP = 32 << 20;

    /** The gates, with the strands of both parties' records on them. */
    private record Entered(
            ResumableBackEnd.SetUp setUp, List<List<InputRecord>> rows, List<List<InputRecord>> columns) {}

    public static PairsUnit of(Grid grid, Tile tile) {
        Pricer pricer = grid.pricer;
        ResumableBackEnd backEnd = pricer.backEnd;
        Tally entering = Tally.NOTHING;
        for (Role owner : Role.values()) {
            for (Map.Entry<Integer, Long> records :
                    grid.countLengths(tile, owner).entrySet()) {
                entering = entering.then(pricer.entering(owner, records.getKey()), records.getValue());
            }
        }
        Cost fixed = StoredShares.RESUMING_COST.plus(backEnd.setUpCost()).plus(backEnd.cost(entering));
        List<Grid.Alike> open = grid.alike(tile);
        Cost least = fixed.plus(costOf(grid, backEnd, open, 0));
        Cost most = fixed;
        for (int round = 0; !open.isEmpty(); round++) {
            most = most.plus(costOf(grid, backEnd, open, round));
            int tried = round + 1;
            open = open.stream().filter(some -> some.bands().size() > tried).toList();
        }
        return new PairsUnit(grid, tile, backEnd, least, most);
    }

    @Override
    public WorkUnit like(Tile other) {
        return new PairsUnit(grid, other, backEnd, least, most);
    }

    @Override
    public long wireHeap() {
        return KEPT_HEAP + grid.wireHeap(backEnd);
    }

    @Override
    public List<Long> run(Run run, PartyInput input, StoredShares stored, Widening onWidening) throws IOException {
        Reveal reveal = grid.circuit.terms().reveal();
        stored.resume();
        Entered entered = null;
        Map<Integer, Answer<Long>> settled = new TreeMap<>();
        List<Integer> open = tile.allPairs();
        for (int round = 0; !open.isEmpty(); round++) {
            List<Grid.Alike> pairs = open.stream()
                    .map(pair -> new Grid.Alike(grid.bands(tile, pair), 1))
                    .toList();
            if (round > 0) {
                Cost cost = costOf(grid, backEnd, pairs, round);
                long heap = cost.heap() + wireHeap(pairs, round) - least.heap() - wireHeap(pairs, 0);
                onWidening.begins(cost.bytes(), Math.max(0, heap));
            }
            if (!stored.hasRound(round)) {
                // A run that only sends stored shares again needs no new secrets.
                entered = entered == null ? enter(run, input) : entered;
                List<PairsCircuit.Case> cases = grid.cases(tile, open, round, entered.rows(), entered.columns());
                entered.setUp().gates().expect(tallyOf(pairs, round));
                stored.commit(
                        entered.setUp(), grid.circuit.answers(entered.setUp().gates(), cases));
            }
            List<Answer<Long>> answers = stored.openPairs(round, reveal);
            List<Integer> stillOpen = new ArrayList<>();
            for (int i = 0; i < answers.size(); i++) {
                if (grid.circuit.isSettled(
                        grid.bands(tile, open.get(i)).get(round).band(), answers.get(i))) {
                    settled.put(open.get(i), answers.get(i));
                } else {
                    stillOpen.add(open.get(i));
                }
            }
            open = stillOpen;
        }
        return Answer.flatten(settled.values());
    }

    private static Tally tallyOf(List<Grid.Alike> pairs, int round) {
        Tally all = Tally.NOTHING;
        for (Grid.Alike some : pairs) {
            all = all.beside(some.bands().get(round).tally(), some.pairs());
        }
        return all;
    }

    private static Cost costOf(Grid grid, ResumableBackEnd backEnd, List<Grid.Alike> pairs, int round) {
        long count = pairs.stream().mapToLong(Grid.Alike::pairs).sum();
        return backEnd.cost(tallyOf(pairs, round))
                .plus(StoredShares.ROUND_COST)
                .plus(StoredShares.openingCost(grid.circuit.terms().reveal(), count));
    }

    private long wireHeap(List<Grid.Alike> pairs, int round) {
        return grid.circuit.wireHeap(
                backEnd, pairs.stream().map(some -> some.bands().get(round).band()));
    }

    private Entered enter(Run run, PartyInput input) {
        ResumableBackEnd.SetUp setUp = backEnd.setUp(run);
        Function<Role, List<List<InputRecord>>> strands = owner -> grid
                .records(
                        tile,
                        owner,
                        i -> owner == run.role()
                                ? new InputRecord.Own(input.records().get(i), setUp.salt(), run.random())
                                : null)
                .stream()
                .map(record -> grid.circuit.enter(setUp.gates(), record))
                .toList();
        return new Entered(setUp, strands.apply(Role.PROPOSER), strands.apply(Role.RESPONDER));
    }
}
