package org.blindstrand.engine.compare.run;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.LongConsumer;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.compare.metric.InputRecord;
import org.blindstrand.engine.compare.terms.Reveal;
import org.blindstrand.engine.mpc.run.Cost;
import org.blindstrand.engine.mpc.run.ResumableBackEnd;
import org.blindstrand.engine.mpc.run.Run;

/** Compares a tile's pairs in rounds. A round tries the next band of every pair that is still open, unless an earlier run stored it. */
record PairsUnit(Grid grid, Tile tile, ResumableBackEnd backEnd, Cost least, Cost most) implements WorkUnit {
    /** The gates, with the strands of both parties' records on them. */
    private record Entered(
            ResumableBackEnd.SetUp setUp, List<List<InputRecord>> rows, List<List<InputRecord>> columns) {}

    /** @param entering what it costs to enter a record of that owner and length */
    static PairsUnit of(Grid grid, Tile tile, ResumableBackEnd backEnd, BiFunction<Role, Integer, Cost> entering) {
        Cost fixed = StoredShares.RESUMING_COST.plus(backEnd.setUpCost());
        for (Role owner : Role.values()) {
            for (int length : grid.lengths(tile, owner)) {
                fixed = fixed.plus(entering.apply(owner, length));
            }
        }
        Cost least = fixed;
        Cost most = fixed;
        int rounds = 0;
        for (int pair = 0; pair < tile.pairs(); pair++) {
            List<PricedBand> bands = grid.bands(tile, pair);
            least = least.plus(bands.getFirst().cost());
            most = bands.stream().map(PricedBand::cost).reduce(most, Cost::plus);
            rounds = Math.max(rounds, bands.size());
        }
        return new PairsUnit(
                grid,
                tile,
                backEnd,
                least.plus(StoredShares.ROUND_COST),
                most.plus(StoredShares.ROUND_COST.times(rounds)));
    }

    @Override
    public List<Long> run(Run run, PartyInput input, StoredShares stored, Widening onWidening) throws IOException {
        Reveal reveal = grid.circuit.terms().reveal();
        stored.resume();
        Entered entered = null;
        Map<Integer, Answer<Long>> settled = new TreeMap<>();
        List<Integer> open = tile.allPairs();
        for (int round = 0; !open.isEmpty(); round++) {
            if (round > 0) {
                onWidening.begins(bytesOf(open, round), Math.max(0, heapOf(open, round) - heapOf(open, 0)));
            }
            if (!stored.hasRound(round)) {
                // A run that only sends stored shares again needs no new secrets.
                entered = entered == null ? enter(run, input) : entered;
                List<PairsCircuit.Case> cases = grid.cases(tile, open, round, entered.rows(), entered.columns());
                stored.commit(
                        entered.setUp(), grid.circuit.answers(entered.setUp().gates(), cases));
            }
            // Scores to choose the nearest from are never opened.
            List<Answer<Long>> answers = reveal.nearest().isPresent() ? List.of() : stored.open(round, reveal);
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

    private long bytesOf(List<Integer> pairs, int round) {
        return pairs.stream()
                .map(pair -> grid.bands(tile, pair).get(round).cost())
                .reduce(StoredShares.ROUND_COST, Cost::plus)
                .bytes();
    }

    private long heapOf(List<Integer> pairs, int round) {
        return grid.wireHeap(pairs.stream().map(pair -> grid.bands(tile, pair).get(round).band()));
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
