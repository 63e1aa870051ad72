package org.blindstrand.engine.mpc.lattice;

import static org.blindstrand.engine.mpc.lattice.Modulus.DEGREE;

import java.util.Arrays;
import java.util.List;

/** Σ ā_k·y_k for many terms, with one Fourier transform for each y_k. The sums are as secret as the records. */
final class TransformedSums<R> {
    private final Product<R> product;
    private final Layout layout;
    private final Weights terms;
    private final Limbs limbs;

    /** One record's weights in one segment, and all zero between records. */
    private final double[][] weights;

    TransformedSums(Product<R> product, Weights terms) {
        this.product = product;
        this.terms = terms;
        layout = product.layout();
        limbs = Limbs.of(layout.modulus, layout.terms);
        weights = new double[layout.segmentPolynomials][DEGREE];
    }

    long[][] of(List<R> block) {
        double[][][] sums = new double[block.size()][limbs.count()][DEGREE];
        for (int segment = 0; segment < layout.segments; segment++) {
            PublicPolynomials polynomials = product.publicPolynomials(segment);
            double[][][] uniform = new double[layout.polynomials(segment)][][];
            Arrays.setAll(uniform, _ -> limbs.spectra(polynomials.next()));
            product.load(terms, block, segment);
            for (int record = 0; record < sums.length; record++) {
                terms.scatter(record, weights);
                for (int k = 0; k < uniform.length; k++) {
                    Fourier.forward(weights[k]);
                    limbs.addProduct(sums[record], uniform[k], weights[k]);
                    Arrays.fill(weights[k], 0);
                }
            }
        }
        return Arrays.stream(sums).map(limbs::polynomial).toArray(long[][]::new);
    }
}
