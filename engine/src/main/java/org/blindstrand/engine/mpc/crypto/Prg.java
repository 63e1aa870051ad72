package org.blindstrand.engine.mpc.crypto;

import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import javax.crypto.Cipher;
import javax.crypto.ShortBufferException;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;

/** Stretches a 128-bit seed with AES in counter mode. */
public final class Prg {
    public static final int SEED_BYTES = 16;
    private static final byte[] ZEROS = new byte[4096];

    private final Cipher cipher;

    public Prg(byte[] seed) {
        try {
            cipher = Cipher.getInstance("AES/CTR/NoPadding");
            cipher.init(
                    Cipher.ENCRYPT_MODE,
                    new SecretKeySpec(seed, 0, SEED_BYTES, "AES"),
                    new IvParameterSpec(ZEROS, 0, 16));
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }

    public static Prg seededBy(SecureRandom random) {
        byte[] seed = new byte[SEED_BYTES];
        random.nextBytes(seed);
        return new Prg(seed);
    }

    public void fill(byte[] target, int at, int length) {
        try {
            for (int done = 0; done < length; done += ZEROS.length) {
                cipher.update(ZEROS, 0, Math.min(ZEROS.length, length - done), target, at + done);
            }
        } catch (ShortBufferException e) {
            throw new IllegalArgumentException(e);
        }
    }

    public void fill(long[] words, int count) {
        ByteBuffer.wrap(next(count * Long.BYTES)).asLongBuffer().get(words, 0, count);
    }

    public byte[] next(int length) {
        byte[] bytes = new byte[length];
        fill(bytes, 0, length);
        return bytes;
    }
}
