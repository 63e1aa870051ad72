package org.blindstrand.mutation;

import java.security.SecureRandom;
import org.blindstrand.engine.mpc.crypto.Prg;

/**
 * Generators that give the same bytes each time, for mutants to call. The bytes look random, since zeros would often break
 * the result, and a test of results would then pass for a test of privacy.
 */
public final class Constant {
    private Constant() {}

    public static Prg insteadOf(Prg unused) {
        return stream();
    }

    public static SecureRandom insteadOf(SecureRandom unused) {
        Prg stream = stream();
        return new SecureRandom() {
            @Override
            public void nextBytes(byte[] bytes) {
                stream.fill(bytes, 0, bytes.length);
            }
        };
    }

    private static Prg stream() {
        return new Prg(new byte[Prg.SEED_BYTES]);
    }
}
