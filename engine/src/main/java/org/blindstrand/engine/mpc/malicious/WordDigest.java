package org.blindstrand.engine.mpc.malicious;

import java.security.MessageDigest;
import org.blindstrand.engine.mpc.crypto.Bytes;
import org.blindstrand.engine.mpc.crypto.Sha256;

/** SHA-256 of a long run of 128-bit values. */
final class WordDigest {
    private final MessageDigest digest = Sha256.stream();
    private final byte[] pending = new byte[4096];
    private int size;

    void add(long low, long high) {
        if (size == pending.length) {
            digest.update(pending);
            size = 0;
        }
        Bytes.put(pending, size, low);
        Bytes.put(pending, size + Long.BYTES, high);
        size += 2 * Long.BYTES;
    }

    /** Also starts afresh. */
    byte[] finish() {
        digest.update(pending, 0, size);
        size = 0;
        return digest.digest();
    }
}
