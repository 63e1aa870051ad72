package org.blindstrand.engine.mpc.lattice;

import static org.blindstrand.engine.mpc.lattice.Modulus.DEGREE;

import java.util.List;

/** Σ ā_k·y_k for few terms. Each adds Xⁱ·ā_k, which is a window on −ā_k followed by ā_k. The sums are as secret as the records. */
final class RotatedSums<R> {
    private final Product<R> product;
    private final Layout layout;
    private final Weights terms;

    /** For each plane. */
    private final int[][] tables;

    RotatedSums(Product<R> product, Weights terms) {
        this.product = product;
        this.terms = terms;
        layout = product.layout();
        tables = new int[layout.planes][2 * DEGREE * layout.polynomials];
        for (int segment = 0, at = 0; segment < layout.segments; segment++) {
            PublicPolynomials polynomials = product.publicPolynomials(segment);
            for (int k = 0; k < layout.polynomials(segment); k++, at += 2 * DEGREE) {
                long[] polynomial = polynomials.next();
                for (int plane = 0; plane < layout.planes; plane++) {
                    for (int i = 0; i < DEGREE; i++) {
                        tables[plane][at + i] = Planes.part(-polynomial[i], plane);
                        tables[plane][at + DEGREE + i] = Planes.part(polynomial[i], plane);
                    }
                }
            }
        }
    }

    long[][] of(List<R> block) {
        long[][][] planes = new long[layout.planes][block.size()][DEGREE];
        for (int segment = 0; segment < layout.segments; segment++) {
            int first = segment * layout.segmentPolynomials;
            product.load(terms, block, segment);
            terms.locate(position -> (first + position / DEGREE) * 2 * DEGREE + DEGREE - position % DEGREE);
            for (int plane = 0; plane < layout.planes; plane++) {
                terms.addRows(
                        tables[plane], 2L * DEGREE * Integer.BYTES * layout.polynomials(segment), planes[plane], 0);
            }
        }
        long[][] sums = new long[block.size()][DEGREE];
        for (int plane = 0; plane < layout.planes; plane++) {
            for (int record = 0; record < sums.length; record++) {
                for (int i = 0; i < DEGREE; i++) {
                    sums[record][i] += Planes.worth(planes[plane][record][i], plane);
                }
            }
        }
        return sums;
    }
}
