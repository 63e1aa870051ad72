package org.blindstrand.formats.panels;

import java.util.Arrays;

/**
 * A person on a panel of sites, in two bits a site. The time that it takes to lay a file of one person follows that person's variants,
 * so the result is stored.
 */
public final class Dosages implements PanelRecord.View {
    private static final byte[] SYMBOLS = {'0', '1', '2', SiteEvidence.MISSING};

    private final int sites;
    private final byte[] packed;

    public Dosages(int sites, byte[] packed) {
        this.sites = sites;
        this.packed = packed;
    }

    static Dosages of(byte[] symbols) {
        byte[] packed = new byte[Math.ceilDiv(symbols.length, 4)];
        for (int site = 0; site < symbols.length; site++) {
            int code = symbols[site] == SiteEvidence.MISSING ? 3 : symbols[site] - '0';
            packed[site >> 2] |= (byte) (code << (2 * (site & 3)));
        }
        return new Dosages(symbols.length, packed);
    }

    @Override
    public byte[] symbols() {
        byte[] symbols = new byte[sites];
        for (int site = 0; site < sites; site++) {
            symbols[site] = SYMBOLS[packed[site >> 2] >> (2 * (site & 3)) & 3];
        }
        return symbols;
    }

    public byte[] pack() {
        return Arrays.copyOf(packed, packed.length);
    }

    @Override
    public String toString() {
        return "Dosages";
    }
}
