package org.blindstrand.engine.mpc.lattice;

import org.blindstrand.engine.Role;
import org.blindstrand.engine.mpc.circuit.PairTable;
import org.blindstrand.engine.mpc.crypto.Prg;

/**
 * Σₛ T[aₛ][bₛ], with a term for each site. The encryptor adds up the entries of class 0 by itself, and has a feature for what each other
 * class adds to that.
 */
final class DenseVectors implements Vectors<byte[]> {
    private final SymbolClasses classes;
    private final int sites;
    private final long highest;
    private final int bytesPerSite;
    private final int symbolMask;

    /** A site's symbol is those bits of its first byte. */
    DenseVectors(PairTable table, Role encryptor, int sites, int bytesPerSite, int symbolMask) {
        classes = new SymbolClasses(table, encryptor);
        highest = sites * table.range().high();
        this.sites = sites;
        this.bytesPerSite = bytesPerSite;
        this.symbolMask = symbolMask;
    }

    @Override
    public int sites() {
        return sites;
    }

    @Override
    public int featuresPerSite() {
        return Math.max(1, classes.count() - 1);
    }

    @Override
    public long highest() {
        return highest;
    }

    @Override
    public int termCount(int sites) {
        return sites;
    }

    @Override
    public boolean isDivisible() {
        return true;
    }

    @Override
    public void check(byte[] record) {
        Summands.require(record.length == (long) sites * bytesPerSite, "has another length than the plan's");
    }

    @Override
    public byte[] decoy(byte[] like, Prg random) {
        byte[] symbols = classes.oneOfEach();
        byte[] decoy = random.next(like.length);
        for (int i = 0; i < decoy.length; i++) {
            decoy[i] = symbols[Byte.toUnsignedInt(decoy[i]) % symbols.length];
        }
        return decoy;
    }

    @Override
    public long features(byte[] record, int from, int to, int[] features) {
        long own = 0;
        int width = featuresPerSite();
        for (int site = from, at = 0; site < to; site++, at += width) {
            int[] entries = classes.entries(record[site * bytesPerSite] & symbolMask);
            own += entries[0];
            for (int other = 1; other < entries.length; other++) {
                features[at + other - 1] = entries[other] - entries[0];
            }
        }
        return own;
    }

    @Override
    public void terms(byte[] record, int from, int to, Weights terms) {
        int width = featuresPerSite();
        for (int site = from, at = 0; site < to; site++, at += width) {
            int own = classes.of(record[site * bytesPerSite] & symbolMask);
            int weight = -own >>> 31;
            terms.add(at + own - weight, weight);
        }
    }
}
