package org.blindstrand.engine.compare.metric;

import java.util.Arrays;

/**
 * A genome as its differences from a reference, in codes.
 *
 * @param reference shared by all records. It has some base even where it is unknown, and each record has a run there.
 * @param sites ascending, with the record's code at each in {@code codes}
 * @param runs ascending: the start of each run of unknown sites, and then the site after its end
 */
@SuppressWarnings("ArrayRecordComponent") // Records are never compared.
public record Differences(byte[] reference, int[] sites, byte[] codes, int[] runs, byte unknown) {
    /** What the term {@code maxDifferences} bounds. */
    public int count() {
        return sites.length + runs.length / 2;
    }

    public byte[] dense() {
        byte[] all = reference.clone();
        for (int i = 0; i < sites.length; i++) {
            all[sites[i]] = codes[i];
        }
        for (int i = 0; i < runs.length; i += 2) {
            Arrays.fill(all, runs[i], runs[i + 1], unknown);
        }
        return all;
    }

    /** A log must not show them. */
    @Override
    public String toString() {
        return "Differences";
    }
}
