package org.blindstrand.engine.mpc.garbling;

import java.util.Arrays;
import org.blindstrand.engine.mpc.channel.Link;
import org.blindstrand.engine.mpc.crypto.Bytes;
import org.blindstrand.engine.mpc.crypto.Prg;
import org.blindstrand.engine.mpc.gates.Wires;
import org.blindstrand.engine.mpc.gates.WordWires;

/**
 * Passes over vectors of labels. A label is two longs, the low one first; a Boolean label's lowest bit is its colour.
 * Each pass is one small loop with one index, which the JIT turns into vector instructions. Fused, they ran as scalar code
 * at half the speed.
 */
public final class Labels {

    /** Long enough for vector loops to pay, and short enough to stay in the cache. */
    public static final int LANES = 256;

    /** The size of a label, and of a ciphertext. */
    public static final int BYTES = 16;

    private Labels() {}

    public static Wires allocate(int count) {
        return new WordWires(count, 2);
    }

    public static long[] batch() {
        return new long[2 * LANES];
    }

    static long[] repeated(long[] label) {
        long[] batch = batch();
        Arrays.setAll(batch, i -> label[i % 2]);
        return batch;
    }

    /** All ones where the label's colour is 1. Masks stand in for branches, whose timing would follow the secrets. */
    static void colourMasks(long[] labels, long[] out, int lanes) {
        for (int lane = 0; lane < lanes; lane++) {
            long mask = -(labels[2 * lane] & 1);
            out[2 * lane] = mask;
            out[2 * lane + 1] = mask;
        }
    }

    public static void xor(long[] a, long[] b, long[] out, int lanes) {
        for (int i = 0; i < 2 * lanes; i++) {
            out[i] = a[i] ^ b[i];
        }
    }

    /** {@code out = a ⊕ (masks ∧ b)}. */
    static void xorMasked(long[] a, long[] masks, long[] b, long[] out, int lanes) {
        for (int i = 0; i < 2 * lanes; i++) {
            out[i] = a[i] ^ (masks[i] & b[i]);
        }
    }

    /** The same with rows that lie in a link's buffer, in place of b. */
    static void addRows(long[] a, long[] masks, byte[] rows, int at, long[] out, int lanes) {
        for (int i = 0; i < 2 * lanes; i++) {
            out[i] = a[i] ^ (masks[i] & Bytes.get(rows, at + i * Long.BYTES));
        }
    }

    /** Sends fresh random labels, and keeps them in {@code out}. */
    static void sendRandom(Link link, Prg random, long[] out, int count) {
        random.fill(out, 2 * count);
        link.sendWords(out, 0, 2 * count);
    }
}
