package org.blindstrand.engine.mpc.garbling;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.util.Arrays;
import org.blindstrand.engine.mpc.crypto.Sha256;

/** The pads of {@link TwoRow}'s rows, one gate after another. */
final class TwoRowPads {
    private final MessageDigest hash = Sha256.stream();
    private final ByteBuffer message = ByteBuffer.allocate(Labels.BYTES + Long.BYTES + 1);
    private long gate;

    void nextGate() {
        gate++;
    }

    /**
     * The paper's K‖M = H(k₁‖s) ⊕ H(k₂‖s), where s names the gate and the row. Here s also names the operand, or the two
     * halves would cancel if both were the same wire.
     */
    long[] pad(long[] first, long[] second) {
        long[] pad = new long[TwoRow.KEY_WORDS];
        long[][] keys = {first, second};
        for (int operand = 0; operand < keys.length; operand++) {
            message.clear()
                    .putLong(keys[operand][0])
                    .putLong(keys[operand][1])
                    .putLong(gate)
                    .put((byte) (2 * TwoRow.row(first, second) + operand));
            long[] half = TwoRow.decode(hash.digest(message.array()));
            Arrays.setAll(pad, i -> pad[i] ^ half[i]);
        }
        return pad;
    }
}
