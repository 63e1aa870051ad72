package org.blindstrand.engine.mpc.lattice;

import static org.blindstrand.engine.mpc.lattice.Modulus.DEGREE;

import java.util.Arrays;

/** Sends c_k = a_k·s + e_k + Δ·x_k for each of its records, and takes −⟨h, s⟩ as its share of each pair. */
final class Encryptor<R> {
    private final Product<R> product;
    private final Layout layout;
    private final Modulus modulus;
    private final Noise noise;
    private final Limbs limbs;
    private final int[][] secrets;

    /** For each record, the part of its totals that does not depend on the hasher's. */
    private final long[] ownParts;

    Encryptor(Product<R> product, Noise noise) {
        this.product = product;
        this.noise = noise;
        layout = product.layout();
        modulus = product.modulus();
        limbs = Limbs.of(modulus, DEGREE);
        secrets = new int[layout.encrypted][];
        Arrays.setAll(secrets, _ -> noise.ternary());
        ownParts = new long[layout.encrypted];
    }

    int[] shares() {
        sendCiphertexts();
        int[] shares = new int[layout.encrypted * layout.hashed];
        long[] hash = new long[DEGREE];
        for (int first = 0; first < layout.hashed; first += Weights.BLOCK) {
            int[][][] hashes = new int[Math.min(Weights.BLOCK, layout.hashed - first)][][];
            for (int i = 0; i < hashes.length; i++) {
                layout.hashModulus.receive(product.run().link(), hash);
                hashes[i] = Planes.of(hash, layout.hashModulus);
            }
            for (int record = 0; record < layout.encrypted; record++) {
                for (int i = 0; i < hashes.length; i++) {
                    long share = modulus.scaled(ownParts[record]) - Planes.innerProduct(hashes[i], secrets[record]);
                    shares[product.pair(record, first + i)] = modulus.share(share);
                }
            }
        }
        return shares;
    }

    private void sendCiphertexts() {
        int[][] features = new int[Math.min(Layout.LINE, layout.lanes)][layout.segmentPolynomials * DEGREE];
        double[][] maskPolynomial = conjugate(PublicPolynomials.ofMask(product.seed(), modulus));
        for (int[] secret : secrets) {
            send(maskPolynomial, Fourier.of(secret), features[0], 0);
        }
        for (int group = 0; group < layout.encrypted; group += layout.lanes) {
            int end = Math.min(layout.encrypted, group + layout.lanes);
            for (int segment = 0; segment < layout.segments; segment++) {
                for (int first = group; first < end; first += Layout.LINE) {
                    sendLine(first, Math.min(Layout.LINE, end - first), segment, features);
                }
            }
        }
    }

    private void sendLine(int first, int count, int segment, int[][] features) {
        double[][] spectra = new double[count][];
        for (int i = 0; i < count; i++) {
            Arrays.fill(features[i], 0);
            R record = product.records().get(first + i);
            ownParts[first + i] +=
                    product.vectors().features(record, layout.start(segment), layout.start(segment + 1), features[i]);
            spectra[i] = Fourier.of(secrets[first + i]);
        }
        PublicPolynomials polynomials = product.publicPolynomials(segment);
        for (int k = 0; k < layout.polynomials(segment); k++) {
            double[][] uniform = conjugate(polynomials.next());
            for (int i = 0; i < count; i++) {
                send(uniform, spectra[i], features[i], k * DEGREE);
            }
        }
    }

    /** ⟨a·s, y⟩ = ⟨s, ā·y⟩, which is why the masks of a pair's two shares cancel. */
    private double[][] conjugate(long[] polynomial) {
        double[][] spectra = limbs.spectra(polynomial);
        for (double[] spectrum : spectra) {
            Fourier.conjugate(spectrum);
        }
        return spectra;
    }

    private void send(double[][] uniform, double[] secret, int[] features, int from) {
        long[] ciphertext = limbs.product(uniform, secret);
        noise.addError(ciphertext, modulus);
        for (int i = 0; i < DEGREE; i++) {
            ciphertext[i] += modulus.scaled(features[from + i]);
        }
        modulus.send(product.run().link(), ciphertext);
    }
}
