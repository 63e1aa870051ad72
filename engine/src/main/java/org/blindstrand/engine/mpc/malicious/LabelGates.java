package org.blindstrand.engine.mpc.malicious;

import static org.blindstrand.engine.mpc.garbling.Garbling.GARBLER;
import static org.blindstrand.engine.mpc.gates.WordWires.wordsOf;

import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import org.blindstrand.engine.CheatingException;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.mpc.crypto.Bytes;
import org.blindstrand.engine.mpc.crypto.Sha256;
import org.blindstrand.engine.mpc.crypto.TweakableHash;
import org.blindstrand.engine.mpc.garbling.Labels;
import org.blindstrand.engine.mpc.gates.EnteredInputs;
import org.blindstrand.engine.mpc.gates.Gates;
import org.blindstrand.engine.mpc.gates.Wires;
import org.jspecify.annotations.Nullable;

/**
 * Garbles or evaluates on masked values. A label's lowest bit is its masked value. An AND gate has a row for each pair of
 * masked inputs, with the garbler's share of the masked output, a MAC on that, and a share of the output's label. Neither
 * party knows which row stands for which true values, so a spoilt row fails the run whatever the inputs are.
 */
final class LabelGates implements Gates {
    private static final int ROWS = 4;

    /** The garbler's bit, and 47 bits of its MAC. */
    private static final int TAG_BYTES = 6;

    private static final long TAG_MASK = (1L << (Byte.SIZE * TAG_BYTES)) - 1;
    private static final int ROW_BYTES = Labels.BYTES + TAG_BYTES;
    static final int AND_BYTES = ROWS * ROW_BYTES;

    private final Dealer dealer;
    private final Supply supply;
    private final EnteredInputs inputs;
    private final TweakableHash hash;
    private int next;
    private int ready;

    private final long[][] operands = {Labels.batch(), Labels.batch()};
    private final long[] result = Labels.batch();
    private final long[] key = Labels.batch();
    private final long[] hashed = Labels.batch();
    private final long[] labelPads = Labels.batch();
    private final long[] tagPads = Labels.batch();
    private final byte[] row = new byte[Labels.LANES * ROW_BYTES + Long.BYTES];
    private final Shares output = new Shares(1);

    LabelGates(Dealer dealer, Supply supply, EnteredInputs inputs, byte[] salt) {
        this.dealer = dealer;
        this.supply = supply;
        this.inputs = inputs;
        hash = new TweakableHash(Sha256.of("blindstrand rows", salt), Labels.LANES);
    }

    /** The garbler draws labels for 0 and sends those of the masked values. The evaluator takes them. */
    static void agree(Dealer dealer, IntUnaryOperator maskedValue, Wires wires, int count) {
        long[] labels = wordsOf(wires);
        if (dealer.role == GARBLER) {
            dealer.random.fill(labels, 2 * count);
        } else {
            dealer.link.receiveWords(labels, 0, 2 * count);
        }
        for (int i = 0; i < count; i++) {
            labels[2 * i] = (labels[2 * i] & ~1L) | maskedValue.applyAsInt(i);
        }
        if (dealer.role == GARBLER) {
            dealer.link.sendWords(labels, 0, 2 * count);
            for (int i = 0; i < 2 * count; i++) {
                labels[i] ^= dealer.delta[i % 2] & -maskedValue.applyAsInt(i / 2);
            }
        }
    }

    @Override
    public int lanes() {
        return Labels.LANES;
    }

    @Override
    public Wires allocate(int count) {
        return Labels.allocate(count);
    }

    @Override
    public void input(Role owner, byte @Nullable [] bits, Wires out, int count) {
        inputs.next(owner, out, count);
    }

    @Override
    public void constant(boolean value, Wires out, int lanes) {
        agree(dealer, _ -> value ? 1 : 0, out, lanes);
    }

    @Override
    public void not(Wires a, Wires out, int lanes) {
        a.copyTo(0, out, 0, lanes);
    }

    @Override
    public void xor(Wires a, Wires b, Wires out, int lanes) {
        Labels.xor(wordsOf(a), wordsOf(b), wordsOf(out), lanes);
    }

    @Override
    public void and(Wires a, Wires b, Wires out, int lanes) {
        for (int done = 0; done < lanes; ) {
            if (next == ready) {
                ready = supply.nextBatch();
                next = 0;
            }
            int count = Math.min(lanes - done, ready - next);
            System.arraycopy(wordsOf(a), 2 * done, operands[0], 0, 2 * count);
            System.arraycopy(wordsOf(b), 2 * done, operands[1], 0, 2 * count);
            if (dealer.role == GARBLER) {
                garble(count);
            } else {
                evaluate(count);
            }
            System.arraycopy(result, 0, wordsOf(out), 2 * done, 2 * count);
            done += count;
            next += count;
        }
    }

