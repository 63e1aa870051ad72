package org.blindstrand.engine.mpc.garbling;

import static org.blindstrand.engine.mpc.gates.WordWires.wordsOf;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.blindstrand.engine.mpc.channel.Link;
import org.blindstrand.engine.mpc.circuit.Bus;
import org.blindstrand.engine.mpc.crypto.TweakableHash;
import org.blindstrand.engine.mpc.gates.LookupGates;
import org.blindstrand.engine.mpc.gates.Wires;

/**
 * One party's {@link LookupGates}. For each kind of the evaluator's symbol, a half-gate is cut down to the width of an entry, and gives
 * the parties XOR shares of that kind's entry or of 0. The evaluator then enters its shares as any input, and the garbler adds its own for
 * free. It is the look-up by oblivious transfer of Dessouky, Koushanfar, Sadeghi, Schneider, Zeitouni and Zohner (NDSS 2017).
 */
final class ShortHalfGates implements LookupGates {
    private final Link link;
    private final boolean garbles;
    private final long[] delta;
    private final TweakableHash hash;
    private final FreeXorGates.Inputs inputs;
    private final long[] hashes = Labels.batch();
    private final long[] others = Labels.batch();

    /** For each queued look-up. */
    private int[] shares = new int[Labels.LANES];

    private int size;

    /** The garbler's rows, in the order of its batches. In their place the evaluator notes which of them it must add. */
    private long[] rows = new long[1];

    private int rowBits;
    private final List<Integer> batches = new ArrayList<>();

    /** The evaluator's offset is 0. */
    ShortHalfGates(Link link, long[] offset, TweakableHash hash, FreeXorGates.Inputs inputs) {
        this.link = link;
        this.hash = hash;
        this.inputs = inputs;
        garbles = offset[0] != 0;
        delta = Labels.repeated(offset);
    }

    @Override
    public void queue(Table table, Wires known, Wires[] isOfKind, int lanes) {
        long all = (1L << table.width()) - 1;
        makeRoom(lanes, isOfKind.length * lanes * table.width());
        for (int lane = 0; lane < lanes; lane++) {
            shares[size + lane] = garbles ? table.entries()[(int) wordsOf(known)[2 * lane]][0] : 0;
        }
        for (int kind = 1; kind <= isOfKind.length; kind++) {
            long[] labels = wordsOf(isOfKind[kind - 1]);
            hash.begin(lanes);
            hash.hash(labels, hashes, lanes);
            if (garbles) {
                Labels.xor(labels, delta, others, lanes);
                hash.hash(others, others, lanes);
            }
            for (int lane = 0; lane < lanes; lane++) {
                long colour = -(labels[2 * lane] & 1);
                long row = 0;
                if (garbles) {
                    int[] entries = table.entries()[(int) wordsOf(known)[2 * lane]];
                    row = hashes[2 * lane] ^ others[2 * lane] ^ entries[kind] ^ entries[0];
                }
                shares[size + lane] ^= (int) (hashes[2 * lane] ^ (row & colour));
                append((garbles ? row : colour) & all, table.width());
            }
        }
        size += lanes;
        batches.add(lanes);
    }

    @Override
    public void finish(Table table, int count, Wires out) {
        int words = 2 * table.ciphertexts(count);
        if (garbles) {
            link.sendWords(rows, 0, words);
        } else {
            long[] sent = new long[words + 1];
            link.receiveWords(sent, 0, words);
            Arrays.setAll(sent, i -> sent[i] & rows[i]);
            addRows(table, sent);
        }
        byte[] bits = Bus.bitsOf(i -> shares[i], table.width(), count);
        inputs.enter(Garbling.EVALUATOR, bits, out, bits.length);
        long[] labels = wordsOf(out);
        for (int i = 0; i < 2 * bits.length; i++) {
            labels[i] ^= delta[i % 2] & -bits[i / 2];
        }
        Arrays.fill(rows, 0);
        batches.clear();
        rowBits = 0;
        size = 0;
    }

    private void addRows(Table table, long[] chosen) {
        int at = 0;
        int first = 0;
        for (int lanes : batches) {
            for (int kind = 1; kind < table.kinds(); kind++) {
                for (int lane = 0; lane < lanes; lane++, at += table.width()) {
                    shares[first + lane] ^=
                            (int) ((chosen[at / Long.SIZE] >>> at) | ((chosen[at / Long.SIZE + 1] << 1) << ~at));
                }
            }
            first += lanes;
        }
    }

    private void append(long row, int width) {
        rows[rowBits / Long.SIZE] |= row << rowBits;
        rows[rowBits / Long.SIZE + 1] |= (row >>> 1) >>> ~rowBits;
        rowBits += width;
    }

    private void makeRoom(int lanes, int bits) {
        if (shares.length < size + lanes) {
            shares = Arrays.copyOf(shares, 2 * (size + lanes));
        }
        int words = (rowBits + bits) / Long.SIZE + 3;
        if (rows.length < words) {
            rows = Arrays.copyOf(rows, 2 * words);
        }
    }
}
