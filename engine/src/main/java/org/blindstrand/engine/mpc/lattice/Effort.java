package org.blindstrand.engine.mpc.lattice;

import static org.blindstrand.engine.mpc.lattice.Modulus.DEGREE;

import java.util.Map;

/** What one total takes from one party. The heap is in bytes, and leaves out the records and the shares. */
record Effort(long bytesSent, long heap, Map<LatticeStep, Long> work) {
    private static final int WORDS_PER_STEP = 64;
    private static final long SPECTRUM_BYTES = DEGREE * Double.BYTES;

    /** For the polynomials of a block or a line. */
    private static final long SCRATCH_BYTES = 8 << 20;

    static Effort ofEncryptor(Layout layout) {
        long ciphertexts = ciphertexts(layout);
        int line = Math.min(Layout.LINE, layout.lanes);
        long transforms = (ciphertexts + ciphertexts / line)
                        * Limbs.of(layout.modulus, DEGREE).count()
                + (long) layout.encrypted * layout.segments;
        long heap = (layout.encrypted + (long) line * layout.segmentPolynomials) * DEGREE * Integer.BYTES;
        return new Effort(
                ciphertexts * layout.modulus.polynomialBytes(), heap + SCRATCH_BYTES, work(layout, transforms, 0, 0));
    }

    static Effort ofHasher(Layout layout) {
        long groups = Math.ceilDiv(layout.encrypted, layout.lanes);
        long terms = (long) layout.hashed * layout.terms;
        long transforms = layout.hashed * (1L + Limbs.of(layout.modulus, DEGREE).count());
        long words = terms * groups * layout.lanes * layout.planes;
        long weighing = Math.min(2, groups * layout.segments) * layout.slabBytes()
                + layout.hashed * ((long) layout.lanes * layout.planes + 3) * Long.BYTES;
        long hashing;
        if (layout.rotates) {
            words += terms * DEGREE * layout.planes;
            hashing = layout.rotationBytes();
        } else {
            long limbs = Limbs.of(layout.modulus, layout.terms).count();
            transforms += layout.hashed * (layout.polynomials + limbs)
                    + Math.ceilDiv(layout.hashed, Weights.BLOCK) * limbs * layout.polynomials;
            hashing = (1 + limbs) * layout.segmentPolynomials * SPECTRUM_BYTES;
        }
        long heap =
                layout.laneBytes(layout.encrypted) + Weights.heap(layout.segmentTerms) + Math.max(weighing, hashing);
        return new Effort(
                (long) layout.hashed * layout.hashModulus.polynomialBytes(),
                heap + SCRATCH_BYTES,
                work(layout, transforms, terms * (groups + 1), words));
    }

    private static long ciphertexts(Layout layout) {
        return layout.encrypted * (layout.polynomials + 1L);
    }

    /** Both parties handle every polynomial that is sent, and take an inner product for every pair. */
    private static Map<LatticeStep, Long> work(Layout layout, long transforms, long terms, long words) {
        long innerProducts = (long) layout.encrypted * layout.hashed * layout.planes;
        return Map.of(
                LatticeStep.TRANSFORM,
                transforms,
                LatticeStep.POLYNOMIAL,
                ciphertexts(layout) + layout.hashed,
                LatticeStep.TERM,
                terms,
                LatticeStep.WORDS,
                (words + innerProducts * DEGREE) / WORDS_PER_STEP);
    }
}
