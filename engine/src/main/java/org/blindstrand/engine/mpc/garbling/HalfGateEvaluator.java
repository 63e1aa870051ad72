package org.blindstrand.engine.mpc.garbling;

import static org.blindstrand.engine.mpc.gates.WordWires.wordsOf;

import org.blindstrand.engine.mpc.channel.Link;
import org.blindstrand.engine.mpc.crypto.Bytes;
import org.blindstrand.engine.mpc.crypto.LabelHash;
import org.blindstrand.engine.mpc.gates.KnownGates;
import org.blindstrand.engine.mpc.gates.Wires;
import org.jspecify.annotations.Nullable;

/** Evaluates what a {@link HalfGateGarbler} sends, as it arrives. */
public final class HalfGateEvaluator implements AndScheme, KnownGates {
    private final Link link;
    private final LabelHash hash;
    private final long[] hashes = Labels.batch();
    private final long[] colours = Labels.batch();
    private final long[] firstHalf = Labels.batch();

    public HalfGateEvaluator(Link link, LabelHash hash) {
        this.link = link;
        this.hash = hash;
    }

    @Override
    public void and(long[] a, long[] b, long[] out, int lanes) {
        openGarblersHalf(a, firstHalf, lanes);
        hashAndMask(b, lanes);
        addEvaluatorsHalf(a, link.incoming(), link.require(lanes * Labels.BYTES), out, 2 * lanes);
    }

    @Override
    public void inputKnown(byte @Nullable [] values, Wires out, int count) {}

    @Override
    public void andKnown(Wires a, Wires known, byte[] bits, Wires out, int lanes) {
        openGarblersHalf(wordsOf(a), wordsOf(out), lanes);
    }

    /** Gives a label's hash, with the next row added if the label's colour is 1. */
    private void openGarblersHalf(long[] labels, long[] out, int lanes) {
        hashAndMask(labels, lanes);
        Labels.addRows(hashes, colours, link.incoming(), link.require(lanes * Labels.BYTES), out, lanes);
    }

    private void addEvaluatorsHalf(long[] a, byte[] rows, int at, long[] out, int words) {
        for (int i = 0; i < words; i++) {
            out[i] = firstHalf[i] ^ hashes[i] ^ (colours[i] & (Bytes.get(rows, at + i * Long.BYTES) ^ a[i]));
        }
    }

    private void hashAndMask(long[] labels, int lanes) {
        hash.begin(lanes);
        hash.hash(labels, hashes, lanes);
        Labels.colourMasks(labels, colours, lanes);
    }
}
