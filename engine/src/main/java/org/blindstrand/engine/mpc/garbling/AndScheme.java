package org.blindstrand.engine.mpc.garbling;

/** One party's way to garble or to evaluate AND gates, on the labels of {@link FreeXorGates}. */
public interface AndScheme {
    /** The output may be one of the inputs. */
    void and(long[] a, long[] b, long[] out, int lanes);
}
