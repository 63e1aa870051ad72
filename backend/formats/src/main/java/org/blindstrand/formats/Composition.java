package org.blindstrand.formats;

import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** How often each symbol occurs in some sequences, and what that says about them. */
public final class Composition {
    private static final String PROTEIN_ONLY = "EFIJLOPQZ";

    private final long[] counts = new long[256];

    public static Composition of(byte[] symbols) {
        // Neighbours are counted apart, since a count would otherwise wait for its own last step.
        int[] lanes = new int[4 * 256];
        int i = 0;
        for (; i < symbols.length - 3; i += 4) {
            lanes[Byte.toUnsignedInt(symbols[i])]++;
            lanes[256 + Byte.toUnsignedInt(symbols[i + 1])]++;
            lanes[512 + Byte.toUnsignedInt(symbols[i + 2])]++;
            lanes[768 + Byte.toUnsignedInt(symbols[i + 3])]++;
        }
        for (; i < symbols.length; i++) {
            lanes[Byte.toUnsignedInt(symbols[i])]++;
        }
        var composition = new Composition();
        for (int lane = 0; lane < lanes.length; lane++) {
            composition.counts[lane & 0xFF] += lanes[lane];
        }
        return composition;
    }

    /** The same in few bytes, for one record among many: each symbol that occurs, and then its count. */
    public int[] compact() {
        IntStream.Builder pairs = IntStream.builder();
        for (int symbol = 0; symbol < counts.length; symbol++) {
            if (counts[symbol] > 0) {
                pairs.add(symbol).add(Math.toIntExact(counts[symbol]));
            }
        }
        return pairs.build().toArray();
    }

    /** Takes what {@link #compact} gave. */
    public void add(int[] compact) {
        for (int i = 0; i < compact.length; i += 2) {
            counts[compact[i]] += compact[i + 1];
        }
    }

    public void add(Composition other) {
        Arrays.setAll(counts, symbol -> counts[symbol] + other.counts[symbol]);
    }

    /** Of all these symbols together. */
    public long count(String symbols) {
        long sum = 0;
        for (int i = 0; i < symbols.length(); i++) {
            sum += counts[symbols.charAt(i)];
        }
        return sum;
    }

    /**
     * About a third of a protein is letters that are no nucleotide code. A stray one does not make DNA a protein, and nor
     * do X and *, which alignments of either hold.
     */
    public boolean isProtein() {
        return count(PROTEIN_ONLY) > 0 && !isMostlyBases(0.9);
    }

    /** Whether at least that share of the letters, X aside, are A, C, G, T, U or N. */
    boolean isMostlyBases(double share) {
        long bases = count("ACGTUN");
        return bases >= share * (bases + count(PROTEIN_ONLY) + count("BDHKMRSVWY"));
    }

    /** The symbols that occur, in their order. */
    public Map<String, Long> toMap() {
        Map<String, Long> occurring = new TreeMap<>();
        for (int symbol = 0; symbol < counts.length; symbol++) {
            if (counts[symbol] > 0) {
                occurring.put(Character.toString(symbol), counts[symbol]);
            }
        }
        return occurring;
    }
}
