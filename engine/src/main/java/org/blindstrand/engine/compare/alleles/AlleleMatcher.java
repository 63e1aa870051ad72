package org.blindstrand.engine.compare.alleles;

import java.util.List;
import java.util.Optional;
import org.blindstrand.engine.compare.metric.Matcher;
import org.blindstrand.engine.mpc.crypto.Bytes;
import org.blindstrand.engine.mpc.lattice.SparseRecord;

/** Counts the loci with different calls, 64 at a time, and only until a pair has too many. */
final class AlleleMatcher implements Matcher<AlleleMatcher.Profile> {
    /** Each 64 loci have {@code width} words. The first says which have a call, and each other holds one bit of their alleles' numbers. */
    @SuppressWarnings("ArrayRecordComponent") // Equality is never asked for.
    record Profile(int loci, int width, long[] words) {}

    private final AlleleNumbers numbers = new AlleleNumbers(new Calls().longest());
    private final Threshold threshold;

    AlleleMatcher(Threshold threshold) {
        this.threshold = threshold;
    }

    @Override
    public Profile prepare(byte[] codes, Optional<SparseRecord> genome, boolean isKept) {
        int[] calls = new int[codes.length / Long.BYTES];
        int allBits = 1;
        for (int locus = 0; locus < calls.length; locus++) {
            long code = Bytes.get(codes, locus * Long.BYTES);
            if ((code & 1) == 1) {
                calls[locus] = (isKept ? numbers.findOrAdd(locus, code) : numbers.find(code)) << 1 | 1;
                allBits |= calls[locus];
            }
        }
        int width = Integer.SIZE - Integer.numberOfLeadingZeros(allBits);
        long[] words = new long[Math.ceilDiv(calls.length, Long.SIZE) * width];
        for (int locus = 0; locus < calls.length; locus++) {
            for (int bit = 0; bit < width; bit++) {
                words[locus / Long.SIZE * width + bit] |= (long) (calls[locus] >> bit & 1) << locus;
            }
        }
        return new Profile(calls.length, width, words);
    }

    @Override
    public long heap(Profile profile) {
        return (long) Long.BYTES * profile.words.length;
    }

    @Override
    public long sharedHeap() {
        return numbers.heap();
    }

    @Override
    public void compare(Profile one, List<Profile> others, Found found) {
        long most = -threshold.threshold(one.loci, one.loci).orElseThrow();
        for (int place = 0; place < others.size(); place++) {
            Profile other = others.get(place);
            if (other.loci != one.loci) {
                continue;
            }
            Profile wider = one.width >= other.width ? one : other;
            Profile narrower = one.width >= other.width ? other : one;
            int distance = 0;
            int sites = 0;
            for (int i = 0, j = 0; i < wider.words.length && distance <= most; i += wider.width, j += narrower.width) {
                long both = wider.words[i] & narrower.words[j];
                long differing = 0;
                for (int bit = 1; bit < wider.width; bit++) {
                    differing |= wider.words[i + bit] ^ (bit < narrower.width ? narrower.words[j + bit] : 0);
                }
                distance += Long.bitCount(differing & both);
                sites += Long.bitCount(both);
            }
            if (distance <= most && threshold.isLink(-distance, sites, one.loci)) {
                found.link(place, -distance, sites);
            }
        }
    }
}
