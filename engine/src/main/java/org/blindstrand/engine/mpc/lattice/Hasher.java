package org.blindstrand.engine.mpc.lattice;

import static org.blindstrand.engine.mpc.lattice.Modulus.DEGREE;

import java.util.List;
import java.util.function.Function;
import org.blindstrand.engine.mpc.channel.Link;

/** Takes Σ⟨c_k, y_k⟩ as its share of each pair, and sends h = Σ ā_k·y_k + e′ for each of its records. A new ternary y_K masks each. */
final class Hasher<R> {
    private final Product<R> product;
    private final Noise noise;

    Hasher(Product<R> product, Noise noise) {
        this.product = product;
        this.noise = noise;
    }

    int[] shares() {
        Layout layout = product.layout();
        Modulus modulus = product.modulus();
        Link link = product.run().link();
        int[][][] maskCiphertexts = new int[layout.encrypted][][];
        long[] ciphertext = new long[DEGREE];
        for (int record = 0; record < layout.encrypted; record++) {
            modulus.receive(link, ciphertext);
            maskCiphertexts[record] = Planes.of(ciphertext, modulus);
        }
        var terms = new Weights(layout.segmentTerms);
        List<R> decoys = product.decoys();
        int[] shares = new Slabs<>(product, terms, decoys).weighAll();
        var pace = new Pace<>(decoys);

        Function<List<R>, long[][]> unmasked =
                layout.rotates ? new RotatedSums<>(product, terms)::of : new TransformedSums<>(product, terms)::of;
        Limbs limbs = Limbs.of(modulus, DEGREE);
        double[][] maskPolynomial = limbs.spectra(PublicPolynomials.ofMask(product.seed(), modulus));
        for (int first = 0; first < layout.hashed; first += Weights.BLOCK) {
            long[][] sums = pace.run(product.block(first), (block, _) -> unmasked.apply(block));
            int[][] masks = new int[sums.length][];
            for (int i = 0; i < sums.length; i++) {
                masks[i] = noise.ternary();
                send(sums[i], limbs.product(maskPolynomial, Fourier.of(masks[i])));
            }
            link.flush();
            finish(shares, first, masks, maskCiphertexts);
        }
        return shares;
    }

    private void send(long[] sum, long[] hash) {
        Modulus narrower = product.layout().hashModulus;
        noise.addError(hash, product.modulus());
        for (int i = 0; i < DEGREE; i++) {
            hash[i] = narrower.round(hash[i] + sum[i]);
        }
        narrower.send(product.run().link(), hash);
    }

    /** Adds ⟨c_K, y_K⟩ to the shares of a block, and rounds them. */
    private void finish(int[] shares, int first, int[][] masks, int[][][] maskCiphertexts) {
        Modulus modulus = product.modulus();
        for (int record = 0; record < maskCiphertexts.length; record++) {
            for (int i = 0; i < masks.length; i++) {
                int pair = product.pair(record, first + i);
                long share = Planes.worth(shares[pair], 0) + Planes.innerProduct(maskCiphertexts[record], masks[i]);
                shares[pair] = modulus.share(share + modulus.centre());
            }
        }
    }
}
