package org.blindstrand.engine.mpc.lattice;

import static org.blindstrand.engine.mpc.lattice.Modulus.DEGREE;

/**
 * Evaluates a real polynomial at the roots of X¹⁰²⁴ − i, which are half of those of X²⁰⁴⁸ + 1 and conjugate to the rest. A <em>spectrum</em> has the real parts and then the imaginary ones.
 */
final class Fourier {
    private static final int HALF = DEGREE / 2;

    /** Node n of the tree of factors splits X²ᵐ − z² into Xᵐ − z and Xᵐ + z, which are nodes 2n and 2n + 1. These hold its z. */
    private static final double[] COS = new double[HALF];

    private static final double[] SIN = new double[HALF];

    static {
        double[] turns = new double[HALF];
        for (int node = 1; node < HALF; node++) {
            turns[node] = node == 1 ? 0.25 : (turns[node / 2] + node % 2) / 2;
            COS[node] = StrictMath.cos(Math.PI * turns[node]);
            SIN[node] = StrictMath.sin(Math.PI * turns[node]);
        }
    }

    private Fourier() {}

    static double[] of(int[] polynomial) {
        double[] spectrum = new double[DEGREE];
        for (int i = 0; i < DEGREE; i++) {
            spectrum[i] = polynomial[i];
        }
        forward(spectrum);
        return spectrum;
    }

    /** In place. Each pass goes down two levels of the tree, which halves the loads and stores. */
    static void forward(double[] values) {
        for (int span = HALF / 4, nodes = 1; span > 0; span /= 4, nodes *= 4) {
            for (int node = nodes, start = 0; start < HALF; node++, start += 4 * span) {
                double cos = COS[node];
                double sin = SIN[node];
                double nextCos = COS[2 * node];
                double nextSin = SIN[2 * node];
                for (int a = start; a < start + span; a++) {
                    int b = a + span;
                    int c = b + span;
                    int d = c + span;
                    double realC = values[c] * cos - values[c + HALF] * sin;
                    double imagC = values[c] * sin + values[c + HALF] * cos;
                    double realD = values[d] * cos - values[d + HALF] * sin;
                    double imagD = values[d] * sin + values[d + HALF] * cos;
                    double realA = values[a];
                    double imagA = values[a + HALF];
                    double realB = values[b];
                    double imagB = values[b + HALF];
                    split(values, a, b, realA + realC, imagA + imagC, realB + realD, imagB + imagD, nextCos, nextSin);
                    split(values, c, d, realA - realC, imagA - imagC, realB - realD, imagB - imagD, -nextSin, nextCos);
                }
            }
        }
    }

    /** In place. */
    static void inverse(double[] values) {
        for (int span = 1, nodes = HALF / 2; span < HALF; span *= 2, nodes /= 2) {
            for (int node = nodes, start = 0; start < HALF; node++, start += 2 * span) {
                double cos = COS[node] / 2;
                double sin = SIN[node] / 2;
                for (int a = start; a < start + span; a++) {
                    int b = a + span;
                    double real = values[a] - values[b];
                    double imag = values[a + HALF] - values[b + HALF];
                    values[a] = (values[a] + values[b]) / 2;
                    values[a + HALF] = (values[a + HALF] + values[b + HALF]) / 2;
                    values[b] = real * cos + imag * sin;
                    values[b + HALF] = imag * cos - real * sin;
                }
            }
        }
    }

    /** Turns the spectrum of a(X) into that of a(X⁻¹). */
    static void conjugate(double[] spectrum) {
        for (int i = HALF; i < DEGREE; i++) {
            spectrum[i] = -spectrum[i];
        }
    }

    static void addProduct(double[] sum, double[] a, double[] b) {
        for (int i = 0; i < HALF; i++) {
            sum[i] += a[i] * b[i] - a[i + HALF] * b[i + HALF];
        }
        for (int i = 0; i < HALF; i++) {
            sum[i + HALF] += a[i] * b[i + HALF] + a[i + HALF] * b[i];
        }
    }

    /** Stores x + zy and x − zy. */
    private static void split(
            double[] values,
            int a,
            int b,
            double realX,
            double imagX,
            double realY,
            double imagY,
            double cos,
            double sin) {
        double real = realY * cos - imagY * sin;
        double imag = realY * sin + imagY * cos;
        values[a] = realX + real;
        values[a + HALF] = imagX + imag;
        values[b] = realX - real;
        values[b + HALF] = imagX - imag;
    }
}
