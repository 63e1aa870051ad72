package org.blindstrand.engine.mpc.garbling;

import static org.blindstrand.engine.mpc.gates.WordWires.wordsOf;

import java.util.Objects;
import org.blindstrand.engine.mpc.channel.Link;
import org.blindstrand.engine.mpc.crypto.Bytes;
import org.blindstrand.engine.mpc.crypto.LabelHash;
import org.blindstrand.engine.mpc.gates.KnownGates;
import org.blindstrand.engine.mpc.gates.Wires;
import org.jspecify.annotations.Nullable;

/**
 * Garbles AND gates as two half-gates (Zahur, Rosulek, Evans: Two Halves Make a Whole, EUROCRYPT 2015). {@link HalfGateEvaluator}
 * is its mirror image. Rows are written straight into the link's buffer.
 */
public final class HalfGateGarbler implements AndScheme, KnownGates {
    private final Link link;
    private final LabelHash hash;

    /** Δ, in every lane. */
    private final long[] delta;

    private final long[] knownBits = Labels.batch();
    private final long[] zeroHashes = Labels.batch();
    private final long[] differences = Labels.batch();
    private final long[] colours = Labels.batch();
    private final long[] firstHalf = Labels.batch();

    public HalfGateGarbler(Link link, long[] offset, LabelHash hash) {
        this.link = link;
        this.hash = hash;
        delta = Labels.repeated(offset);
    }

    /** With p the colour of b's label for 0: a ∧ b = a ∧ p ⊕ a ∧ (b ⊕ p). The garbler knows p, the evaluator b ⊕ p. */
    @Override
    public void and(long[] a, long[] b, long[] out, int lanes) {
        Labels.colourMasks(b, knownBits, lanes);
        garblerHalf(a, firstHalf, lanes);

        hashBothLabels(b, lanes);
        putEvaluatorsRows(a, link.outgoing(), link.reserve(lanes * Labels.BYTES), 2 * lanes);
        addEvaluatorsHalf(out, 2 * lanes);
    }

    @Override
    public void inputKnown(byte @Nullable [] values, Wires out, int count) {
        byte[] own = Objects.requireNonNull(values);
        for (int i = 0; i < count; i++) {
            wordsOf(out)[2 * i] = Byte.toUnsignedInt(own[i]);
        }
    }

    @Override
    public void andKnown(Wires a, Wires known, byte[] bits, Wires out, int lanes) {
        long[] values = wordsOf(known);
        for (int lane = 0; lane < lanes; lane++) {
            long mask = -bits[(int) values[2 * lane]];
            knownBits[2 * lane] = mask;
            knownBits[2 * lane + 1] = mask;
        }
        garblerHalf(wordsOf(a), wordsOf(out), lanes);
    }

    /** The half-gate for a ∧ {@link #knownBits}. */
    private void garblerHalf(long[] a, long[] out, int lanes) {
        hashBothLabels(a, lanes);
        int at = link.reserve(lanes * Labels.BYTES);
        putGarblersRows(link.outgoing(), at, 2 * lanes);
        Labels.colourMasks(a, colours, lanes);
        Labels.addRows(zeroHashes, colours, link.outgoing(), at, out, lanes);
    }

    private void putGarblersRows(byte[] rows, int at, int words) {
        for (int i = 0; i < words; i++) {
            Bytes.put(rows, at + i * Long.BYTES, differences[i] ^ (knownBits[i] & delta[i]));
        }
    }

    private void putEvaluatorsRows(long[] a, byte[] rows, int at, int words) {
        for (int i = 0; i < words; i++) {
            Bytes.put(rows, at + i * Long.BYTES, differences[i] ^ a[i]);
        }
    }

    private void addEvaluatorsHalf(long[] out, int words) {
        for (int i = 0; i < words; i++) {
            out[i] = firstHalf[i] ^ zeroHashes[i] ^ (knownBits[i] & differences[i]);
        }
    }

    /** Leaves H(L₀) in {@link #zeroHashes} and H(L₀) ⊕ H(L₁) in {@link #differences}. */
    private void hashBothLabels(long[] zeros, int lanes) {
        hash.begin(lanes);
        hash.hashBoth(zeros, delta, zeroHashes, differences, lanes);
    }
}
