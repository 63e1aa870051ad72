package org.blindstrand.engine.mpc.garbling;

import org.blindstrand.engine.mpc.channel.Link;
import org.blindstrand.engine.mpc.crypto.Bytes;
import org.blindstrand.engine.mpc.crypto.Prg;
import org.blindstrand.engine.mpc.crypto.TweakableHash;

/** Garbles AND gates as {@link ThreeHalves}. A hash's first word masks a label's word, and the lowest bit of its second a control bit. */
final class ThreeHalvesGarbler implements AndScheme {
    /**
     * For each pair of the zero labels' colours, how the four rows' control bits differ from the first row's: two bits a row. These make
     * the rows' equations solvable, and would give the inputs away if they were not masked.
     */
    private static final int CONTROLS = 0b00_00_00_00_10_11_01_00_01_10_11_00_11_01_10_00;

    private final Link link;
    private final Prg random;
    private final TweakableHash hash;
    private final long[] delta;

    /** Of A, B and A ⊕ B, the label of colour 0. */
    private final long[][] labels = {Labels.batch(), Labels.batch(), Labels.batch()};

    /** The hashes of those three, by colour. */
    private final long[][][] hashes = new long[3][2][2 * Labels.LANES];

    private final long[] colours = Labels.batch();
    private final byte[] masks = new byte[Labels.LANES];

    ThreeHalvesGarbler(Link link, Prg random, long[] offset, TweakableHash hash) {
        this.link = link;
        this.random = random;
        this.hash = hash;
        delta = Labels.repeated(offset);
    }

    @Override
    public void and(long[] a, long[] b, long[] out, int lanes) {
        Labels.colourMasks(a, colours, lanes);
        Labels.xorMasked(a, colours, delta, labels[0], lanes);
        Labels.colourMasks(b, colours, lanes);
        Labels.xorMasked(b, colours, delta, labels[1], lanes);
        Labels.xor(labels[0], labels[1], labels[2], lanes);
        for (int which = 0; which < labels.length; which++) {
            hash.begin(lanes);
            hash.hash(labels[which], hashes[which][0], lanes);
            Labels.xor(labels[which], delta, hashes[which][1], lanes);
            hash.hash(hashes[which][1], hashes[which][1], lanes);
        }
        random.fill(masks, 0, lanes);
        int at = link.reserve(lanes * ThreeHalves.GATE_BYTES);
        for (int lane = 0; lane < lanes; lane++) {
            garble(lane, (int) (2 * (a[2 * lane] & 1) + (b[2 * lane] & 1)), out, at + lane * ThreeHalves.GATE_BYTES);
        }
    }

    /** The first row gives the output's label for 0. The last and the second then fix what is sent, and the third follows. */
    private void garble(int lane, int zeros, long[] out, int at) {
        long controls = (CONTROLS >>> (Byte.SIZE * zeros)) ^ ((masks[lane] & 3) * 0b01_01_01_01L);
        long low = word(lane, zeros, controls, 0, 0);
        long high = word(lane, zeros, controls, 0, 1);
        byte[] gate = link.outgoing();
        Bytes.put(gate, at, word(lane, zeros, controls, 3, 0) ^ low);
        Bytes.put(gate, at + Long.BYTES, word(lane, zeros, controls, 3, 1) ^ high);
        Bytes.put(gate, at + 2 * Long.BYTES, word(lane, zeros, controls, 1, 0) ^ low);
        long first = hiddenControl(lane, controls, 0);
        long last = hiddenControl(lane, controls, 3) ^ first;
        long second = (hiddenControl(lane, controls, 1) ^ first) & 1;
        gate[at + 3 * Long.BYTES] = (byte) (first | (last << 2) | (second << 4));
        out[2 * lane] = low;
        out[2 * lane + 1] = high;
    }

    /** What the evaluator of that row has before it adds what is sent, with Δ taken off if the row's output is 1. */
    private long word(int lane, int zeros, long controls, int row, int word) {
        long i = -(row >> 1);
        long j = -(row & 1);
        long isOne = -(((row ^ zeros) >> 1) & (row ^ zeros) & 1);
        return pad(lane, row, word, 0)
                ^ (delta[word] & isOne)
                ^ ThreeHalves.labelWords(
                        row,
                        controls >> (2 * row),
                        word,
                        labels[0][2 * lane] ^ (delta[0] & i),
                        labels[0][2 * lane + 1] ^ (delta[1] & i),
                        labels[1][2 * lane] ^ (delta[0] & j),
                        labels[1][2 * lane + 1] ^ (delta[1] & j));
    }

    private long hiddenControl(int lane, long controls, int row) {
        return ((controls >> (2 * row)) & 3) ^ (pad(lane, row, 0, 1) & 1) ^ ((pad(lane, row, 1, 1) & 1) << 1);
    }

    private long pad(int lane, int row, int word, int part) {
        int i = row >> 1;
        int j = row & 1;
        return hashes[word][word == 0 ? i : j][2 * lane + part] ^ hashes[2][i ^ j][2 * lane + part];
    }
}
