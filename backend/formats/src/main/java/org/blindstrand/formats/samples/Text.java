package org.blindstrand.formats.samples;

import javax.crypto.Mac;

/** A file that is compared byte for byte. */
@SuppressWarnings("ArrayRecordComponent") // Samples are never compared for equality.
public record Text(byte[] symbols) implements Sample {
    @Override
    public int length() {
        return symbols.length;
    }

    @Override
    public byte[] pack() {
        return symbols;
    }

    @Override
    public byte[] digest(Mac mac) {
        return mac.doFinal(symbols);
    }

    @Override
    public String toString() {
        return "Text";
    }
}
