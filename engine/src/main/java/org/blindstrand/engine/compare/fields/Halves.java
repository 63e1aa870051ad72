package org.blindstrand.engine.compare.fields;

import java.math.BigDecimal;

/** Costs and scores come in steps of 0.5, and are held doubled. */
public final class Halves {
    /** Larger costs could pack the other side's symbols into one result. */
    public static final int MOST_POINTS = 255;

    public static final int ONE = 2;

    private Halves() {}

    public static boolean isWhole(BigDecimal points) {
        return points.multiply(BigDecimal.TWO).stripTrailingZeros().scale() <= 0;
    }

    public static long of(BigDecimal points) {
        return points.multiply(BigDecimal.TWO).longValue();
    }

    public static BigDecimal toPoints(long halves) {
        return halves % 2 == 0 ? BigDecimal.valueOf(halves / 2) : BigDecimal.valueOf(halves * 5, 1);
    }

    public static Number toJson(long halves) {
        return halves % 2 == 0 ? (Number) (halves / 2) : toPoints(halves);
    }
}
