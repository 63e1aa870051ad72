package org.blindstrand.engine.mpc.malicious;

import static org.assertj.core.api.Assertions.assertThat;
import static org.blindstrand.engine.mpc.garbling.Garbling.EVALUATOR;
import static org.blindstrand.engine.mpc.garbling.Garbling.GARBLER;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.blindstrand.engine.Duel;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.mpc.crypto.Bytes;
import org.blindstrand.engine.mpc.garbling.Labels;
import org.blindstrand.engine.mpc.gates.Circuit;
import org.blindstrand.engine.mpc.ot.CheckedOt;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** What a party can work out from its own shares and from all that it is sent. */
@Tag("security")
class MasksTest {
    private static final int LANES = Labels.LANES;
    private static final int PACKED = Shares.packedBytes(LANES);

    /** What either party has sent when the masks of the inputs are opened. */
    private static final int BEFORE_INPUTS = (int) Dealer.SET_UP_COST
            .plus(Simultaneous.TOSS_COST)
            .plus(Dealer.drawCost(2 * LANES))
            .fromProposer();

    /** A masked input looks uniform even if the observer's share is the whole mask. So that share is taken off first. */
    @Test
    void aPartysOwnSharesDoNotUnmaskTheOthersInput() throws Exception {
        List<BitSet> guesses = new ArrayList<>();
        for (int seed = 0; seed < 2; seed++) {
            Map<Role, Duel.End> ends = runOnZeros(seed);
            byte[] garblers = ends.get(GARBLER).sent();
            byte[] evaluators = ends.get(EVALUATOR).sent();
            // The garbler's input comes first. The other side opens its shares, and then the owner announces.
            guesses.add(xor(bitsAt(evaluators, 0), bitsAt(garblers, 0)));
            guesses.add(xor(bitsAt(garblers, PACKED), bitsAt(evaluators, Opening.bytes(LANES))));
        }

        // Seven standard deviations.
        assertThat(guesses)
                .doesNotHaveDuplicates()
                .allSatisfy(guess -> assertThat(guess.cardinality()).isBetween(LANES / 2 - 56, LANES / 2 + 56));
    }

    /** If a gate's four rows shared a tweak, their pads would cancel and leave Δ, in every gate alike. */
    @Test
    void theRowsOfAGateDoNotAddUpToTheOffset() throws Exception {
        byte[] sent = runOnZeros(0).get(GARBLER).sent();
        int rowBytes = LabelGates.AND_BYTES / 4;
        int firstRow = sent.length - Opening.bytes(LANES) - LANES * LabelGates.AND_BYTES;

        long[] sums = new long[LANES];
        for (int row = 0; row < 4 * LANES; row++) {
            sums[row % LANES] ^= Bytes.get(sent, firstRow + row * rowBytes);
        }

        assertThat(sums).doesNotHaveDuplicates();
    }

    /** The proof for a single choice of 0 shows the bare mask, which must not be the one of another run. */
    @Test
    void theOffsetsAndTheMasksOfTheProofsAreNewInEachRun() throws Exception {
        List<Long> secrets = new CopyOnWriteArrayList<>();
        Duel.Protocol drawing = (role, input, link, random) -> {
            var dealer = new Dealer(role, link, random);
            secrets.addAll(List.of(dealer.delta[0], dealer.delta[1]));
            for (int draw = 0; draw < 32; draw++) {
                dealer.draw(new Shares(1), 1);
            }
            return input;
        };
        Duel.Tampering watching = (_, _, bytes) -> {
            if (bytes.length == CheckedOt.PROOF_BYTES) {
                secrets.add(ByteBuffer.wrap(bytes).getLong(bytes.length - Long.BYTES));
            }
        };

        Duel.run(0, 0, 0, drawing, watching);
        Duel.run(1, 0, 0, drawing, watching);

        assertThat(secrets).hasSize(4 * (2 + 32)).doesNotHaveDuplicates();
    }

    private static Map<Role, Duel.End> runOnZeros(int seed) throws Exception {
        Circuit circuit = Duel.circuit(LANES, () -> false);
        Map<Role, Duel.End> ends = Duel.run(
                seed,
                0,
                0,
                (role, _, link, random) ->
                        Duel.running(new Malicious(), circuit).run(role, new byte[LANES], link, random),
                Duel.none());
        assertThat(ends.values()).extracting(Duel.End::output).containsOnly(0);
        return ends;
    }

    private static BitSet bitsAt(byte[] sent, int offset) {
        return BitSet.valueOf(Arrays.copyOfRange(sent, BEFORE_INPUTS + offset, BEFORE_INPUTS + offset + PACKED));
    }

    private static BitSet xor(BitSet first, BitSet second) {
        first.xor(second);
        return first;
    }
}
