package org.blindstrand.engine.compare.run;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.compare.metric.Band;
import org.blindstrand.engine.compare.metric.Score;
import org.blindstrand.engine.mpc.circuit.Bus;
import org.blindstrand.engine.mpc.circuit.Range;
import org.blindstrand.engine.mpc.circuit.Scalar;
import org.blindstrand.engine.mpc.circuit.Word;
import org.blindstrand.engine.mpc.gates.Gates;
import org.blindstrand.engine.mpc.gates.Tally;
import org.blindstrand.engine.mpc.run.Cost;
import org.blindstrand.engine.mpc.run.ResumableBackEnd;
import org.blindstrand.engine.mpc.run.Run;
import org.blindstrand.engine.mpc.run.Totals;

/** Gets shares of a tile's totals from a method, and runs only the step from each pair's totals to its answer as a circuit. */
public record TotalsUnit(PairsCircuit circuit, Tile tile, int sites, Totals sums, ResumableBackEnd backEnd, Cost least)
        implements WorkUnit {
    /** So many pairs' totals are in the circuit at a time. */
    private static final int GROUP = 2048;

    public static TotalsUnit of(Grid grid, Tile tile, Totals sums) {
        PairsCircuit circuit = grid.circuit;
        int sites = grid.length(Role.PROPOSER, 0);
        ResumableBackEnd backEnd = grid.pricer.backEnd;
        Tally tally = Tally.of(gates -> gates.inChunks(
                tile.pairs(), GROUP, (first, count) -> answer(gates, circuit, sites, sums, Map.of(), first, count)));
        Cost cost = StoredShares.RESUMING_COST
                .plus(backEnd.setUpCost())
                .plus(sums.cost())
                .plus(backEnd.cost(tally))
                .plus(StoredShares.ROUND_COST)
                .plus(StoredShares.openingCost(circuit.terms().reveal(), tile.pairs()));
        return new TotalsUnit(circuit, tile, sites, sums, backEnd, cost);
    }

    @Override
    public WorkUnit like(Tile other) {
        return new TotalsUnit(circuit, other, sites, sums, backEnd, least);
    }

    @Override
    public List<Long> run(Run run, PartyInput input, StoredShares stored, Widening onWidening) throws IOException {
        stored.resume();
        if (!stored.hasRound(0)) {
            ResumableBackEnd.SetUp setUp = backEnd.setUp(run);
            Map<Role, long[][]> shares = Map.of(run.role(), sums.shares(run, setUp.salt(), input.records()));
            List<Answer<Scalar>> answers = new ArrayList<>();
            setUp.gates().inChunks(tile.pairs(), GROUP, (first, count) -> {
                Answer<Scalar> group = answer(setUp.gates(), circuit, sites, sums, shares, first, count);
                IntStream.range(0, count).forEach(lane -> answers.add(group.map(output -> output.lane(lane))));
            });
            stored.commit(setUp, answers);
        }
        return Answer.flatten(stored.openPairs(0, circuit.terms().reveal()));
    }

    /** With a lane for each pair. Each party passes only its own shares. */
    private static Answer<Scalar> answer(
            Gates gates,
            PairsCircuit circuit,
            int sites,
            Totals sums,
            Map<Role, long[][]> shares,
            int first,
            int count) {
        List<Scalar> totals = new ArrayList<>();
        for (Range range : sums.ranges()) {
            List<Scalar> halves = new ArrayList<>();
            for (Role owner : Role.values()) {
                long[][] own = shares.get(owner);
                long[] words = own == null ? null : Arrays.copyOfRange(own[totals.size()], first, first + count);
                halves.add(new Scalar(
                        Bus.inputWords(gates, owner, words, range.width(), count)
                                .at(0),
                        Range.unsigned(range.width()),
                        count));
            }
            totals.add(Scalar.compute(gates, halves, (words, half) -> {
                Word sum = words.add(half.getFirst(), half.getLast());
                return new Word(range, sum::bit);
            }));
        }
        Score score = circuit.metric().sums().orElseThrow().score(gates, totals);
        return circuit.answer(gates, Band.full(sites, sites), List.of(score));
    }
}
