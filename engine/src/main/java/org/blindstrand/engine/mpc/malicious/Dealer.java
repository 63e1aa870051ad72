package org.blindstrand.engine.mpc.malicious;

import static org.blindstrand.engine.mpc.garbling.Garbling.EVALUATOR;
import static org.blindstrand.engine.mpc.garbling.Garbling.GARBLER;

import java.security.SecureRandom;
import java.util.function.UnaryOperator;
import org.blindstrand.engine.CheatingException;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.mpc.channel.Link;
import org.blindstrand.engine.mpc.crypto.Prg;
import org.blindstrand.engine.mpc.ot.BaseOt;
import org.blindstrand.engine.mpc.ot.CheckedOt;
import org.blindstrand.engine.mpc.run.Cost;

/** One party's Δ, and the authenticated bits that it draws with the other party. */
final class Dealer {
    private static final int SLICE = 1 << 17;

    static final Cost SET_UP_COST = BaseOt.cost(GARBLER, BaseOt.COUNT).plus(BaseOt.cost(EVALUATOR, BaseOt.COUNT));

    final Role role;
    final Link link;
    final Prg random;
    final Simultaneous both;

    /** Its lowest bit is 1 for the garbler and 0 for the evaluator, so that bit of the two together is 1. */
    final long[] delta = new long[2];

    private final CheckedOt.Sender sender;
    private final CheckedOt.Receiver receiver;

    Dealer(Role role, Link link, SecureRandom secureRandom) {
        this.role = role;
        this.link = link;
        random = Prg.seededBy(secureRandom);
        both = new Simultaneous(role, link, random);
        random.fill(delta, 2);
        delta[0] = (delta[0] & ~1L) | (role == GARBLER ? 1 : 0);
        var base = new BaseOt.Sender(secureRandom);
        sender = new CheckedOt.Sender(secureRandom, delta, both.exchange(base.offer()));
        receiver = new CheckedOt.Receiver(secureRandom, base, both.exchange(sender.replies()));
    }

    static Cost drawCost(int count) {
        Cost cost = Cost.NOTHING;
        for (int first = 0; first < count; first += SLICE) {
            int size = Math.min(SLICE, count - first);
            cost = cost.plus(CheckedOt.cost(GARBLER, size)).plus(CheckedOt.cost(EVALUATOR, size));
        }
        return cost;
    }

    /** Fills the first shares with random bits that neither party knows. */
    void draw(Shares shares, int count) throws CheatingException {
        random.fill(shares.bits, 0, count);
        for (int i = 0; i < count; i++) {
            shares.bits[i] &= 1;
        }
        byte[] ours = {};
        byte[] theirs = {};
        for (int first = 0; first < count; first += SLICE) {
            int size = Math.min(SLICE, count - first);
            if (ours.length != CheckedOt.correctionBytes(size)) {
                ours = new byte[CheckedOt.correctionBytes(size)];
                theirs = new byte[ours.length];
            }
            UnaryOperator<byte[]> prover = receiver.extend(shares.bits, shares.macs, first, size, ours);
            both.exchange(ours, theirs);
            byte[] challenge = random.next(CheckedOt.CHALLENGE_BYTES);
            byte[] proof = prover.apply(both.exchange(challenge));
            if (!sender.extend(shares.keys, first, size, theirs, challenge).test(both.exchange(proof))) {
                throw new CheatingException("the other side's choices in the oblivious transfers are inconsistent");
            }
        }
    }

    /** Adds a public bit to a shared one. It goes into the garbler's share. */
    void addPublic(Shares shares, int index, int bit) {
        if (role == GARBLER) {
            shares.bits[index] ^= (byte) bit;
        } else {
            shares.keys[2 * index] ^= delta[0] & -bit;
            shares.keys[2 * index + 1] ^= delta[1] & -bit;
        }
    }
}
