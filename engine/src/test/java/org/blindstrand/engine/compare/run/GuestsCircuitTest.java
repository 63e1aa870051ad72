package org.blindstrand.engine.compare.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.blindstrand.engine.Runs.json;

import java.io.IOException;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.compare.guest.GuestShare;
import org.blindstrand.engine.compare.guest.Splitter;
import org.blindstrand.engine.compare.terms.ParsedTerms;
import org.blindstrand.engine.mpc.crypto.Prg;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Both nodes get every bit that leaves the circuit, whatever an honest one goes on to do with it. */
@Tag("security")
class GuestsCircuitTest {
    private static final Map<Role, List<byte[]>> RECORDS =
            Map.of(Role.PROPOSER, List.of(new byte[] {0, 1, 2}), Role.RESPONDER, List.of(new byte[] {0, 2, 1}));

    /** After the bit that says whether the shares were intact. */
    private static final int LABS_RESULT = 1;

    @Test
    void aHelperSeesALabsResultUnderANewPadEachTime() throws IOException {
        var nodes = new Nodes("responder");

        byte[] first = nodes.run();
        assertThat(nodes.read(Role.PROPOSER, first)).containsExactly(-2L);
        byte[] second = nodes.run();
        assertThat(nodes.read(Role.PROPOSER, second)).containsExactly(-2L);

        assertThat(Arrays.copyOfRange(first, LABS_RESULT, LABS_RESULT + Long.SIZE))
                .isNotEqualTo(Arrays.copyOfRange(second, LABS_RESULT, LABS_RESULT + Long.SIZE));
    }

    /** The lab changes the guest's first symbol, ignores the refusal, and is even given the helper's pad. */
    @Test
    void aChangedShareZeroesEveryResult() throws IOException {
        var nodes = new Nodes("responder");
        Map<Role, byte[]> shares = nodes.shares.get(Role.RESPONDER);
        shares.get(Role.PROPOSER)[Prg.SEED_BYTES + 2 * Long.BYTES] ^= 1;

        byte[] output = nodes.run();
        assertThat(output[0]).isZero();
        output[0] = 1;

        long[] labsPad = new GuestShare(shares.get(Role.PROPOSER)).pad(2);
        long[] helpersPad = new GuestShare(shares.get(Role.RESPONDER)).pad(2);
        assertThat(nodes.read(Role.PROPOSER, output)).containsExactly(0L);
        assertThat(nodes.read(Role.RESPONDER, output))
                .containsExactly(labsPad[0] ^ helpersPad[0], labsPad[1] ^ helpersPad[1]);
    }

    @ParameterizedTest
    @EnumSource
    void aChangeToAnyBitOfEitherGuestsShareShows(Role guest) {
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
        final Map<Role, Map<Role, byte[]>> shares = new EnumMap<>(Role.class);

        private final Map<Role, WholeCircuit.Entry> entries = new EnumMap<>(Role.class);
        private final WholeCircuit circuit;

        Nodes(String guests) {
            ParsedTerms parsed = ParsedTerms.read(json("metric", "hamming", "guests", guests));
            int[] length = {3};
            circuit = WholeUnits.of(parsed, length, length).circuit;
            for (Role guest : parsed.guests()) {
                var splitter = new Splitter(RECORDS.get(guest), 4, new SecureRandom());
                shares.put(
                        guest,
                        Map.of(
                                Role.PROPOSER, splitter.shareOf(Role.PROPOSER),
                                Role.RESPONDER, splitter.shareOf(Role.RESPONDER)));
            }
        }

        byte[] run() {
            return InTheClear.output(circuit, enter(Role.PROPOSER), enter(Role.RESPONDER));
        }

        List<Long> read(Role node, byte[] output) throws IOException {
            return entries.get(node).reader().read(output);
        }

        private byte[] enter(Role node) {
            Map<Role, GuestShare> own = new EnumMap<>(Role.class);
            shares.forEach((guest, both) -> own.put(guest, new GuestShare(both.get(node))));
            entries.put(node, circuit.entryOf(node, new PartyInput(RECORDS.get(node), own), new SecureRandom()));
            return circuit.inputBits(node, entries.get(node), new byte[16]);
        }
    }
}
