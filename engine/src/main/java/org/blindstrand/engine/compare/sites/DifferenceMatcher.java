package org.blindstrand.engine.compare.sites;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.blindstrand.engine.compare.metric.Matcher;
import org.blindstrand.engine.mpc.circuit.PairTable;
import org.blindstrand.engine.mpc.lattice.SparseRecord;

/**
 * Counts the sites at which two records have different known symbols. A record is kept as its differences from a reference, so a pair
 * costs steps for those alone, and only until it has too many. Records of different lengths are never links.
 */
final class DifferenceMatcher implements Matcher<DifferenceMatcher.Genome> {
    private static final byte UNSET = -1;

    /**
     * @param sites ascending, where it has a known symbol that is not the reference's
     * @param runs ascending, the start of each run of unknown sites and then the site after its end
     */
    @SuppressWarnings("ArrayRecordComponent") // Equality is never asked for.
    record Genome(int length, int[] sites, byte[] symbols, int[] runs) {
        boolean knows(int site) {
            int found = Arrays.binarySearch(runs, site);
            return (found < 0 ? -found - 1 : found + 1) % 2 == 0;
        }
    }

    private final boolean[] isKnown;
    private final int commonSymbols;
    private final Threshold threshold;

    /** For aligned records without a panel, by their length. Each site has the first common symbol that was seen there. */
    private final Map<Integer, byte[]> references = new HashMap<>();

    private DifferenceMatcher(boolean[] isKnown, int commonSymbols, Threshold threshold) {
        this.isKnown = isKnown;
        this.commonSymbols = Math.min(commonSymbols, Byte.MAX_VALUE);
        this.threshold = threshold;
    }

    /** Reads from the metric's own table which symbols are unknown. Empty unless the table counts each two other symbols that differ. */
    static Optional<Matcher<?>> of(PairTable table, int commonSymbols, Threshold threshold) {
        int size = table.symbols();
        boolean[] isKnown = new boolean[size];
        for (int cell = 0; cell < size * size; cell++) {
            isKnown[cell / size] |= table.entry(cell / size, cell % size) != 0;
        }
        boolean fits = IntStream.range(0, size)
                .allMatch(a -> IntStream.range(0, size)
                        .allMatch(b -> table.entry(a, b) == (a != b && isKnown[a] && isKnown[b] ? 1 : 0)));
        return fits ? Optional.of(new DifferenceMatcher(isKnown, commonSymbols, threshold)) : Optional.empty();
    }

    @Override
    public Genome prepare(byte[] codes, Optional<SparseRecord> genome, boolean isKept) {
        return genome.map(SparseRecord::differences)
                .map(laid -> new Genome(codes.length, laid.sites(), laid.bases(), laid.runs()))
                .orElseGet(() -> againstReference(codes, isKept));
    }

    private Genome againstReference(byte[] codes, boolean isKept) {
        byte[] reference = references.get(codes.length);
        if (reference == null) {
            reference = new byte[codes.length];
            Arrays.fill(reference, UNSET);
            if (isKept) {
                references.put(codes.length, reference);
            }
        }
        IntStream.Builder differing = IntStream.builder();
        IntStream.Builder runs = IntStream.builder();
        boolean isInRun = false;
        for (int site = 0; site < codes.length; site++) {
            int code = Byte.toUnsignedInt(codes[site]);
            if (isInRun == isKnown[code]) {
                runs.add(site);
                isInRun = !isInRun;
            }
            if (!isInRun && code != reference[site]) {
                // No earlier record relies on a site that is not set, since it is unknown or listed there.
                if (reference[site] == UNSET && code < commonSymbols) {
                    reference[site] = codes[site];
                } else {
                    differing.add(site);
                }
            }
        }
        if (isInRun) {
            runs.add(codes.length);
        }
        int[] sites = differing.build().toArray();
        byte[] symbols = new byte[sites.length];
        for (int i = 0; i < sites.length; i++) {
            symbols[i] = codes[sites[i]];
        }
        return new Genome(codes.length, sites, symbols, runs.build().toArray());
    }

    @Override
    public long heap(Genome genome) {
        return 5L * genome.sites.length + 4L * genome.runs.length;
    }

    @Override
    public long sharedHeap() {
        return references.keySet().stream().mapToLong(length -> length).sum();
    }

    @Override
    public void compare(Genome one, List<Genome> others, Found found) {
        long most = -threshold.threshold(one.length, one.length).orElseThrow();
        for (int place = 0; place < others.size(); place++) {
            Genome other = others.get(place);
            if (other.length == one.length) {
                int distance = distance(one, other, most);
                if (distance <= most) {
                    int sites = one.length - unknownInEither(one.runs, other.runs);
                    if (threshold.isLink(-distance, sites, one.length)) {
                        found.link(place, -distance, sites);
                    }
                }
            }
        }
    }

    /** It stops counting once it has passed the most. */
    private static int distance(Genome a, Genome b, long most) {
        int distance = 0;
        int i = 0;
        int j = 0;
        while (distance <= most && (i < a.sites.length || j < b.sites.length)) {
            int inA = i < a.sites.length ? a.sites[i] : Integer.MAX_VALUE;
            int inB = j < b.sites.length ? b.sites[j] : Integer.MAX_VALUE;
            boolean differs;
            if (inA == inB) {
                differs = a.symbols[i++] != b.symbols[j++];
            } else if (inA < inB) {
                differs = b.knows(a.sites[i++]);
            } else {
                differs = a.knows(b.sites[j++]);
            }
            distance += differs ? 1 : 0;
        }
        return distance;
    }

    private static int unknownInEither(int[] a, int[] b) {
        int unknown = 0;
        int reached = 0;
        int i = 0;
        int j = 0;
        while (i < a.length || j < b.length) {
            boolean isA = j == b.length || (i < a.length && a[i] <= b[j]);
            int start = isA ? a[i++] : b[j++];
            int end = isA ? a[i++] : b[j++];
            unknown += Math.max(0, end - Math.max(start, reached));
            reached = Math.max(reached, end);
        }
        return unknown;
    }
}
