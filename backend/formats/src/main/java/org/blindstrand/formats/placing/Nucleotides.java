package org.blindstrand.formats.placing;

import java.util.Arrays;
import java.util.stream.IntStream;

/** Sequences of A, C, G, T and N, which is all that placing and a SNP distance tell apart. */
public final class Nucleotides {
    public static final byte UNKNOWN = 'N';

    private static final int[] CODES =
            IntStream.range(0, 256).map("ACGT"::indexOf).toArray();
    private static final byte[] BASES = table("ACGTU", "ACGTT");
    private static final byte[] COMPLEMENTS = table("ACGT", "TGCA");

    private Nucleotides() {}

    /** From 0 to 3, or -1 if the symbol is not A, C, G or T. */
    public static int code(byte symbol) {
        return CODES[Byte.toUnsignedInt(symbol)];
    }

    static byte complement(byte base) {
        return COMPLEMENTS[Byte.toUnsignedInt(base)];
    }

    static boolean agree(byte a, byte b) {
        return a == b && a != UNKNOWN;
    }

    static boolean differ(byte a, byte b) {
        return a != b && a != UNKNOWN && b != UNKNOWN;
    }

    public static int called(byte[] bases) {
        int called = 0;
        for (byte base : bases) {
            called += base == UNKNOWN ? 0 : 1;
        }
        return called;
    }

    /** U becomes T, and ambiguity codes become N. Gaps become N if they are kept, and are left out otherwise. */
    public static byte[] of(byte[] symbols, boolean keepGaps) {
        byte[] bases = new byte[symbols.length];
        int length = 0;
        for (byte symbol : symbols) {
            if (keepGaps || (symbol != '-' && symbol != '.')) {
                bases[length++] = BASES[Byte.toUnsignedInt(symbol)];
            }
        }
        return length == bases.length ? bases : Arrays.copyOf(bases, length);
    }

    static byte[] reverseComplement(byte[] bases) {
        byte[] other = new byte[bases.length];
        for (int i = 0; i < bases.length; i++) {
            other[bases.length - 1 - i] = complement(bases[i]);
        }
        return other;
    }

    /** Every other symbol becomes N. */
    private static byte[] table(String symbols, String bases) {
        byte[] table = new byte[256];
        Arrays.fill(table, UNKNOWN);
        for (int i = 0; i < symbols.length(); i++) {
            table[symbols.charAt(i)] = (byte) bases.charAt(i);
        }
        return table;
    }
}
