package org.blindstrand.engine.mpc.lattice;

import java.security.GeneralSecurityException;
import java.util.Arrays;
import javax.crypto.Cipher;
import javax.crypto.spec.SecretKeySpec;
import org.blindstrand.engine.mpc.crypto.Bytes;
import org.blindstrand.engine.mpc.crypto.Prg;

/**
 * The blocks in which two profiles' calls fall into different cells, plus one less than the blocks of a locus, so that a shift rounds up.
 * The encryptor has a 1 in every cell but its call's, and the hasher weighs its own call's cell. A locus is a word whose lowest bit says
 * that it has a call.
 */
final class AlleleVectors implements Vectors<byte[]> {
    private static final int AES_BYTES = 16;
    private static final int CELL_BYTES = AlleleHashing.CELL_BITS / Byte.SIZE;

    private final int loci;
    private final AlleleHashing hashing;
    private final Cipher cipher;

    AlleleVectors(int loci, AlleleHashing hashing, byte[] key) {
        this.loci = loci;
        this.hashing = hashing;
        try {
            cipher = Cipher.getInstance("AES/ECB/NoPadding");
            cipher.init(Cipher.ENCRYPT_MODE, new SecretKeySpec(key, 0, Prg.SEED_BYTES, "AES"));
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public int sites() {
        return loci;
    }

    @Override
    public int featuresPerSite() {
        return hashing.blocks() * hashing.cells();
    }

    @Override
    public long highest() {
        return (loci + 1L) * hashing.blocks() - 1;
    }

    @Override
    public int termCount(int sites) {
        return sites * hashing.blocks();
    }

    @Override
    public boolean isDivisible() {
        return true;
    }

    @Override
    public Vectors<byte[]> keyed(byte[] key) {
        return new AlleleVectors(loci, hashing, key);
    }

    @Override
    public void check(byte[] record) {
        Summands.require(record.length == (long) loci * Long.BYTES, "has another number of loci than the plan's");
    }

    @Override
    public byte[] decoy(byte[] like, Prg random) {
        return random.next(like.length);
    }

    @Override
    public long features(byte[] record, int from, int to, int[] features) {
        byte[] hashes = hashes(record, from, to);
        for (int locus = from, block = 0; locus < to; locus++) {
            int at = block * hashing.cells();
            Arrays.fill(features, at, at + featuresPerSite(), record[locus * Long.BYTES] & 1);
            for (int end = block + hashing.blocks(); block < end; block++) {
                features[position(hashes, block)] = 0;
            }
        }
        return from == 0 ? hashing.blocks() - 1 : 0;
    }

    @Override
    public void terms(byte[] record, int from, int to, Weights terms) {
        byte[] hashes = hashes(record, from, to);
        for (int locus = from, block = 0; locus < to; locus++) {
            int called = record[locus * Long.BYTES] & 1;
            for (int end = block + hashing.blocks(); block < end; block++) {
                terms.add(position(hashes, block), called);
            }
        }
    }

    private int position(byte[] hashes, int block) {
        int hash = Byte.toUnsignedInt(hashes[CELL_BYTES * block]) << Byte.SIZE
                | Byte.toUnsignedInt(hashes[CELL_BYTES * block + 1]);
        return block * hashing.cells() + ((hash * hashing.cells()) >>> AlleleHashing.CELL_BITS);
    }

    /** AES of each call beside a counter, which is new for every locus and every eight blocks. */
    private byte[] hashes(byte[] record, int from, int to) {
        int perLocus = hashing.blocks() * CELL_BYTES / AES_BYTES;
        byte[] inputs = new byte[(to - from) * perLocus * AES_BYTES];
        for (int locus = from, at = 0; locus < to; locus++) {
            for (int part = 0; part < perLocus; part++, at += AES_BYTES) {
                Bytes.put(inputs, at, Bytes.get(record, locus * Long.BYTES));
                Bytes.put(inputs, at + Long.BYTES, (long) locus * perLocus + part);
            }
        }
        return cipher.update(inputs);
    }
}
