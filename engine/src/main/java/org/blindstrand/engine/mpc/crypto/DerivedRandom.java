package org.blindstrand.engine.mpc.crypto;

import java.security.SecureRandom;

/** All of a party's choices for one purpose, derived from a secret seed, so that whoever gets the seed can redo them. */
public final class DerivedRandom extends SecureRandom {
    private static final long serialVersionUID = 1L;

    private final transient Prg stream;

    public DerivedRandom(String purpose, byte[] seed) {
        stream = new Prg(Sha256.of("blindstrand " + purpose, seed));
    }

    @Override
    @SuppressWarnings("UnsynchronizedOverridesSynchronized") // It serves one thread.
    public void nextBytes(byte[] bytes) {
        stream.fill(bytes, 0, bytes.length);
    }
}
