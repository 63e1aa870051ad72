package org.blindstrand.engine.compare.run;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.blindstrand.engine.Revealed;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.compare.metric.InputRecord;
import org.blindstrand.engine.compare.terms.Reveal;
import org.blindstrand.engine.mpc.circuit.PackedNumbers;
import org.blindstrand.engine.mpc.circuit.Range;
import org.blindstrand.engine.mpc.circuit.Scalar;
import org.blindstrand.engine.mpc.gates.SharedGates;
import org.blindstrand.engine.mpc.gates.Tally;
import org.blindstrand.engine.mpc.run.Cost;
import org.blindstrand.engine.mpc.run.ResumableBackEnd;
import org.blindstrand.engine.mpc.run.Run;

/**
 * Compares a tile's pairs in rounds. A round tries the next band of every pair that is still open, unless an earlier run stored it.
 *
 * @param outputs for each output, a range that holds it for every pair and band
 */
public record PairsUnit(Grid grid, Tile tile, ResumableBackEnd backEnd, List<Range> outputs, Cost least, Cost most)
        implements WorkUnit {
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
        List<Range> outputs = open.stream()
                .flatMap(some -> some.bands().stream())
                .map(PricedBand::outputs)
                .reduce((some, others) -> IntStream.range(0, some.size())
                        .mapToObj(i -> some.get(i).hull(others.get(i)))
                        .toList())
                .orElseThrow();
        Cost least = fixed.plus(costOf(grid, backEnd, outputs, open, 0));
        Cost most = fixed;
        for (int round = 0; !open.isEmpty(); round++) {
            most = most.plus(costOf(grid, backEnd, outputs, open, round));
            int tried = round + 1;
            open = open.stream().filter(some -> some.bands().size() > tried).toList();
        }
        return new PairsUnit(grid, tile, backEnd, outputs, least, most);
    }

    @Override
    public WorkUnit like(Tile other) {
        return new PairsUnit(grid, other, backEnd, outputs, least, most);
    }

    @Override
    public long wireHeap() {
        return KEPT_HEAP + grid.wireHeap(backEnd);
    }

    @Override
    public List<PackedNumbers> run(Run run, PartyInput input, StoredShares stored, Widening onWidening)
            throws IOException {
        Reveal reveal = grid.circuit.terms().reveal();
        if (stored.resume()) {
            return stored.result();
        }
        Entered entered = null;
        List<PackedNumbers> settled = room(tile.pairs());
        List<Integer> open = tile.allPairs();
        for (int round = 0; !open.isEmpty(); round++) {
            List<Grid.Alike> pairs = open.stream()
                    .map(pair -> new Grid.Alike(grid.bands(tile, pair), 1))
                    .toList();
            if (round > 0) {
                Cost cost = costOf(grid, backEnd, outputs, pairs, round);
                long heap = cost.heap() + wireHeap(pairs, round) - least.heap() - wireHeap(pairs, 0);
                onWidening.begins(cost.bytes(), Math.max(0, heap));
            }
            if (!stored.hasRound(round)) {
                // A run that only sends stored shares again needs no new secrets.
                entered = entered == null ? enter(run, input) : entered;
                List<PairsCircuit.Case> cases = grid.cases(tile, open, round, entered.rows(), entered.columns());
                entered.setUp().gates().expect(tallyOf(pairs, round));
                SharedGates gates = entered.setUp().gates();
                stored.commit(entered.setUp().salt(), sharesOf(gates, run.role(), grid.circuit.answers(gates, cases)));
            }
            List<PackedNumbers> answers = stored.openPairs(round, reveal);
            if (answers.isEmpty() || reveal.what() == Revealed.NEAREST) {
                return answers;
            }
            open = settle(open, round, answers, settled);
        }
        return Findings.toKeep(reveal, tile, settled);
    }

    /** Notes a round's answers, and returns the pairs that must try a wider band. */
    private List<Integer> settle(
            List<Integer> open, int round, List<PackedNumbers> answers, List<PackedNumbers> settled) {
        List<Integer> stillOpen = new ArrayList<>();
        for (int i = 0; i < open.size(); i++) {
            int pair = open.get(i);
            for (int output = 0; output < answers.size(); output++) {
                settled.get(output).set(pair, answers.get(output).get(i));
            }
            List<PricedBand> bands = grid.bands(tile, pair);
            // Only terms that reveal the value have several bands, so the first output is the score.
            if (round + 1 < bands.size()
                    && !grid.circuit.isSettled(
                            bands.get(round).band(), answers.getFirst().get(i))) {
                stillOpen.add(pair);
            }
        }
        return stillOpen;
    }

    private List<PackedNumbers> sharesOf(SharedGates gates, Role role, List<Answer<Scalar>> answers) {
        List<PackedNumbers> shares = room(answers.size());
        List<Scalar> inTurn = Answer.flatten(answers);
        for (int i = 0; i < inTurn.size(); i++) {
            Scalar output = inTurn.get(i);
            var share = PackedNumbers.of(output.range(), new long[] {output.share(gates)});
            shares.get(i % shares.size()).set(i / shares.size(), share.widenedShare(0, role));
        }
        return shares;
    }

    private List<PackedNumbers> room(int pairs) {
        return outputs.stream().map(range -> new PackedNumbers(range, pairs)).toList();
    }

    private static Tally tallyOf(List<Grid.Alike> pairs, int round) {
        Tally all = Tally.NOTHING;
        for (Grid.Alike some : pairs) {
            all = all.beside(some.bands().get(round).tally(), some.pairs());
        }
        return all;
    }

    private static Cost costOf(
            Grid grid, ResumableBackEnd backEnd, List<Range> outputs, List<Grid.Alike> pairs, int round) {
        long count = pairs.stream().mapToLong(Grid.Alike::pairs).sum();
        // On a layered back end, each pair stops at the end of each of its layers.
        long stops = pairs.stream()
                .mapToLong(
                        some -> some.pairs() * some.bands().get(round).tally().layers())
                .sum();
        return backEnd.cost(tallyOf(pairs, round))
                .withSteps("pair-layer", count > 1 && grid.circuit.abilities().layered() ? stops : 0)
                .plus(StoredShares.ROUND_COST)
                .plus(StoredShares.openingCost(grid.circuit.terms().reveal(), outputs, count));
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
