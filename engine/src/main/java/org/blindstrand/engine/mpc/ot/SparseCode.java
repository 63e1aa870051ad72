package org.blindstrand.engine.mpc.ot;

import org.blindstrand.engine.mpc.crypto.Bytes;
import org.blindstrand.engine.mpc.crypto.Prg;
import org.blindstrand.engine.mpc.crypto.Sha256;

/** {@link Ferret}'s public matrix. Each output is the sum of ten rows of the secret, at places that both parties draw from the salt. */
final class SparseCode {
    private static final int WORDS = 2 << Ferret.SECRET_BITS;
    private static final int PLACE = WORDS - 2;
    private static final int BATCH = 512;

    /** Three words hold ten places. */
    private static final int DRAWN = 3 * Long.BYTES;

    private final long[] secret = new long[WORDS];
    private final Prg places;
    private final byte[] drawn = new byte[BATCH * DRAWN];

    SparseCode(byte[] salt) {
        places = new Prg(Sha256.of("blindstrand sparse code", salt));
    }

    void begin(long[] newSecret) {
        System.arraycopy(newSecret, 0, secret, 0, WORDS);
    }

    /** The rows must be a whole number of batches. */
    void addTo(long[] rows) {
        for (int at = 0; at < rows.length; at += 2 * BATCH) {
            places.fill(drawn, 0, drawn.length);
            addBatch(secret, drawn, rows, at);
        }
    }

    /** Nearly all the time of silent transfers goes here. The look-ups do not wait for each other, so their cache misses overlap. */
    private static void addBatch(long[] s, byte[] drawn, long[] rows, int at) {
        int bits = Ferret.SECRET_BITS;
        for (int i = 0; i < BATCH; i++) {
            long low = rows[at + 2 * i];
            long high = rows[at + 2 * i + 1];
            long spare = 0;
            for (int word = 0; word < 3; word++) {
                long three = Bytes.get(drawn, i * DRAWN + word * Long.BYTES);
                int a = (int) three & PLACE;
                int b = (int) (three >>> bits) & PLACE;
                int c = (int) (three >>> (2 * bits)) & PLACE;
                low ^= s[a] ^ s[b] ^ s[c];
                high ^= s[a + 1] ^ s[b + 1] ^ s[c + 1];
                spare = (spare << (Long.SIZE - 3 * bits - 1)) | (three >>> (3 * bits + 1));
            }
            int last = (int) spare & PLACE;
            rows[at + 2 * i] = low ^ s[last];
            rows[at + 2 * i + 1] = high ^ s[last + 1];
        }
    }
}
