package org.blindstrand.bench.samples;

import java.util.SplittableRandom;

/**
 * Which samples are related. A collection's indexes run from 0, and those of the queries against it from {@link #FIRST_QUERY}. A family's
 * members lie all over the collection, and every second query belongs to a family.
 *
 * @param drift at how many places, on average, a member departs from its family
 */
public record Families(int count, double drift) {
    public static final int FIRST_QUERY = 1 << 20;

    /** Each sample is a family of its own. */
    public static final Families NONE = new Families(Integer.MAX_VALUE, 0);

    int of(int index) {
        return index < FIRST_QUERY || index % 2 == 0 ? index % FIRST_QUERY % count : index;
    }

    boolean departs(SplittableRandom own, int places) {
        return own.nextDouble(places) < drift;
    }

    /** One in a hundred has calls at only its first 40%, as after a bad run. It has relatives, so only {@code minSites} keeps it from linking. */
    boolean hasFailed(int index) {
        return drift > 0 && index < FIRST_QUERY && index % 101 == 4;
    }

    int calledPart(int index, int places) {
        return hasFailed(index) ? (int) (0.4 * places) : places;
    }
}
