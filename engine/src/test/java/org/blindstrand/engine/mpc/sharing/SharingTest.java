package org.blindstrand.engine.mpc.sharing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.blindstrand.engine.Runs.PATIENCE;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.Signatures;
import org.blindstrand.engine.TwoParties;
import org.blindstrand.engine.Views;
import org.blindstrand.engine.mpc.channel.Link;
import org.blindstrand.engine.mpc.gates.Circuit;
import org.blindstrand.engine.mpc.gates.Gates;
import org.blindstrand.engine.mpc.gates.InputBits;
import org.blindstrand.engine.mpc.gates.Tally;
import org.blindstrand.engine.mpc.gates.Wires;
import org.blindstrand.engine.mpc.run.Run;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("security")
class SharingTest {
    /** Far more than a pipe holds. */
    private static final int WIDE = 1 << 20;

    /** Both parties have a large message for each of the layers, whichever speaks first. */
    @ParameterizedTest
    @ValueSource(bytes = {0, 1})
    void wideLayersDoNotBlockAndOpenUniformBits(byte input) throws Exception {
        Circuit circuit = circuit(WIDE, 3);
        Map<Role, byte[]> sent = Views.sent((role, channel) -> {
            byte[] bits = new byte[WIDE];
            Arrays.fill(bits, input);
            try (Link link = new Link(channel, PATIENCE, false, _ -> {})) {
                assertThat(new Sharing().run(circuit, InputBits.of(bits), run(role, link)))
                        .containsOnly(input);
            }
        });

        // The two messages of the last layer add up to what both parties see in the open.
        int size = WIDE / 4;
        byte[] opened = new byte[size];
        for (byte[] view : sent.values()) {
            byte[] layer = Arrays.copyOfRange(view, view.length - size - 2, view.length - 2);
            Views.assertEndsUniform(layer, size);
            IntStream.range(0, size).forEach(i -> opened[i] ^= layer[i]);
        }
        Views.assertEndsUniform(opened, size);
    }

    /** Gates are announced anew for each band. */
    @Test
    void everyTripleIsRightBalancedAndNew() throws Exception {
        int count = 64 * 400;
        TwoParties<List<long[][]>, List<long[][]>> shares = TwoParties.run(
                link -> triples(Role.PROPOSER, link, count), link -> triples(Role.RESPONDER, link, count));

        List<Long> words = new ArrayList<>();
        for (int layer = 0; layer < shares.garbler().size(); layer++) {
            long[][] ours = shares.garbler().get(layer);
            long[][] theirs = shares.evaluator().get(layer);
            for (int i = 0; i < count / Long.SIZE; i++) {
                assertThat((ours[0][i] ^ theirs[0][i]) & (ours[1][i] ^ theirs[1][i]))
                        .isEqualTo(ours[2][i] ^ theirs[2][i]);
                words.addAll(List.of(ours[0][i], ours[1][i], ours[2][i], theirs[0][i], theirs[1][i], theirs[2][i]));
            }
        }
        assertThat(words).doesNotHaveDuplicates();
        assertThat(words.stream().mapToInt(Long::bitCount).average().orElseThrow())
                .isBetween(31.7, 32.3);
    }

    @Test
    void aFailedExchangeEndsEveryPart() throws Exception {
        List<Thread> threads = new CopyOnWriteArrayList<>();
        Function<Gates, Wires> part = gates -> {
            threads.add(Thread.currentThread());
            Wires wires = gates.allocate(1);
            gates.and(wires, wires, wires, 1);
            return wires;
        };
        var gates = new SharedBits(Role.PROPOSER, (_, _, _) -> {
            throw new UncheckedIOException(new IOException("cut"));
        });

        assertThatThrownBy(() -> gates.sideBySide(List.of(part, part, part))).hasRootCauseMessage("cut");
        assertThat(threads)
                .hasSize(3)
                .allSatisfy(thread -> assertThat(thread.join(PATIENCE)).isTrue());
    }

    @Test
    void bitsAreCopiedBetweenAnyPlaces() {
        Random random = new Random(4);
        for (int trial = 0; trial < 500; trial++) {
            long[] words = random.longs(4).toArray();
            BitSet before = BitSet.valueOf(words);
            BitSet expected = BitSet.valueOf(words);
            int from = random.nextInt(300);
            int to = random.nextInt(300);
            int count = random.nextInt(200);
            IntStream.range(0, count).forEach(i -> expected.set(to + i, before.get(from + i)));
            var bits = new Bits(words);
            bits.copyTo(from, bits, to, count);

            assertThat(BitSet.valueOf(bits.words(0))).isEqualTo(expected);
        }
    }

    private static List<long[][]> triples(Role role, Link link, int count) {
        var stream = new TripleStream(run(role, link), new byte[16]);
        List<long[][]> layers = new ArrayList<>();
        for (int band = 0; band < 2; band++) {
            stream.begin(2L * count, count);
            for (int layer = 0; layer < 2; layer++) {
                Bits[] shares = {new Bits(), new Bits(), new Bits()};
                stream.take(shares[0], shares[1], shares[2], count);
                layers.add(Stream.of(shares).map(bits -> bits.words(count)).toArray(long[][]::new));
            }
        }
        return layers;
    }

    private static Run run(Role role, Link link) {
        return new Run(role, link, new SecureRandom(), Signatures.NONE, new byte[1], _ -> {});
    }

    private static Circuit circuit(int width, int layers) {
        Function<Gates, Wires> definition = gates -> {
            Wires a = gates.allocate(width);
            Wires b = gates.allocate(width);
            gates.input(Role.PROPOSER, null, a, width);
            gates.input(Role.RESPONDER, null, b, width);
            gates.repeat(layers, () -> gates.and(a, b, a, width));
            return a;
        };
        return new Circuit(
                definition,
                Tally.of(gates -> {
                    var _ = definition.apply(gates);
                }),
                1,
                Set.of(Role.values()));
    }
}
