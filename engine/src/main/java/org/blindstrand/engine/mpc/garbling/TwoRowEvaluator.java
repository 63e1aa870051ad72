package org.blindstrand.engine.mpc.garbling;

import static org.blindstrand.engine.mpc.garbling.Garbling.GARBLER;

import java.security.SecureRandom;
import java.util.Objects;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.mpc.channel.Link;
import org.blindstrand.engine.mpc.gates.SharedGates;
import org.blindstrand.engine.mpc.gates.Wires;
import org.blindstrand.engine.mpc.gates.WordWires;
import org.blindstrand.engine.mpc.ot.BaseOt;
import org.jspecify.annotations.Nullable;

/** The evaluator of {@link TwoRow}. A wire holds the one key that stands for its value. */
final class TwoRowEvaluator implements SharedGates {
    private final Link link;
    private final SecureRandom random;
    private final byte[] offer;
    private final TwoRowPads rows = new TwoRowPads();

    TwoRowEvaluator(Link link, SecureRandom random) {
        this.link = link;
        this.random = random;
        offer = link.receive(BaseOt.POINT_BYTES);
    }

    @Override
    public Wires allocate(int count) {
        return new WordWires(count, TwoRow.KEY_WORDS);
    }

    @Override
    public void input(Role owner, byte @Nullable [] bits, Wires out, int count) {
        if (owner == GARBLER) {
            receiveKeys(out, count);
            return;
        }
        for (int first = 0; first < count; first += TwoRow.TRANSFERS_AT_ONCE) {
            transfer(Objects.requireNonNull(bits), first, Math.min(TwoRow.TRANSFERS_AT_ONCE, count - first), out);
        }
    }

    @Override
    public void constant(boolean value, Wires out, int lanes) {
        receiveKeys(out, lanes);
    }

    /** Only the garbler's reading of the key changes. */
    @Override
    public void not(Wires a, Wires out, int lanes) {
        a.copyTo(0, out, 0, lanes);
    }

    @Override
    public void xor(Wires a, Wires b, Wires out, int lanes) {
        evaluate(a, b, out, lanes, false);
    }

    @Override
    public void and(Wires a, Wires b, Wires out, int lanes) {
        evaluate(a, b, out, lanes, true);
    }

    @Override
    public boolean share(Wires wires, int index) {
        return TwoRow.keyAt(wires, index)[TwoRow.COLOUR] == 1;
    }

    private void evaluate(Wires a, Wires b, Wires out, int lanes, boolean isOdd) {
        long[][] sent = new long[2][2];
        for (int lane = 0; lane < lanes; lane++) {
            long[] first = TwoRow.keyAt(a, lane);
            long[] second = TwoRow.keyAt(b, lane);
            int row = TwoRow.row(first, second);
            rows.nextGate();
            long[] pad = rows.pad(first, second);
            link.receiveWords(sent[0], 0, 2);
            link.receiveWords(sent[1], 0, 2);
            long colour = ((link.receive(1)[0] >> row) & 1) ^ pad[TwoRow.COLOUR];
            long[] key = isOdd
                    ? Gf128.interpolate(
                            0, new int[] {row + 1, TwoRow.FIRST_POINT, TwoRow.SECOND_POINT}, pad, sent[0], sent[1])
                    : Gf128.interpolate(0, new int[] {row + 1, TwoRow.FIRST_POINT}, pad, sent[(int) colour]);
            TwoRow.put(new long[] {key[0], key[1], colour}, out, lane);
        }
    }

    private void transfer(byte[] bits, int first, int count, Wires out) {
        long[] choices = new long[Math.ceilDiv(count, Long.SIZE)];
        for (int i = 0; i < count; i++) {
            choices[i / Long.SIZE] |= (long) bits[first + i] << i;
        }
        var receiver = new BaseOt.Receiver(random, offer, choices, count);
        link.send(receiver.replies());
        link.flush();
        byte[][] masks = receiver.keys();
        for (int i = 0; i < count; i++) {
            byte[][] both = {link.receive(TwoRow.KEY_BYTES), link.receive(TwoRow.KEY_BYTES)};
            TwoRow.put(TwoRow.decode(TwoRow.masked(both[bits[first + i]], masks[i])), out, first + i);
        }
    }

    private void receiveKeys(Wires out, int count) {
        for (int i = 0; i < count; i++) {
            TwoRow.put(TwoRow.decode(link.receive(TwoRow.KEY_BYTES)), out, i);
        }
    }
}
