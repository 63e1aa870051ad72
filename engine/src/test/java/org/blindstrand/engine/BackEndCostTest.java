package org.blindstrand.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.blindstrand.engine.mpc.gates.Circuit;
import org.blindstrand.engine.mpc.gates.Gates;
import org.blindstrand.engine.mpc.gates.Tally;
import org.blindstrand.engine.mpc.gates.Wires;
import org.blindstrand.engine.mpc.run.Cost;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A planner chooses among back ends by their costs, so each must state its own truly. */
@Tag("slow")
class BackEndCostTest {
    @ParameterizedTest
    @EnumSource
    void theBytesEachWayAreExactAndTheRoundsABound(EachBackEnd backEnd) throws Exception {
        for (Set<Role> recipients : List.of(Set.of(Role.PROPOSER), Set.of(Role.RESPONDER), Set.of(Role.values()))) {
            Circuit circuit = circuit(3, recipients);
            List<Role> writers = new CopyOnWriteArrayList<>();

            Map<Role, Duel.End> ends =
                    Duel.run(0, 5, 6, backEnd.running(circuit), (sender, _, _) -> writers.add(sender));

            Cost cost = backEnd.get().cost(circuit);
            assertThat(ends.get(Role.PROPOSER).sent()).hasSize((int) cost.fromProposer());
            assertThat(ends.get(Role.RESPONDER).sent()).hasSize((int) cost.fromResponder());
            long turns = IntStream.range(0, writers.size())
                    .filter(i -> writers.get(i) == Role.RESPONDER && (i == 0 || writers.get(i - 1) == Role.PROPOSER))
                    .count();
            assertThat(cost.rounds()).isBetween(turns, 2 * turns);
        }
    }

    @ParameterizedTest
    @EnumSource
    void bytesAndStepsGrowWithTheGates(EachBackEnd backEnd) {
        double[] work = IntStream.of(1, 1_000_000, 2_000_000)
                .mapToObj(turns -> backEnd.get().cost(circuit(turns, Set.of(Role.RESPONDER))))
                .mapToDouble(cost -> cost.steps().values().stream().reduce((double) cost.bytes(), Double::sum))
                .toArray();

        assertThat((work[2] - work[0]) / (work[1] - work[0])).isBetween(1.99, 2.01);
    }

    /** The responder enters its bits in two halves, with gates between them. */
    private static Circuit circuit(int turns, Set<Role> recipients) {
        int half = Duel.WIDTH / 2;
        Function<Gates, Wires> definition = gates -> {
            Wires a = gates.allocate(Duel.WIDTH);
            Wires b = gates.allocate(Duel.WIDTH);
            gates.input(Role.PROPOSER, null, a, Duel.WIDTH);
            gates.constant(true, b, Duel.WIDTH);
            for (int part = 0; part < 2; part++) {
                gates.input(Role.RESPONDER, null, b, half);
                gates.xor(a, b, a, half);
                gates.repeat(turns, () -> gates.and(a, b, a, Duel.WIDTH));
            }
            return a;
        };
        return new Circuit(
                definition,
                Tally.of(gates -> {
                    var _ = definition.apply(gates);
                }),
                Duel.WIDTH,
                recipients);
    }
}
