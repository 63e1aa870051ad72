package org.blindstrand.bench;

import java.util.Arrays;
import java.util.List;

/** Non-negative least squares, by cyclic coordinate descent. That is quick enough for a few dozen unknowns. */
final class LeastSquares {
    private static final int SWEEPS = 50_000;

    private LeastSquares() {}

    /** The x ≥ 0 that brings each equation's sum of {@code equation[j] * x[j]} closest to 1. */
    static double[] fitToOne(List<double[]> equations, int unknowns) {
        double[] x = new double[unknowns];
        double[] residuals = new double[equations.size()];
        Arrays.fill(residuals, 1);
        for (int turn = 0; turn < SWEEPS * unknowns; turn++) {
            int j = turn % unknowns;
            double slope = 0;
            double curvature = 0;
            for (int i = 0; i < residuals.length; i++) {
                slope += equations.get(i)[j] * residuals[i];
                curvature += equations.get(i)[j] * equations.get(i)[j];
            }
            double step = curvature == 0 ? 0 : Math.max(-x[j], slope / curvature);
            x[j] += step;
            for (int i = 0; i < residuals.length; i++) {
                residuals[i] -= step * equations.get(i)[j];
            }
        }
        return x;
    }
}
