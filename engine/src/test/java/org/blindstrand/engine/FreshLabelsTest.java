package org.blindstrand.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.blindstrand.engine.Duel.WIDTH;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.blindstrand.engine.mpc.garbling.Labels;
import org.blindstrand.engine.mpc.gates.Circuit;
import org.blindstrand.engine.mpc.gates.Gates;
import org.blindstrand.engine.mpc.gates.Tally;
import org.blindstrand.engine.mpc.gates.Wires;
import org.blindstrand.engine.mpc.gates.WordWires;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Labels and Δ are never sent as they are, so a transcript cannot show that they repeat. The parties' wires can. */
@Tag("security")
class FreshLabelsTest {
    @ParameterizedTest
    @EnumSource(
            names = {"TWO_ROW", "SHARING"},
            mode = EnumSource.Mode.EXCLUDE)
    void twoRunsShareNoLabelAndNoOffset(EachBackEnd backEnd) throws Exception {
        List<Long> secrets = new ArrayList<>();
        for (int seed = 0; seed < 2; seed++) {
            Map<Role, Spy> spies = new EnumMap<>(Map.of(Role.PROPOSER, new Spy(), Role.RESPONDER, new Spy()));
            Duel.run(
                    seed,
                    0b1100_1010,
                    0b1010_0110,
                    (role, input, link, random) ->
                            backEnd.running(spies.get(role).circuit()).run(role, input, link, random),
                    Duel.none());
            long[] zeros = spies.get(Role.PROPOSER).labels;
            long[] held = spies.get(Role.RESPONDER).labels;

            // The evaluator holds the garbler's label for 0, or that plus Δ.
            List<Long> offset = IntStream.range(0, zeros.length)
                    .mapToObj(word -> zeros[word] ^ held[word])
                    .filter(difference -> difference != 0)
                    .distinct()
                    .toList();
            assertThat(offset).hasSize(2);
            secrets.addAll(offset);
            for (int word = 0; word < zeros.length; word++) {
                secrets.addAll(List.of(zeros[word], zeros[word] ^ offset.get(word % 2)));
            }
        }

        assertThat(secrets).doesNotHaveDuplicates();
    }

    /** It keeps the labels of both inputs, of a constant and of an AND, from the last time that it ran on labels. */
    private static final class Spy {
        long[] labels = {};

        Circuit circuit() {
            return new Circuit(this::run, Tally.of(this::run), WIDTH, Set.of(Role.values()));
        }

        private Wires run(Gates gates) {
            List<Wires> wires =
                    Stream.generate(() -> gates.allocate(WIDTH)).limit(4).toList();
            gates.input(Role.PROPOSER, null, wires.get(0), WIDTH);
            gates.input(Role.RESPONDER, null, wires.get(1), WIDTH);
            gates.constant(true, wires.get(2), WIDTH);
            gates.and(wires.get(0), wires.get(1), wires.get(3), WIDTH);
            if (WordWires.wordsOf(wires.getFirst()).length * Long.BYTES == WIDTH * Labels.BYTES) {
                labels = wires.stream()
                        .flatMapToLong(each -> LongStream.of(WordWires.wordsOf(each)))
                        .toArray();
            }
            return wires.getLast();
        }
    }
}
