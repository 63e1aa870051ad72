package org.blindstrand.engine.mpc.malicious;

import static org.blindstrand.engine.mpc.garbling.Garbling.GARBLER;

import java.nio.ByteBuffer;
import java.util.Arrays;
import org.blindstrand.engine.CheatingException;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.mpc.channel.Link;
import org.blindstrand.engine.mpc.crypto.Prg;
import org.blindstrand.engine.mpc.crypto.Sha256;
import org.blindstrand.engine.mpc.run.Cost;

/** Messages of one length that both parties send at the same step. */
public record Simultaneous(Role role, Link link, Prg random) {
    private static final int NONCE_BYTES = 16;

    public static final Cost TOSS_COST = committedCost(Prg.SEED_BYTES);

    static Cost committedCost(int length) {
        return Cost.exchanged(Sha256.BYTES).plus(Cost.exchanged(NONCE_BYTES + length));
    }

    /** A seed that neither party could choose or foresee (Blum: Coin Flipping by Telephone, 1981). */
    public byte[] toss() throws CheatingException {
        byte[] ours = random.next(Prg.SEED_BYTES);
        byte[] seed = exchangeCommitted(ours);
        for (int i = 0; i < seed.length; i++) {
            seed[i] ^= ours[i];
        }
        return seed;
    }

    byte[] exchange(byte[] ours) {
        byte[] theirs = new byte[ours.length];
        exchange(ours, theirs);
        return theirs;
    }

    /** The garbler's goes first, as two long writes at once would block each other. */
    void exchange(byte[] ours, byte[] theirs) {
        if (role == GARBLER) {
            link.send(ours);
            link.receive(theirs);
        } else {
            link.receive(theirs);
            link.send(ours);
            link.flush();
        }
    }

    /** Neither message can depend on the other: both are committed to before either is opened. */
    byte[] exchangeCommitted(byte[] ours) throws CheatingException {
        byte[] opening = ByteBuffer.allocate(NONCE_BYTES + ours.length)
                .put(random.next(NONCE_BYTES))
                .put(ours)
                .array();
        byte[] promised = exchange(commitment(role, opening));
        byte[] theirs = exchange(opening);
        if (!Arrays.equals(promised, commitment(role.other(), theirs))) {
            throw new CheatingException("the other side opened a commitment to another value");
        }
        return Arrays.copyOfRange(theirs, NONCE_BYTES, theirs.length);
    }

    static String nameInHashes(Role role) {
        return role == GARBLER ? "GARBLER" : "EVALUATOR";
    }

    /** It names its maker, so that it cannot be echoed. */
    private static byte[] commitment(Role maker, byte[] opening) {
        return Sha256.of("blindstrand commitment of the " + nameInHashes(maker), opening);
    }
}
