package org.blindstrand.formats.panels;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.blindstrand.formats.placing.Nucleotides;
import org.jspecify.annotations.Nullable;

/** A reference, less the sites that are masked or that it has no base for. Every genome on it is made here. */
public final class MaskedReference {
    private final ReferencePanel panel;

    /** Each interval has its start in the upper 32 bits, and its end in the lower. */
    private final long[] hidden;

    MaskedReference(ReferencePanel panel, @Nullable MaskPanel mask) {
        this.panel = panel;
        BitSet sites = mask == null ? new BitSet() : mask.placesIn(panel, panel.size());
        byte[] bases = panel.bases();
        for (int site = 0; site < bases.length; site++) {
            if (bases[site] == Nucleotides.UNKNOWN) {
                sites.set(site);
            }
        }
        LongStream.Builder runs = LongStream.builder();
        for (int start = sites.nextSetBit(0); start >= 0; start = sites.nextSetBit(sites.nextClearBit(start))) {
            runs.add(run(start, sites.nextClearBit(start)));
        }
        hidden = runs.build().toArray();
    }

    public ReferencePanel panel() {
        return panel;
    }

    int hiddenRuns() {
        return hidden.length;
    }

    /** Begins a genome that equals the reference. */
    public Builder genome() {
        return new Builder();
    }

    /** A genome without any call. */
    public PanelRecord unknown(@Nullable Misfit misfit) {
        return new PanelRecord(
                new SparseGenome(panel.bases(), new int[0], new int[] {0, panel.size()}), 0, 0, 0, misfit);
    }

    /** Takes A, C, G, T or N for each of the reference's sites. */
    PanelRecord of(byte[] bases) {
        Builder genome = genome();
        byte[] own = panel.bases();
        for (int site = nextUnlike(bases, own, 0); site < bases.length; ) {
            int end = site + 1;
            if (bases[site] == Nucleotides.UNKNOWN) {
                while (end < bases.length && bases[end] == Nucleotides.UNKNOWN) {
                    end++;
                }
                genome.unknown(site, end);
            } else {
                genome.set(site, bases[site]);
            }
            site = nextUnlike(bases, own, end);
        }
        return genome.finish();
    }

    /** The length if there is none. */
    private static int nextUnlike(byte[] bases, byte[] own, int from) {
        int distance = Arrays.mismatch(bases, from, bases.length, own, from, own.length);
        return distance < 0 ? bases.length : from + distance;
    }

    private static long run(int start, int end) {
        return (long) start << Integer.SIZE | end;
    }

    /** Takes sites in any order. A site that is said to be unknown, or is given two different bases, is unknown. */
    public final class Builder {
        private final IntStream.Builder calls = IntStream.builder();
        private final LongStream.Builder runs = LongStream.builder();

        /** Anything but A, C, G or T makes the site unknown. */
        public void set(int site, byte base) {
            int code = Nucleotides.code(base);
            if (code < 0) {
                unknown(site, site + 1);
            } else {
                calls.add(site << 2 | code);
            }
        }

        /** From {@code start} up to but not including {@code end}. */
        public void unknown(int start, int end) {
            if (start < end) {
                runs.add(run(start, end));
            }
        }

        public PanelRecord finish() {
            int[] sorted = calls.build().toArray();
            Arrays.sort(sorted);
            for (int i = 1; i < sorted.length; i++) {
                if (sorted[i] != sorted[i - 1] && sorted[i] >> 2 == sorted[i - 1] >> 2) {
                    unknown(sorted[i] >> 2, (sorted[i] >> 2) + 1);
                }
            }
            int[] unknown = mergedRuns();
            int kept = 0;
            int edge = 0;
            for (int call : sorted) {
                while (edge < unknown.length && unknown[edge] <= call >> 2) {
                    edge++;
                }
                boolean isRepeat = kept > 0 && sorted[kept - 1] == call;
                if (edge % 2 == 0 && !isRepeat && Nucleotides.code(panel.bases()[call >> 2]) != (call & 3)) {
                    sorted[kept++] = call;
                }
            }
            var genome = new SparseGenome(panel.bases(), Arrays.copyOf(sorted, kept), unknown);
            return new PanelRecord(genome, genome.called(), genome.differences(), 0, null);
        }

        private int[] mergedRuns() {
            long[] all = LongStream.concat(runs.build(), LongStream.of(hidden)).toArray();
            Arrays.sort(all);
            int[] edges = new int[2 * all.length];
            int count = 0;
            for (long run : all) {
                int start = (int) (run >> Integer.SIZE);
                if (count > 0 && start <= edges[count - 1]) {
                    edges[count - 1] = Math.max(edges[count - 1], (int) run);
                } else {
                    edges[count++] = start;
                    edges[count++] = (int) run;
                }
            }
            return Arrays.copyOf(edges, count);
        }
    }
}
