package org.blindstrand.engine.mpc.lattice;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.blindstrand.engine.mpc.crypto.Prg;
import org.blindstrand.engine.mpc.run.Run;

/**
 * One party's end of one total in one run.
 *
 * @param seed of the public polynomials
 * @param encryptsRows whether the encryptor's records are the tile's rows
 */
@SuppressWarnings("ArrayRecordComponent") // Products are never compared.
record Product<R>(Run run, Layout layout, Vectors<R> vectors, List<R> records, byte[] seed, boolean encryptsRows) {
    private static final int LEAST_DECOYS = 4;
    private static final int MOST_DECOY_TERMS = 1 << 23;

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

    /** A block of decoys. Long records come several times over, so that they take little heap. */
    List<R> decoys() {
        Prg random = Prg.seededBy(run.random());
        int count = Math.min(Weights.BLOCK, records.size());
        List<R> distinct = Stream.generate(() -> vectors.decoy(records.getFirst(), random))
                .limit(Math.min(count, Math.max(LEAST_DECOYS, MOST_DECOY_TERMS / Math.max(1, layout.terms))))
                .toList();
        return IntStream.range(0, count)
                .mapToObj(i -> distinct.get(i % distinct.size()))
                .toList();
    }

    void load(Weights terms, List<R> block, int segment) {
        terms.load(vectors, block, layout.start(segment), layout.start(segment + 1));
        // The work is spread between the messages, so their bytes measure the progress.
        run.onWork().accept(0);
    }
}
