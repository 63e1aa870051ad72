package org.blindstrand.engine.mpc.lattice;

import java.util.List;
import org.blindstrand.engine.mpc.run.Run;

/**
 * One party's end of one total in one run.
 *
 * @param seed of the public polynomials
 * @param encryptsRows whether the encryptor's records are the tile's rows
 */
@SuppressWarnings("ArrayRecordComponent") // Products are never compared.
record Product<R>(Run run, Layout layout, Vectors<R> vectors, List<R> records, byte[] seed, boolean encryptsRows) {
    Modulus modulus() {
        return layout.modulus;
    }

    PublicPolynomials publicPolynomials(int segment) {
        return new PublicPolynomials(seed, modulus(), segment);
    }

    /** The place of a pair's share. */
    int pair(int encrypted, int hashed) {
        return encryptsRows ? encrypted * layout.hashed + hashed : hashed * layout.encrypted + encrypted;
    }

    /** The records from that one on, as many as {@link Weights} holds. */
    List<R> block(int first) {
        return records.subList(first, Math.min(records.size(), first + Weights.BLOCK));
    }

    void load(Weights terms, List<R> block, int segment) {
        terms.load(vectors, block, layout.start(segment), layout.start(segment + 1));
        // The work is spread between the messages, so their bytes measure the progress.
        run.onWork().accept(0);
    }
}
