package org.blindstrand.engine.mpc.garbling;

import org.blindstrand.engine.mpc.channel.Link;
import org.blindstrand.engine.mpc.crypto.Bytes;
import org.blindstrand.engine.mpc.crypto.TweakableHash;

/** Evaluates what a {@link ThreeHalvesGarbler} sends, as it arrives. */
final class ThreeHalvesEvaluator implements AndScheme {
    private final Link link;
    private final TweakableHash hash;

    /** Of A, B and A ⊕ B. */
    private final long[][] hashes = {Labels.batch(), Labels.batch(), Labels.batch()};

    ThreeHalvesEvaluator(Link link, TweakableHash hash) {
        this.link = link;
        this.hash = hash;
    }

    @Override
    public void and(long[] a, long[] b, long[] out, int lanes) {
        Labels.xor(a, b, hashes[2], lanes);
        long[][] labels = {a, b, hashes[2]};
        for (int which = 0; which < labels.length; which++) {
            hash.begin(lanes);
            hash.hash(labels[which], hashes[which], lanes);
        }
        byte[] gates = link.incoming();
        int at = link.require(lanes * ThreeHalves.GATE_BYTES);
        for (int lane = 0; lane < lanes; lane++, at += ThreeHalves.GATE_BYTES) {
            long aLow = a[2 * lane];
            long aHigh = a[2 * lane + 1];
            long bLow = b[2 * lane];
            long bHigh = b[2 * lane + 1];
            int row = (int) (2 * (aLow & 1) + (bLow & 1));
            long control = control(lane, row, gates[at + 3 * Long.BYTES]);
            for (int word = 0; word < 2; word++) {
                out[2 * lane + word] = hashes[word][2 * lane]
                        ^ hashes[2][2 * lane]
                        ^ ThreeHalves.labelWords(row, control, word, aLow, aHigh, bLow, bHigh)
                        ^ ThreeHalves.sent(
                                row,
                                word,
                                Bytes.get(gates, at),
                                Bytes.get(gates, at + Long.BYTES),
                                Bytes.get(gates, at + 2 * Long.BYTES));
            }
        }
    }

    /** Decrypts a row's two control bits, under the hashes of the last batch. */
    long control(int lane, int row, byte hidden) {
        long control = 0;
        for (int word = 0; word < 2; word++) {
            long pad = hashes[word][2 * lane + 1] ^ hashes[2][2 * lane + 1];
            control |=
                    (((hidden >> word) ^ pad ^ ThreeHalves.sent(row, word, hidden >> 2, hidden >> 3, hidden >> 4)) & 1)
                            << word;
        }
        return control;
    }
}
