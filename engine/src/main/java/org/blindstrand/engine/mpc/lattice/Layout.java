package org.blindstrand.engine.mpc.lattice;

import static org.blindstrand.engine.mpc.lattice.Modulus.DEGREE;

import org.blindstrand.engine.InvalidInputException;
import org.blindstrand.engine.mpc.circuit.Range;

/**
 * How one total is cut up. It follows from public data.
 *
 * <p>The sites fall into <em>segments</em>, each of which fills whole polynomials. The encryptor's records fall into <em>groups</em>. The
 * ciphertexts of one group and segment are a <em>slab</em>, which the hasher holds with a lane for each record.
 */
final class Layout {
    /** So many records of a group are sent together, polynomial by polynomial. Their lanes fill a line of the hasher's cache. */
    static final int LINE = 16;

    private static final int MOST_FEATURES = 1 << 27;
    private static final int MOST_LANES = 512;
    private static final int MOST_SEGMENT_POLYNOMIALS = 64;
    private static final long USUAL_SLAB_BYTES = 16 << 20;
    private static final long MOST_SLAB_BYTES = 64 << 20;
    private static final long MOST_ROTATION_BYTES = 160 << 20;

    /** One transform takes about as long as adding so many rotated polynomials. */
    private static final int ROTATIONS_PER_TRANSFORM = 100;

    final int encrypted;
    final int hashed;
    final Range range;
    final Modulus modulus;
    final Modulus hashModulus;
    final int planes;

    /** For one record. */
    final int terms;

    final int lanes;
    final int segments;
    final int segmentTerms;
    final int segmentPolynomials;

    /** For one record, without the one that masks the hash. */
    final int polynomials;

    /** Whether a hash is summed term by term, and not through the Fourier transform. */
    final boolean rotates;

    private final int sites;
    private final int features;
    private final int segmentSites;

    Layout(Vectors<?> vectors, int encrypted, int hashed, long comparisonTotals) {
        this.encrypted = encrypted;
        this.hashed = hashed;
        sites = vectors.sites();
        features = vectors.featuresPerSite();
        if ((long) sites * features > MOST_FEATURES) {
            throw new InvalidInputException("the records have too many features for the lattice method");
        }
        terms = vectors.termCount(sites);
        range = Range.upTo(Math.max(1, vectors.highest()));
        modulus = Modulus.of(range.width(), terms, comparisonTotals);
        hashModulus = modulus.forHashes(terms, comparisonTotals);
        planes = Planes.count(modulus);

        int fewest = polynomialsFor(vectors.isDivisible() ? 1 : sites);
        int mostLanes = Math.clamp(MOST_SLAB_BYTES / laneBytes(fewest), 1, MOST_LANES);
        lanes = Math.ceilDiv(encrypted, Math.ceilDiv(encrypted, mostLanes));
        int room = Math.max(fewest, Math.clamp(USUAL_SLAB_BYTES / laneBytes(lanes), 1, MOST_SEGMENT_POLYNOMIALS));
        segmentSites = Math.clamp((long) room * DEGREE / features, 1, Math.max(1, sites));
        segments = Math.max(1, Math.ceilDiv(sites, segmentSites));
        segmentTerms = vectors.termCount(segmentSites);
        segmentPolynomials = polynomialsFor(segmentSites);
        polynomials = (segments - 1) * segmentPolynomials + polynomials(segments - 1);
        rotates = (long) terms * planes < (long) polynomials * ROTATIONS_PER_TRANSFORM
                && (!vectors.isDivisible() || rotationBytes() <= MOST_ROTATION_BYTES);
    }

    /** The first site of a segment, or the end of the one before. */
    int start(int segment) {
        return Math.min(sites, segment * segmentSites);
    }

    int polynomials(int segment) {
        return polynomialsFor(start(segment + 1) - start(segment));
    }

    long slabBytes() {
        return lanes * laneBytes(segmentPolynomials);
    }

    long rotationBytes() {
        return 2 * laneBytes(polynomials);
    }

    /** The bytes of so many polynomials as {@link Planes}. */
    long laneBytes(int polynomials) {
        return (long) polynomials * DEGREE * planes * Integer.BYTES;
    }

    private int polynomialsFor(int someSites) {
        return Math.max(1, Math.ceilDiv(someSites * features, DEGREE));
    }
}
