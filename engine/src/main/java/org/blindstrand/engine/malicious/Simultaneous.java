package org.blindstrand.engine.malicious;

import java.nio.ByteBuffer;
import java.util.Arrays;
import org.blindstrand.engine.CheatingException;
import org.blindstrand.engine.channel.Link;
import org.blindstrand.engine.crypto.Prg;
import org.blindstrand.engine.crypto.Sha256;
import org.blindstrand.engine.gates.Side;

/** Messages of one length that both parties send at the same step. */
public record Simultaneous(Side side, Link link, Prg random) {
    private static final int NONCE_BYTES = 16;

    public static final long TOSS_BYTES = committedBytes(Prg.SEED_BYTES);

    static long committedBytes(int length) {
        return 2L * (Sha256.BYTES + NONCE_BYTES + length);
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
        if (side == Side.GARBLER) {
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
        byte[] promised = exchange(commitment(side, opening));
        byte[] theirs = exchange(opening);
        if (!Arrays.equals(promised, commitment(side.other(), theirs))) {
            throw new CheatingException("the other side opened a commitment to another value");
        }
        return Arrays.copyOfRange(theirs, NONCE_BYTES, theirs.length);
    }

    /** It names its maker, so that it cannot be echoed. */
    private static byte[] commitment(Side maker, byte[] opening) {
        return Sha256.of("blindstrand commitment of the " + maker, opening);
    }
}
