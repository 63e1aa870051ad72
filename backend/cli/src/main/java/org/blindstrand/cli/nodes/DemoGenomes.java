package org.blindstrand.cli.nodes;

import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/**
 * Genomes of a made-up virus, as FASTA, the same at each start. Lineage 0 is an outbreak in all three labs, and lineage 1 is one in the first
 * two. A genome has up to two SNPs beyond its lineage's, and no two SNPs share a site. So an outbreak's genomes are at most 4 SNPs apart.
 */
final class DemoGenomes {
    static final int EACH = 12;

    private static final int LENGTH = 6000;
    private static final int SNPS_OF_A_LINEAGE = 10;
    private static final String BASES = "ACGT";

    /** The lineages of each lab's first genomes. Every later genome has a lineage of its own. */
    private static final List<List<Integer>> OUTBREAKS = List.of(List.of(0, 0, 1), List.of(0, 1, 1), List.of(0, 0));

    /** The digits of a large power, in base 4, have no pattern that a reader of genomes would notice. */
    private static final String DIGITS =
            BigInteger.valueOf(3).pow(2 * LENGTH).toString(4).substring(0, LENGTH);

    private DemoGenomes() {}

    static String reference() {
        return fasta("generated-reference", IntStream.empty());
    }

    static String ofLab(int lab) {
        var file = new StringBuilder();
        List<Integer> outbreaks = OUTBREAKS.get(lab);
        for (int index = 0; index < EACH; index++) {
            int own = 2 + lab * EACH + index;
            int lineage = index < outbreaks.size() ? outbreaks.get(index) : own;
            file.append(fasta(
                    String.format(Locale.ROOT, "generated-%c%02d", 'A' + lab, index + 1),
                    IntStream.concat(sites(2 * lineage, SNPS_OF_A_LINEAGE), sites(2 * own + 1, (lab + index) % 3))));
        }
        return file.toString();
    }

    /** The stride has no factor in common with the length, so each group has sites of its own, spread over the genome. */
    private static IntStream sites(int group, int count) {
        return IntStream.range(0, count).map(snp -> 100 + (group * SNPS_OF_A_LINEAGE + snp) * 577 % (LENGTH - 200));
    }

    private static String fasta(String name, IntStream snps) {
        int[] digits = DIGITS.chars().map(digit -> digit - '0').toArray();
        snps.forEach(site -> digits[site] ^= 2);
        var text = new StringBuilder(">" + name + "\n");
        IntStream.of(digits).forEach(digit -> text.append(BASES.charAt(digit)));
        return text.append('\n').toString();
    }
}
