package org.blindstrand.engine.mpc.malicious;

import static org.blindstrand.engine.mpc.garbling.Garbling.GARBLER;
import static org.blindstrand.engine.mpc.gates.WordWires.wordsOf;

import java.util.Arrays;
import org.blindstrand.engine.CheatingException;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.mpc.garbling.Labels;
import org.blindstrand.engine.mpc.gates.EnteredInputs;
import org.blindstrand.engine.mpc.gates.Gates;
import org.blindstrand.engine.mpc.gates.Wires;
import org.blindstrand.engine.mpc.gates.WordWires;
import org.jspecify.annotations.Nullable;

/** Carries each wire's authenticated mask through the circuit. A wire is this party's bit, its MAC and its key. */
final class MaskGates implements Gates {
    static final int WORDS = 5;
    private static final int MAC = 1;
    private static final int KEY = 3;

    private final Dealer dealer;
    private final Supply supply;
    private final EnteredInputs inputs;
    private int next;
    private int ready;

    MaskGates(Dealer dealer, Supply supply, EnteredInputs inputs) {
        this.dealer = dealer;
        this.supply = supply;
        this.inputs = inputs;
    }

    static Wires wiresOf(Shares shares) {
        Wires wires = new WordWires(shares.bits.length, WORDS);
        for (int i = 0; i < shares.bits.length; i++) {
            copy(shares, i, wordsOf(wires), WORDS * i);
        }
        return wires;
    }

    /** Opens some wires' masks to one party. */
    static byte[] open(Dealer dealer, Wires masks, int first, int count, Role reader) throws CheatingException {
        var opening = new Opening(dealer, count);
        long[] words = wordsOf(masks);
        for (int at = WORDS * first; at < WORDS * (first + count); at += WORDS) {
            opening.add(words[at], words[at + MAC], words[at + MAC + 1], words[at + KEY], words[at + KEY + 1]);
        }
        return opening.to(reader);
    }

    /** The masks must meet the AND gates in the order in which the labels do. */
    @Override
    public int lanes() {
        return Labels.LANES;
    }

    @Override
    public Wires allocate(int count) {
        return new WordWires(count, WORDS);
    }

    @Override
    public void input(Role owner, byte @Nullable [] bits, Wires out, int count) {
        inputs.next(owner, out, count);
    }

    /** A public bit needs no mask. */
    @Override
    public void constant(boolean value, Wires out, int lanes) {
        Arrays.fill(wordsOf(out), 0, WORDS * lanes, 0);
    }

    /** The mask flips, and the masked value stays. */
    @Override
    public void not(Wires a, Wires out, int lanes) {
        a.copyTo(0, out, 0, lanes);
        long[] words = wordsOf(out);
        for (int at = 0; at < WORDS * lanes; at += WORDS) {
            if (dealer.role == GARBLER) {
                words[at] ^= 1;
            } else {
                words[at + KEY] ^= dealer.delta[0];
                words[at + KEY + 1] ^= dealer.delta[1];
            }
        }
    }

    @Override
    public void xor(Wires a, Wires b, Wires out, int lanes) {
        long[] first = wordsOf(a);
        long[] second = wordsOf(b);
        long[] sum = wordsOf(out);
        for (int i = 0; i < WORDS * lanes; i++) {
            sum[i] = first[i] ^ second[i];
        }
    }

    @Override
    public void and(Wires a, Wires b, Wires out, int lanes) {
        for (int at = 0; at < WORDS * lanes; at += WORDS) {
            if (next == ready) {
                ready = supply.awaitBatch();
                next = 0;
            }
            addDifference(wordsOf(a), at, 3 * next);
            addDifference(wordsOf(b), at, 3 * next + 1);
            copy(supply.outputs, next++, wordsOf(out), at);
            if (next == ready) {
                supply.batchFilled();
            }
        }
    }

    private void addDifference(long[] words, int at, int share) {
        Shares triples = supply.triples;
        supply.opening.add(
                words[at] ^ triples.bits[share],
                words[at + MAC] ^ triples.macs[2 * share],
                words[at + MAC + 1] ^ triples.macs[2 * share + 1],
                words[at + KEY] ^ triples.keys[2 * share],
                words[at + KEY + 1] ^ triples.keys[2 * share + 1]);
    }

    private static void copy(Shares shares, int index, long[] words, int at) {
        words[at] = shares.bits[index];
        words[at + MAC] = shares.macs[2 * index];
        words[at + MAC + 1] = shares.macs[2 * index + 1];
        words[at + KEY] = shares.keys[2 * index];
        words[at + KEY + 1] = shares.keys[2 * index + 1];
    }
}
