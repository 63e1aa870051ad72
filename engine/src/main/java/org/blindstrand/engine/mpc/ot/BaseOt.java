package org.blindstrand.engine.mpc.ot;

import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.security.SecureRandom;
import java.util.Arrays;
import org.blindstrand.engine.CheatingException;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.mpc.channel.Link;
import org.blindstrand.engine.mpc.crypto.Sha256;
import org.blindstrand.engine.mpc.run.Cost;
import org.bouncycastle.asn1.x9.X9ECParameters;
import org.bouncycastle.crypto.ec.CustomNamedCurves;
import org.bouncycastle.math.ec.ECConstantTimeMultiplier;
import org.bouncycastle.math.ec.ECMultiplier;
import org.bouncycastle.math.ec.ECPoint;
import org.bouncycastle.math.ec.FixedPointCombMultiplier;

/**
 * Random oblivious transfers on P-256 (Chou, Orlandi: The Simplest Protocol for Oblivious Transfer, LATINCRYPT 2015).
 * Received points are validated, and each key hashes the whole transcript and its index.
 */
public final class BaseOt {
    /** How many an extension stands on. */
    public static final int COUNT = 128;

    public static final int POINT_BYTES = 33;

    private static final int SCALAR_SOURCE_BYTES = 48;
    private static final X9ECParameters CURVE = CustomNamedCurves.getByName("secp256r1");
    private static final ECMultiplier FIXED_BASE = new FixedPointCombMultiplier();
    private static final ECMultiplier VARIABLE_BASE = new ECConstantTimeMultiplier();

    private BaseOt() {}

    /** Speaks first, and gets both keys of each transfer. */
    public static final class Sender {
        private final BigInteger secret;
        private final ECPoint offer;

        public Sender(SecureRandom random) {
            secret = scalar(random);
            offer = FIXED_BASE.multiply(CURVE.getG(), secret);
        }

        public byte[] offer() {
            return offer.getEncoded(true);
        }

        /** Returns {@code keys[choice][index]}. */
        public byte[][][] keys(byte[] replies) {
            ECPoint shift = VARIABLE_BASE.multiply(offer, secret);
            byte[] transcript = transcript(offer(), replies);
            byte[][][] keys = new byte[2][replies.length / POINT_BYTES][];
            for (int i = 0; i < keys[0].length; i++) {
                ECPoint shared = VARIABLE_BASE.multiply(decode(replies, i), secret);
                keys[0][i] = key(transcript, i, shared);
                keys[1][i] = key(transcript, i, shared.subtract(shift));
            }
            return keys;
        }
    }

    /** Gets the key that each bit of its choices selects. */
    public static final class Receiver {
        private final ECPoint offer;
        private final BigInteger[] secrets;
        private final byte[] replies;

        public Receiver(SecureRandom random, byte[] offerBytes, long[] choices, int count) {
            offer = decode(offerBytes, 0);
            secrets = new BigInteger[count];
            replies = new byte[count * POINT_BYTES];
            for (int i = 0; i < count; i++) {
                secrets[i] = scalar(random);
                ECPoint blind = FIXED_BASE.multiply(CURVE.getG(), secrets[i]);
                // Both candidates are computed, so that the time taken does not count the choices.
                ECPoint[] candidates = {blind, blind.add(offer)};
                ECPoint reply = candidates[(int) (choices[i / Long.SIZE] >>> i) & 1];
                System.arraycopy(reply.getEncoded(true), 0, replies, i * POINT_BYTES, POINT_BYTES);
            }
        }

        public byte[] replies() {
            return replies.clone();
        }

        public byte[][] keys() {
            byte[] transcript = transcript(offer.getEncoded(true), replies);
            byte[][] keys = new byte[secrets.length][];
            Arrays.setAll(keys, i -> key(transcript, i, FIXED_BASE.multiply(offer, secrets[i])));
            return keys;
        }
    }

    /** Of the sender's offer, and the replies for so many transfers. */
    public static Cost cost(Role sender, long transfers) {
        return Cost.sent(sender, POINT_BYTES)
                .plus(Cost.sent(sender.other(), transfers * POINT_BYTES))
                .withSteps("base-transfer", transfers);
    }

    static byte[][][] send(Link link, SecureRandom random) {
        Sender sender = new Sender(random);
        link.send(sender.offer());
        return sender.keys(link.receive(COUNT * POINT_BYTES));
    }

    static byte[][] receive(Link link, SecureRandom random, long[] choices) {
        Receiver receiver = new Receiver(random, link.receive(POINT_BYTES), choices, COUNT);
        link.send(receiver.replies());
        link.flush();
        return receiver.keys();
    }

    /** Spelt out here, since a judge must derive the same scalars from a seed under any version of the library. */
    private static BigInteger scalar(SecureRandom random) {
        byte[] source = new byte[SCALAR_SOURCE_BYTES];
        random.nextBytes(source);
        return new BigInteger(1, source)
                .mod(CURVE.getN().subtract(BigInteger.ONE))
                .add(BigInteger.ONE);
    }

    /** A compressed point decodes only if it is on the curve, whose order is prime; infinity has no such form. */
    private static ECPoint decode(byte[] points, int index) {
        try {
            return CURVE.getCurve()
                    .decodePoint(Arrays.copyOfRange(points, index * POINT_BYTES, (index + 1) * POINT_BYTES));
        } catch (IllegalArgumentException _) {
            throw new UncheckedIOException(
                    new CheatingException("the other side sent a point that is not on the curve"));
        }
    }

    private static byte[] transcript(byte[] offer, byte[] replies) {
        return Sha256.of("blindstrand base OT transcript", offer, replies);
    }

    private static byte[] key(byte[] transcript, int index, ECPoint shared) {
        return Sha256.of("blindstrand base OT key", transcript, new byte[] {(byte) index}, shared.getEncoded(true));
    }
}
