package org.blindstrand.engine.compare.run;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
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
public record TotalsUnit<R>(
        PairsCircuit circuit,
        Tile tile,
        int sites,
        Totals<R> sums,
        Function<PartyInput, List<R>> records,
        ResumableBackEnd backEnd,
        Cost least)
        implements WorkUnit {
    /** So many pairs' totals are in the circuit at a time. */
    private static final int GROUP = 2048;

    public static <R> TotalsUnit<R> of(Grid grid, Tile tile, Totals<R> sums, Function<PartyInput, List<R>> records) {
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
        return new TotalsUnit<>(circuit, tile, sites, sums, records, backEnd, cost);
    }

    @Override
    public WorkUnit like(Tile other) {
        return new TotalsUnit<>(circuit, other, sites, sums, records, backEnd, least);
    }

    @Override
    public List<Long> run(Run run, PartyInput input, StoredShares stored, Widening onWidening) throws IOException {
        stored.resume();
        if (!stored.hasRound(0)) {
            Map<Role, Totals.Shares> shares = Map.of(run.role(), sums.shares(run, records.apply(input)));
            ResumableBackEnd.SetUp setUp = backEnd.setUp(run);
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
            Totals<?> sums,
            Map<Role, Totals.Shares> shares,
            int first,
            int count) {
        List<Scalar> totals = new ArrayList<>();
        for (Totals.Total total : sums.totals()) {
            List<Scalar> halves = new ArrayList<>();
            for (Role owner : Role.values()) {
                Totals.Shares own = shares.get(owner);
                long[] words = own == null ? null : own.of(totals.size(), first, count);
                halves.add(new Scalar(
                        Bus.inputWords(gates, owner, words, total.shareBits(), count)
                                .at(0),
                        Range.unsigned(total.shareBits()),
                        count));
            }
            totals.add(Scalar.compute(gates, halves, (words, half) -> {
                Word sum = words.add(half.getFirst(), half.getLast());
                return new Word(total.range(), bit -> sum.bit(total.droppedBits() + bit));
            }));
        }
        Score score = circuit.metric().sums().orElseThrow().score(gates, totals);
        return circuit.answer(gates, Band.full(sites, sites), List.of(score));
    }
}
