package org.blindstrand.engine.protocol;

import static org.assertj.core.api.Assertions.assertThat;
import static org.blindstrand.engine.Runs.json;

import java.io.IOException;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.blindstrand.engine.Signatures;
import org.blindstrand.engine.Suite;
import org.blindstrand.engine.circuit.Encoding;
import org.blindstrand.engine.crypto.Prg;
import org.blindstrand.engine.gates.Side;
import org.blindstrand.engine.guest.GuestShare;
import org.blindstrand.engine.guest.Splitter;
import org.blindstrand.engine.terms.Agreement;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Both nodes get every bit that leaves the circuit, whatever an honest one goes on to do with it. */
@Tag("security")
class GuestsCircuitTest {
    private static final Map<Side, List<byte[]>> RECORDS =
            Map.of(Side.GARBLER, List.of(new byte[] {0, 1, 2}), Side.EVALUATOR, List.of(new byte[] {0, 2, 1}));

    /** After the bit that says whether the shares were intact. */
    private static final int LABS_RESULT = 1;

    @Test
    void aHelperSeesALabsResultUnderANewPadEachTime() throws IOException {
        var nodes = new Nodes("responder");

        byte[] first = nodes.run();
        assertThat(nodes.read(Side.GARBLER, first)).containsExactly(-2L);
        byte[] second = nodes.run();
        assertThat(nodes.read(Side.GARBLER, second)).containsExactly(-2L);

        assertThat(Arrays.copyOfRange(first, LABS_RESULT, LABS_RESULT + Long.SIZE))
                .isNotEqualTo(Arrays.copyOfRange(second, LABS_RESULT, LABS_RESULT + Long.SIZE));
    }

    /** The lab changes the guest's first symbol, ignores the refusal, and is even given the helper's pad. */
    @Test
    void aChangedShareZeroesEveryResult() throws IOException {
        var nodes = new Nodes("responder");
        Map<Side, byte[]> shares = nodes.shares.get(Side.EVALUATOR);
        shares.get(Side.GARBLER)[Prg.SEED_BYTES + 2 * Long.BYTES] ^= 1;

        byte[] output = nodes.run();
        assertThat(output[0]).isZero();
        output[0] = 1;

        long[] labsPad = new GuestShare(shares.get(Side.GARBLER)).pad(2);
        long[] helpersPad = new GuestShare(shares.get(Side.EVALUATOR)).pad(2);
        assertThat(nodes.read(Side.GARBLER, output)).containsExactly(0L);
        assertThat(nodes.read(Side.EVALUATOR, output))
                .containsExactly(labsPad[0] ^ helpersPad[0], labsPad[1] ^ helpersPad[1]);
    }

    @ParameterizedTest
    @EnumSource
    void aChangeToAnyBitOfEitherGuestsShareShows(Side guest) {
        var nodes = new Nodes("both");
        byte[] share = nodes.shares.get(guest).get(guest.other());
        assertThat(nodes.run()[0]).isOne();

        for (int bit = Prg.SEED_BYTES * Byte.SIZE; bit < share.length * Byte.SIZE; bit++) {
            share[bit / Byte.SIZE] ^= (byte) (1 << (bit % Byte.SIZE));
            assertThat(nodes.run()[0]).as("bit %d", bit).isZero();
            share[bit / Byte.SIZE] ^= (byte) (1 << (bit % Byte.SIZE));
        }
    }

    private static final class Nodes {
        /** By guest, and then by node. */
        final Map<Side, Map<Side, byte[]>> shares = new EnumMap<>(Side.class);

        private final Map<Side, WholeCircuit.Entry> entries = new EnumMap<>(Side.class);
        private final WholeCircuit circuit;

        Nodes(String guests) {
            Agreement agreement = Agreement.read(json("metric", "hamming", "guests", guests));
            int[] length = {3};
            circuit = new Schedule(new Question(agreement, Encoding.GUARDED, Suite.newest()), length, length).whole();
            for (Side guest : agreement.guests()) {
                var splitter = new Splitter(RECORDS.get(guest), 4, new SecureRandom());
                shares.put(
                        guest,
                        Map.of(
                                Side.GARBLER, splitter.shareOf(Side.GARBLER),
                                Side.EVALUATOR, splitter.shareOf(Side.EVALUATOR)));
            }
        }

        byte[] run() {
            return InTheClear.output(circuit, enter(Side.GARBLER), enter(Side.EVALUATOR));
        }

        List<Long> read(Side node, byte[] output) throws IOException {
            return entries.get(node).reader().read(output);
        }

        private byte[] enter(Side node) {
            Map<Side, GuestShare> own = new EnumMap<>(Side.class);
            shares.forEach((guest, both) -> own.put(guest, new GuestShare(both.get(node))));
            var held = new Held(RECORDS.get(node), own, Signatures.NONE, new SecureRandom());
            entries.put(node, circuit.entryOf(node, held));
            return InTheClear.inputOf(circuit, node, entries.get(node), new byte[16]);
        }
    }
}
