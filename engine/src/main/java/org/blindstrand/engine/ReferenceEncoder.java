package org.blindstrand.engine;

import org.blindstrand.engine.compare.metric.Symbols;
import org.blindstrand.engine.mpc.lattice.SparseRecord;

/** Encodes genomes that are given as their differences from one reference, which both parties must have alike. It may serve several threads. */
public final class ReferenceEncoder {
    private final Terms terms;
    private final Symbols symbols;
    private final SparseRecord.Reference reference;

    ReferenceEncoder(Terms terms, byte[] bases) {
        if (terms.panel().isEmpty() || terms.input() != InputKind.ALIGNED) {
            throw new InvalidInputException("only terms with a reference as their panel take differences from it");
        }
        this.terms = terms;
        symbols = terms.parsed().symbols();
        byte[] numbers = numbers(bases);
        for (int site = 0; site < numbers.length; site++) {
            numbers[site] = (byte) Math.max(0, numbers[site]);
        }
        reference = new SparseRecord.Reference(numbers, symbols.basesAndUnknown());
    }

    /**
     * Its time follows the genome, so hide it from the other party.
     *
     * @param sites those where the genome has another base than the reference, ascending from 0
     * @param bases A, C, G or T for each of them
     * @param runs ascending: the start of each run of unknown sites, and then the site after its end. They hold none of {@code sites},
     *     and every site at which the reference has no base.
     * @throws InvalidInputException if the sites and the ends of the runs together are more than {@link Terms#maxDifferences}
     */
    public Sequence encode(int[] sites, byte[] bases, int[] runs) {
        int count = sites.length + runs.length;
        int bound = terms.maxDifferences().orElse(count);
        if (count > bound) {
            throw new InvalidInputException(
                    "the record has " + count + " differences, but terms.maxDifferences allows " + bound,
                    "terms.maxDifferences",
                    "A genome lies further from the reference than the terms allow.");
        }
        return new Sequence(terms, reference.bases(), new SparseRecord(reference, sites, numbers(bases), runs, bound));
    }

    /** From 0 to 3, or -1 for a letter that is no base. */
    private byte[] numbers(byte[] letters) {
        byte[] bases = symbols.basesAndUnknown();
        byte[] numbers = symbols.encode(letters);
        for (int i = 0; i < numbers.length; i++) {
            int number = 3;
            while (number >= 0 && bases[number] != numbers[i]) {
                number--;
            }
            numbers[i] = (byte) number;
        }
        return numbers;
    }
}
