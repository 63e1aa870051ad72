package org.blindstrand.formats.placing;

import java.util.Arrays;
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
        var pileup = new Pileup(index);
        for (byte[] symbols : contigs) {
            // In a record that is aligned already, a gap holds the place of a site.
            var contig = Contig.of(Nucleotides.of(symbols, alignedLengths.contains(symbols.length)));
            List<List<Anchor>> chains = chains(contig);
            int opening = Circles.opening(contig, chains, index);
            if (opening != 0) {
                contig = contig.openedAt(opening);
                chains = chains(contig);
            }
            places(contig, chains).forEachSure(pileup::add);
        }
        return pileup.finish();
    }

    private List<List<Anchor>> chains(Contig contig) {
        return Chains.of(new Matches(index, contig).anchors(), index);
    }

    private Places places(Contig contig, List<List<Anchor>> chains) {
        var places = new Places(contig);
        var aligner = new PieceAligner(index, contig);
        var matches = new Matches(index, contig);
        for (List<Anchor> whole : chains) {
            // Bases that a better chain has placed already do not count for this one.
            List<Anchor> chain = whole.stream()
                    .filter(anchor -> !places.has(anchor.middle(contig)))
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
                        .forEach(block -> places.add(block, reversed));
            }
        }
        return places;
    }
}
