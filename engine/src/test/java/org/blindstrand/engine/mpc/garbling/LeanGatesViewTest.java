package org.blindstrand.engine.mpc.garbling;

import static org.assertj.core.api.Assertions.assertThat;
import static org.blindstrand.engine.Runs.PATIENCE;
import static org.blindstrand.engine.mpc.gates.WordWires.wordsOf;

import java.io.IOException;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.Signatures;
import org.blindstrand.engine.TwoParties;
import org.blindstrand.engine.Views;
import org.blindstrand.engine.mpc.channel.Link;
import org.blindstrand.engine.mpc.crypto.Prg;
import org.blindstrand.engine.mpc.crypto.TweakableHash;
import org.blindstrand.engine.mpc.gates.LookupGates;
import org.blindstrand.engine.mpc.gates.Wires;
import org.blindstrand.engine.mpc.ot.Transfers;
import org.blindstrand.engine.mpc.run.Run;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** These gates give right answers even if they leak, so this looks at what the evaluator can decrypt. */
@Tag("security")
class LeanGatesViewTest {
    private static final int BATCHES = 64;
    private static final long[] DELTA = Transfers.newDelta(new SecureRandom());

    /**
     * For every pair of inputs and of colours, the evaluator's control bits and the five sent bits take each of their 128 combinations
     * about equally often. So its view of a gate is the same whatever the inputs are.
     */
    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3})
    void theControlBitsOfOneGateAreUniformInEveryCase(int inputs) throws Exception {
        var random = new SecureRandom();
        long[][] a = Stream.generate(() -> random.longs(2 * Labels.LANES).toArray())
                .limit(BATCHES)
                .toArray(long[][]::new);
        long[][] b = Stream.generate(() -> random.longs(2 * Labels.LANES).toArray())
                .limit(BATCHES)
                .toArray(long[][]::new);
        int[][] seen = new int[4][128];
        TwoParties<List<long[]>, List<long[]>> outputs = TwoParties.run(
                link -> {
                    var garbler = new ThreeHalvesGarbler(link, Prg.seededBy(new SecureRandom()), DELTA, hash());
                    return eachBatch((batch, out) -> garbler.and(a[batch], b[batch], out, Labels.LANES));
                },
                link -> {
                    var evaluator = new ThreeHalvesEvaluator(link, hash());
                    return eachBatch((batch, out) -> {
                        long[] first = labelsFor(a[batch], inputs >> 1);
                        long[] second = labelsFor(b[batch], inputs & 1);
                        evaluator.and(first, second, out, Labels.LANES);
                        for (int lane = 0; lane < Labels.LANES; lane++) {
                            int row = (int) (2 * (first[2 * lane] & 1) + (second[2 * lane] & 1));
                            byte hidden = link.incoming()[(lane + 1) * ThreeHalves.GATE_BYTES - 1];
                            seen[row][(int) evaluator.control(lane, row, hidden) << 5 | hidden]++;
                        }
                    });
                });

        for (int batch = 0; batch < BATCHES; batch++) {
            assertThat(outputs.evaluator().get(batch))
                    .isEqualTo(labelsFor(outputs.garbler().get(batch), inputs == 3 ? 1 : 0));
        }
        // The mean is 32.
        assertThat(Stream.of(seen).flatMapToInt(IntStream::of)).allMatch(count -> count > 1 && count < 85);
    }

    /** On labels of zeros, the evaluator's control bits are the masks themselves. */
    @Test
    void eachRunHasNewMasksForItsControlBits() throws IOException {
        assertThat(masksOfARun()).isNotEqualTo(masksOfARun());
    }

    private static long[] masksOfARun() throws IOException {
        long[] masks = new long[Labels.LANES];
        Views.sent((role, channel) -> {
            try (Link link = new Link(channel, PATIENCE, false, _ -> {})) {
                var run = new Run(role, link, new SecureRandom(), Signatures.NONE, new byte[1], _ -> {});
                var setUp = new Garbling(true, Transfers.Kind.EXTENDED).setUp(run);
                Wires zeros = Labels.allocate(Labels.LANES);
                if (role == Garbling.GARBLER) {
                    setUp.gates().and(zeros, zeros, Labels.allocate(Labels.LANES), Labels.LANES);
                    link.flush();
                } else {
                    var evaluator = new ThreeHalvesEvaluator(link, Garbling.leanHash(setUp.salt()));
                    evaluator.and(wordsOf(zeros), wordsOf(zeros), Labels.batch(), Labels.LANES);
                    Arrays.setAll(
                            masks,
                            lane -> evaluator.control(
                                    lane, 0, link.incoming()[(lane + 1) * ThreeHalves.GATE_BYTES - 1]));
                }
            }
        });
        return masks;
    }

    /** The symbols never change, so a row or a share that followed from them would be the same in every lane. */
    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void aLookUpShowsUniformRowsAndGivesUniformShares(int symbol) throws Exception {
        var table = new LookupGates.Table(new int[][] {{0, 255}, {7, 9}}, Byte.SIZE);
        int count = BATCHES * Labels.LANES;
        long[] zeros = new Random(1).longs(2 * Labels.LANES).toArray();
        byte[] shares = new byte[count];
        Map<Role, byte[]> sent = Views.sent((role, channel) -> {
            try (Link link = new Link(channel, PATIENCE, false, _ -> {})) {
                var gates = new ShortHalfGates(
                        link, role == Role.PROPOSER ? DELTA : new long[2], hash(), (_, bits, _, _) -> {
                            for (int i = 0; i < bits.length && role == Role.RESPONDER; i++) {
                                shares[i % count] |= (byte) (bits[i] << (i / count));
                            }
                        });
                Wires known = Labels.allocate(Labels.LANES);
                Wires[] isOfKind = {Labels.allocate(Labels.LANES)};
                Arrays.fill(wordsOf(known), symbol);
                System.arraycopy(
                        labelsFor(zeros, role == Role.PROPOSER ? 0 : 1), 0, wordsOf(isOfKind[0]), 0, zeros.length);
                IntStream.range(0, BATCHES).forEach(_ -> gates.queue(table, known, isOfKind, Labels.LANES));
                gates.finish(table, count, Labels.allocate(count * Byte.SIZE));
                link.flush();
            }
        });

        Views.assertEndsUniform(sent.get(Role.PROPOSER), count);
        Views.assertEndsUniform(shares, count);
    }

    private static List<long[]> eachBatch(BiConsumer<Integer, long[]> gates) {
        List<long[]> outputs = Stream.generate(Labels::batch).limit(BATCHES).toList();
        IntStream.range(0, BATCHES).forEach(batch -> gates.accept(batch, outputs.get(batch)));
        return outputs;
    }

    private static long[] labelsFor(long[] zeros, int value) {
        return IntStream.range(0, zeros.length)
                .mapToLong(i -> zeros[i] ^ (DELTA[i % 2] & -value))
                .toArray();
    }

    private static TweakableHash hash() {
        return new TweakableHash(new byte[16], Labels.LANES);
    }
}
