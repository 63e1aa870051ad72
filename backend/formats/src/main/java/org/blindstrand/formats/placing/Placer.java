package org.blindstrand.formats.placing;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Places a sample's contigs on a reference, each by itself, on either strand, in as many pieces as it needs. Exact matches are chained, and
 * what lies between them is aligned, as in minimap2 (Li, Bioinformatics 2018). A base counts only if it has one place and its site has one
 * base, as in MUMmer's dnadiff (Kurtz and others, Genome Biology 2004). Insertions are dropped, and sites that are deleted or not covered
 * are N, as in Nextclade (Aksamentov, Roemer, Hodcroft, Neher, JOSS 2021).
 *
 * <p>Time and memory grow no faster than the sample and the reference, whatever they hold. One placer may serve several threads.
 */
public final class Placer {
    /** The version of the rules. Raise it when a sample would be placed differently, so that stored ones are placed again. */
    public static final int VERSION = 1;

    private static final int TWO_PLACES = Integer.MIN_VALUE;

    private final ReferenceIndex index;
    private final Set<Integer> alignedLengths;

    /** The reference's contigs lie end to end, and hold A, C, G, T or N. The bases must not change afterwards. */
    public Placer(byte[] referenceBases, int[] contigLengths) {
        index = new ReferenceIndex(referenceBases, contigLengths);
        alignedLengths = IntStream.concat(IntStream.of(referenceBases.length), Arrays.stream(contigLengths))
                .boxed()
                .collect(Collectors.toUnmodifiableSet());
    }

    /** The contigs hold upper-case symbols, which may be gaps, N and other ambiguity codes. */
    public Placement place(List<byte[]> contigs) {
        byte[] bases = new byte[index.bases().length];
        var coveredAgain = new BitSet();
        for (byte[] symbols : contigs) {
            // In a record that is aligned already, a gap holds the place of a site.
            var contig = Contig.of(Nucleotides.of(symbols, alignedLengths.contains(symbols.length)));
            List<List<Anchor>> chains = chains(contig);
            int opening = Circles.opening(contig, chains, index);
            if (opening != 0) {
                contig = contig.openedAt(opening);
                chains = chains(contig);
            }
            lay(contig, places(contig, chains), bases, coveredAgain);
        }
        for (int site = 0; site < bases.length; site++) {
            if (bases[site] == 0 || index.bases()[site] == Nucleotides.UNKNOWN) {
                bases[site] = Nucleotides.UNKNOWN;
            }
        }
        return new Placement(bases, coveredAgain.cardinality());
    }

    private List<List<Anchor>> chains(Contig contig) {
        return Chains.of(new Matches(index, contig).anchors(), index);
    }

    /** For each base of the forward strand: its site plus one, negated if its complement lies there; or 0, or {@link #TWO_PLACES}. */
    private int[] places(Contig contig, List<List<Anchor>> chains) {
        int[] places = new int[contig.length()];
        var aligner = new PieceAligner(index, contig);
        var matches = new Matches(index, contig);
        for (List<Anchor> whole : chains) {
            // Bases that a better chain has placed already do not count for this one.
            List<Anchor> chain = whole.stream()
                    .filter(anchor -> places[anchor.middle(contig)] == 0)
                    .toList();
            if (!Chains.canPlace(chain, index)) {
                continue;
            }
            boolean reversed = chain.getFirst().reversed();
            for (Piece piece : aligner.align(chain)) {
                Doubts.remove(
                                index,
                                contig.strand(reversed),
                                piece,
                                base -> matches.occursInReference(contig.onForward(base, reversed)))
                        .forEach(block -> mark(contig, block, reversed, places));
            }
        }
        return places;
    }

    private static void mark(Contig contig, UngappedBlock block, boolean reversed, int[] places) {
        for (int i = 0; i < block.length(); i++) {
            int base = contig.onForward(block.query() + i, reversed);
            int place = (reversed ? -1 : 1) * (block.site() + i + 1);
            places[base] = places[base] == 0 || places[base] == place ? place : TWO_PLACES;
        }
    }

    /** A site is 0 until it is covered, and N once it has been covered differently. */
    private void lay(Contig contig, int[] places, byte[] bases, BitSet coveredAgain) {
        for (int i = 0; i < places.length; i++) {
            byte base = places[i] > 0 ? contig.forward()[i] : Nucleotides.complement(contig.forward()[i]);
            if (places[i] != 0 && places[i] != TWO_PLACES && base != Nucleotides.UNKNOWN) {
                int site = Math.abs(places[i]) - 1;
                if (bases[site] != 0 && !index.inRepeat(site)) {
                    coveredAgain.set(site);
                }
                bases[site] = bases[site] == 0 || bases[site] == base ? base : Nucleotides.UNKNOWN;
            }
        }
    }
}
