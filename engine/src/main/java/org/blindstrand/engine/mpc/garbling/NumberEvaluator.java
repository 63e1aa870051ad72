package org.blindstrand.engine.mpc.garbling;

import static org.blindstrand.engine.mpc.gates.WordWires.wordsOf;

import org.blindstrand.engine.mpc.channel.Link;
import org.blindstrand.engine.mpc.crypto.Bytes;
import org.blindstrand.engine.mpc.crypto.TweakableHash;
import org.blindstrand.engine.mpc.gates.NumberGates;
import org.blindstrand.engine.mpc.gates.Projection;
import org.blindstrand.engine.mpc.gates.Wires;
import org.jspecify.annotations.Nullable;

/** Evaluates what a {@link NumberGarbler} sends: one hash for each projection, whatever its size. */
final class NumberEvaluator implements NumberGates {
    private final Link link;
    private final TweakableHash hash;
    private final int[] colours = new int[Labels.LANES];
    private final long[] hashes = Labels.batch();

    NumberEvaluator(Link link, byte[] salt) {
        this.link = link;
        this.hash = new TweakableHash(salt, Labels.LANES);
    }

    @Override
    public void constant(int value, Wires out, int lanes) {
        link.receiveWords(wordsOf(out), 0, 2 * lanes);
    }

    @Override
    public void add(Wires a, Wires b, Wires out, int lanes) {
        NumberLabels.add(wordsOf(a), wordsOf(b), wordsOf(out), lanes);
    }

    @Override
    public void subtract(Wires a, Wires b, Wires out, int lanes) {
        NumberLabels.subtract(wordsOf(a), wordsOf(b), wordsOf(out), lanes);
    }

    /** Only the garbler's reading of the label changes. */
    @Override
    public void addConstant(Wires a, int constant, Wires out, int lanes) {
        a.copyTo(0, out, 0, lanes);
    }

    @Override
    public void fromBit(Wires bit, Wires out, int lanes) {
        long[] a = wordsOf(bit);
        for (int lane = 0; lane < lanes; lane++) {
            colours[lane] = (int) a[2 * lane];
        }
        open(a, 2, wordsOf(out), 0, lanes);
    }

    @Override
    public void project(Projection projection, Wires input, @Nullable Wires known, Wires out, int lanes) {
        long[] a = wordsOf(input);
        int perBatch = NumberLabels.gatesPerBatch(projection);
        for (int first = 0; first < lanes; first += perBatch) {
            int gates = Math.min(perBatch, lanes - first);
            for (int gate = 0; gate < gates; gate++) {
                colours[gate] = NumberLabels.colour(a[2 * (first + gate) + 1]);
            }
            NumberLabels.keys(a, first, hashes, gates);
            open(hashes, projection.rows(), wordsOf(out), first, gates);
        }
    }

    private void open(long[] keys, int rows, long[] out, int first, int gates) {
        hash.begin(gates, rows);
        hash.hash(keys, hashes, gates);
        byte[] table = link.incoming();
        int start = link.require((rows - 1) * gates * Labels.BYTES);
        for (int gate = 0; gate < gates; gate++) {
            // Row 0 is all zeros and was not sent. It is masked in, as a branch on a random colour would mispredict.
            int row = colours[gate] & (rows - 1);
            int sent = -row >> 31;
            int at = start + (((row - 1) * gates + gate) & sent) * Labels.BYTES;
            out[2 * (first + gate)] = hashes[2 * gate] ^ (Bytes.get(table, at) & sent);
            out[2 * (first + gate) + 1] = hashes[2 * gate + 1] ^ (Bytes.get(table, at + Long.BYTES) & sent);
        }
    }
}