    private void garble(int count) {
        dealer.random.fill(result, 2 * count);
        for (int lane = 0; lane < count; lane++) {
            result[2 * lane] &= ~1L;
        }
        for (int index = 0; index < ROWS; index++) {
            pads(index, count);
            for (int lane = 0; lane < count; lane++) {
                shareOfOutput(next + lane, index);
                long bit = output.bits[0];
                for (int word = 0; word < 2; word++) {
                    long label = result[2 * lane + word] ^ output.keys[word] ^ (dealer.delta[word] & -bit);
                    Bytes.put(row, lane * ROW_BYTES + word * Long.BYTES, labelPads[2 * lane + word] ^ label);
                }
                Bytes.put(row, lane * ROW_BYTES + Labels.BYTES, tagPads[2 * lane] ^ ((output.macs[1] << 1) | bit));
            }
            System.arraycopy(row, 0, dealer.link.outgoing(), dealer.link.reserve(count * ROW_BYTES), count * ROW_BYTES);
        }
    }

    private void evaluate(int count) {
        long forged = 0;
        for (int index = 0; index < ROWS; index++) {
            pads(index, count);
            System.arraycopy(dealer.link.incoming(), dealer.link.require(count * ROW_BYTES), row, 0, count * ROW_BYTES);
            for (int lane = 0; lane < count; lane++) {
                if (((operands[0][2 * lane] & 1) | ((operands[1][2 * lane] & 1) << 1)) != index) {
                    continue;
                }
                shareOfOutput(next + lane, index);
                long tag = Bytes.get(row, lane * ROW_BYTES + Labels.BYTES) ^ tagPads[2 * lane];
                long bit = tag & 1;
                forged |= (tag ^ (((output.keys[1] ^ (dealer.delta[1] & -bit)) << 1) | bit)) & TAG_MASK;
                for (int word = 0; word < 2; word++) {
                    result[2 * lane + word] = Bytes.get(row, lane * ROW_BYTES + word * Long.BYTES)
                            ^ labelPads[2 * lane + word]
                            ^ output.macs[word];
                }
                result[2 * lane] = (result[2 * lane] & ~1L) | (bit ^ output.bits[0]);
            }
        }
        if (forged != 0) {
            throw new UncheckedIOException(
                    new CheatingException("the other side sent a garbled gate with a wrong MAC"));
        }
    }

    /** Every hash has a tweak of its own. Bit 0 of a row's index is the first masked input, and bit 1 the second. */
    private void pads(int index, int count) {
        Arrays.fill(labelPads, 0, 2 * count, 0);
        Arrays.fill(tagPads, 0, 2 * count, 0);
        for (int operand = 0; operand < 2; operand++) {
            long one = dealer.role == GARBLER ? -((index >> operand) & 1) : 0;
            for (int i = 0; i < 2 * count; i++) {
                key[i] = operands[operand][i] ^ (dealer.delta[i & 1] & one);
            }
            addHashOfKey(labelPads, count);
            addHashOfKey(tagPads, count);
        }
    }

    private void addHashOfKey(long[] pads, int count) {
        hash.begin(count);
        hash.hash(key, hashed, count);
        Labels.xor(pads, hashed, pads, count);
    }

    /** The true inputs are u ⊕ x and v ⊕ y for public u and v, so their product is z ⊕ u·y ⊕ v·x ⊕ u·v. */
    private void shareOfOutput(int gate, int index) {
        int u = (index & 1) ^ supply.differences[2 * gate];
        int v = (index >> 1) ^ supply.differences[2 * gate + 1];
        Shares triples = supply.triples;
        int x = 3 * gate;
        output.bits[0] = (byte)
                (supply.outputs.bits[gate] ^ triples.bits[x + 2] ^ (triples.bits[x + 1] & u) ^ (triples.bits[x] & v));
        for (int word = 0; word < 2; word++) {
            int at = 2 * x + word;
            output.macs[word] = supply.outputs.macs[2 * gate + word]
                    ^ triples.macs[at + 4]
                    ^ (triples.macs[at + 2] & -u)
                    ^ (triples.macs[at] & -v);
            output.keys[word] = supply.outputs.keys[2 * gate + word]
                    ^ triples.keys[at + 4]
                    ^ (triples.keys[at + 2] & -u)
                    ^ (triples.keys[at] & -v);
        }
        dealer.addPublic(output, 0, u & v);
    }
}
