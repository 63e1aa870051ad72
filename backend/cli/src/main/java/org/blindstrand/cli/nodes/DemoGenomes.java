package org.blindstrand.cli.nodes;

import java.math.BigInteger;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Genomes of a made-up virus and their metadata, the same at each start. Lineage 0 is an outbreak in all three labs, lineage 1 is one in the
 * first two, and lineage 2 is the first lab's alone.
 */
final class DemoGenomes {
    static final int EACH = 12;

    private static final int LENGTH = 6000;
    private static final int SNPS_OF_A_LINEAGE = 10;
    private static final int LETTERS = 26;
    private static final String BASES = "ACGT";
    private static final LocalDate FIRST_DAY = LocalDate.of(2026, 3, 2);
    private static final List<String> REGIONS = List.of("North", "Coast", "Valley", "Capital");
    private static final List<String> SETTINGS = List.of("School", "Household", "Hospital");

    /** Each lab's first genomes: a lineage, and a letter for each further SNP. Every later genome has a lineage of its own. */
    private static final List<List<String>> OUTBREAKS = List.of(
            List.of("0", "0a", "1", "0", "0ab", "0acd", "0efg", "2", "2a"),
            List.of("0", "1a", "1ab", "0hi", "0hij", "0hij", "0efgl"),
            List.of("0ab", "0abmn", "0abmno", "0hipq", "0efgrs"));

    /** The digits of a large power, in base 4, have no pattern that a reader of genomes would notice. */
    private static final String DIGITS =
            BigInteger.valueOf(3).pow(2 * LENGTH).toString(4).substring(0, LENGTH);

    private DemoGenomes() {}

    static String reference() {
        return fasta("generated-reference", IntStream.empty());
    }

    static String ofLab(int lab) {
        return IntStream.range(0, EACH)
                .mapToObj(index -> fasta(name(lab, index), snps(lab, index)))
                .collect(Collectors.joining());
    }

    /** A genome with more SNPs was sampled later. */
    static String metadataOfLab(int lab) {
        return IntStream.range(0, EACH)
                .mapToObj(index -> String.join(
                        ",",
                        name(lab, index),
                        FIRST_DAY
                                .plusDays(4 * (snps(lab, index).count() - SNPS_OF_A_LINEAGE) + (lab + index) % 3)
                                .toString(),
                        REGIONS.get(lab + index % 2),
                        SETTINGS.get(index / 3 % SETTINGS.size()),
                        "generated case " + (lab * EACH + index + 1)))
                .collect(Collectors.joining("\n", "sample,date,region,setting,case\n", "\n"));
    }

    private static String name(int lab, int index) {
        return String.format(Locale.ROOT, "generated-%c%02d", 'A' + lab, index + 1);
    }

    /** Numbers a genome's SNPs. The letters come first, and then ten for each lineage. */
    private static IntStream snps(int lab, int index) {
        List<String> outbreaks = OUTBREAKS.get(lab);
        boolean isSporadic = index >= outbreaks.size();
        int lineage = isSporadic ? lab * EACH + index : outbreaks.get(index).charAt(0) - '0';
        String letters = isSporadic ? "" : outbreaks.get(index).substring(1);
        int first = LETTERS + lineage * SNPS_OF_A_LINEAGE;
        return IntStream.concat(
                IntStream.range(first, first + SNPS_OF_A_LINEAGE),
                letters.chars().map(letter -> letter - 'a'));
    }

    /** The stride has no factor in common with the span, so each SNP has a site of its own, and they spread over the genome. */
    private static String fasta(String name, IntStream snps) {
        int[] digits = DIGITS.chars().map(digit -> digit - '0').toArray();
        snps.forEach(snp -> digits[100 + snp * 577 % (LENGTH - 200)] ^= 2);
        var text = new StringBuilder(">" + name + "\n");
        IntStream.of(digits).forEach(digit -> text.append(BASES.charAt(digit)));
        return text.append('\n').toString();
    }
}
