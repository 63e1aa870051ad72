package org.blindstrand.engine.mpc.lattice;

import static org.blindstrand.engine.mpc.lattice.Modulus.DEGREE;

/** Cuts uniform polynomials into signed limbs, so short that their products with small polynomials are exact in doubles. */
record Limbs(Modulus modulus, int count) {
    /** Of a double's 53 bits. With the rest, the rounding error stays below a hundredth. */
    private static final int PRODUCT_BITS = 42;

    /** For sums of products with small polynomials that have so many coefficients of ±1 in all. */
    static Limbs of(Modulus modulus, int weights) {
        int normBits = Math.ceilDiv(Integer.SIZE - Integer.numberOfLeadingZeros(weights), 2);
        return new Limbs(modulus, Math.ceilDiv(modulus.bits(), PRODUCT_BITS - normBits));
    }

    /** A spectrum for each limb. */
    double[][] spectra(long[] polynomial) {
        double[][] spectra = new double[count][DEGREE];
        long[] rest = polynomial.clone();
        for (int limb = 0; limb < count; limb++) {
            int low = lowestBit(limb);
            int above = Math.max(0, Long.SIZE - lowestBit(limb + 1));
            double[] spectrum = spectra[limb];
            for (int i = 0; i < DEGREE; i++) {
                long value = rest[i] << above >> above;
                rest[i] -= value;
                spectrum[i] = (double) (value >> low);
            }
            Fourier.forward(spectrum);
        }
        return spectra;
    }

    /** The product of a uniform polynomial and a small one. */
    long[] product(double[][] uniform, double[] small) {
        double[][] product = new double[count][DEGREE];
        addProduct(product, uniform, small);
        return polynomial(product);
    }

    void addProduct(double[][] sum, double[][] uniform, double[] small) {
        for (int limb = 0; limb < count; limb++) {
            Fourier.addProduct(sum[limb], uniform[limb], small);
        }
    }

    /** It uses the spectra up. */
    long[] polynomial(double[][] spectra) {
        long[] polynomial = new long[DEGREE];
        for (int limb = 0; limb < count; limb++) {
            int low = lowestBit(limb);
            double[] values = spectra[limb];
            Fourier.inverse(values);
            for (int i = 0; i < DEGREE; i++) {
                polynomial[i] += (long) Math.rint(values[i]) << low;
            }
        }
        return polynomial;
    }

    private int lowestBit(int limb) {
        return modulus.shift() + limb * Math.ceilDiv(modulus.bits(), count);
    }
}
