package org.blindstrand.engine.mpc.garbling;

import static org.blindstrand.engine.mpc.gates.WordWires.wordsOf;

import java.util.Objects;
import org.blindstrand.engine.mpc.channel.Link;
import org.blindstrand.engine.mpc.crypto.LabelHash;
import org.blindstrand.engine.mpc.gates.KnownGates;
import org.blindstrand.engine.mpc.gates.Wires;
import org.jspecify.annotations.Nullable;

/**
 * Garbles AND gates as two half-gates (Zahur, Rosulek, Evans: Two Halves Make a Whole, EUROCRYPT 2015). {@link HalfGateEvaluator}
 * is its mirror image.
 */
public final class HalfGateGarbler implements AndScheme, KnownGates {
    private final Link link;
    private final LabelHash hash;

    /** Δ, in every lane. */
    private final long[] delta;

    private final long[] knownBits = Labels.batch();
    private final long[] zeroHashes = Labels.batch();
    private final long[] rows = Labels.batch();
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
        Labels.xorMasked(zeroHashes, knownBits, rows, zeroHashes, lanes);
        Labels.xor(rows, a, rows, lanes);
        link.sendWords(rows, 0, 2 * lanes);
        Labels.xor(firstHalf, zeroHashes, out, lanes);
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
        Labels.xorMasked(rows, knownBits, delta, rows, lanes);
        link.sendWords(rows, 0, 2 * lanes);
        Labels.colourMasks(a, colours, lanes);
        Labels.xorMasked(zeroHashes, colours, rows, out, lanes);
    }

    /** Leaves H(L₀) in {@link #zeroHashes} and H(L₀) ⊕ H(L₁) in {@link #rows}. */
    private void hashBothLabels(long[] zeros, int lanes) {
        hash.begin(lanes);
        hash.hashBoth(zeros, delta, zeroHashes, rows, lanes);
    }
}
