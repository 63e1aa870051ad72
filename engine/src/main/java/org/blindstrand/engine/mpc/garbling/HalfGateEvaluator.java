package org.blindstrand.engine.mpc.garbling;

import static org.blindstrand.engine.mpc.gates.WordWires.wordsOf;

import org.blindstrand.engine.mpc.channel.Link;
import org.blindstrand.engine.mpc.crypto.LabelHash;
import org.blindstrand.engine.mpc.gates.KnownGates;
import org.blindstrand.engine.mpc.gates.Wires;
import org.jspecify.annotations.Nullable;

/** Evaluates what a {@link HalfGateGarbler} sends, as it arrives. */
public final class HalfGateEvaluator implements AndScheme, KnownGates {
    private final Link link;
    private final LabelHash hash;
    private final long[] rows = Labels.batch();
    private final long[] hashes = Labels.batch();
    private final long[] colours = Labels.batch();
    private final long[] firstHalf = Labels.batch();

    public HalfGateEvaluator(Link link, LabelHash hash) {
        this.link = link;
        this.hash = hash;
    }

    @Override
    public void and(long[] a, long[] b, long[] out, int lanes) {
        link.receiveWords(rows, 0, 2 * lanes);
        openHalf(a, firstHalf, lanes);

        link.receiveWords(rows, 0, 2 * lanes);
        Labels.xor(rows, a, rows, lanes);
        openHalf(b, out, lanes);
        Labels.xor(out, firstHalf, out, lanes);
    }

    @Override
    public void inputKnown(byte @Nullable [] values, Wires out, int count) {}

    @Override
    public void andKnown(Wires a, Wires known, byte[] bits, Wires out, int lanes) {
        link.receiveWords(rows, 0, 2 * lanes);
        openHalf(wordsOf(a), wordsOf(out), lanes);
    }

    /** Gives a label's hash, with the row in {@link #rows} added if the label's colour is 1. */
    private void openHalf(long[] labels, long[] out, int lanes) {
        hash.begin(lanes);
        hash.hash(labels, hashes, lanes);
        Labels.colourMasks(labels, colours, lanes);
        Labels.xorMasked(hashes, colours, rows, out, lanes);
    }
}
