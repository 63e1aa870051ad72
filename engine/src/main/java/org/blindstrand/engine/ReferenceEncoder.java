package org.blindstrand.engine;

import org.blindstrand.engine.compare.metric.Differences;
import org.blindstrand.engine.compare.metric.Symbols;

/** Encodes genomes that are given as their differences from one reference, which both parties must have alike. It may serve several threads. */
public final class ReferenceEncoder {
    private final Terms terms;
    private final Symbols symbols;
    private final byte[] reference;
    private final byte unknown;

    ReferenceEncoder(Terms terms, byte[] bases) {
        if (terms.panel().isEmpty() || terms.input() != InputKind.ALIGNED) {
            throw new InvalidInputException("only terms with a reference as their panel take differences from it");
        }
        this.terms = terms;
        symbols = terms.parsed().symbols();
        unknown = symbols.encode(new byte[] {'N'})[0];
        reference = symbols.encode(bases);
        int common = symbols.commonCount();
        for (int site = 0; site < reference.length; site++) {
            reference[site] = reference[site] < common ? reference[site] : 0;
        }
    }

    /**
     * The arrays of sites are not copied.
     *
     * @param sites those where the genome has another base than the reference, ascending from 0
     * @param bases A, C, G or T for each of them
     * @param runs ascending: the start of each run of unknown sites, and then the site after its end. They hold none of {@code sites},
     *     and every site at which the reference has no base.
     * @throws InvalidInputException if the sites and the runs together are more than {@link Terms#maxDifferences}
     */
    public Sequence encode(int[] sites, byte[] bases, int[] runs) {
        var genome = new Differences(reference, sites, symbols.encode(bases), runs, unknown);
        if (!isInOrder(genome)) {
            throw new IllegalArgumentException("these are no differences from the reference");
        } else if (genome.count() > terms.maxDifferences().orElse(Integer.MAX_VALUE)) {
            throw new InvalidInputException(
                    "the record has " + genome.count()
                            + " differences and runs of unknown sites, but terms.maxDifferences allows "
                            + terms.maxDifferences().orElseThrow(),
                    "terms.maxDifferences",
                    "A genome lies further from the reference than the terms allow.");
        }
        return new Sequence(terms, genome);
    }

    private boolean isInOrder(Differences genome) {
        int[] sites = genome.sites();
        int[] runs = genome.runs();
        boolean inOrder = sites.length == genome.codes().length
                && runs.length % 2 == 0
                && ascends(sites, reference.length)
                && ascends(runs, reference.length + 1);
        int common = symbols.commonCount();
        for (int i = 0, edge = 0; inOrder && i < sites.length; i++) {
            while (edge < runs.length && runs[edge] <= sites[i]) {
                edge++;
            }
            inOrder = edge % 2 == 0 && genome.codes()[i] < common;
        }
        return inOrder;
    }

    private static boolean ascends(int[] places, int end) {
        int last = -1;
        for (int place : places) {
            if (place <= last) {
                return false;
            }
            last = place;
        }
        return last < end;
    }
}
