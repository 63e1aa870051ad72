package org.blindstrand.engine.compare.sites;

import java.util.List;
import org.blindstrand.engine.InputKind;
import org.blindstrand.engine.compare.fields.Fields;
import org.blindstrand.engine.compare.metric.Alphabet;
import org.blindstrand.engine.compare.metric.LetterTerms;
import org.blindstrand.engine.compare.metric.Metric;
import org.blindstrand.engine.compare.metric.Symbols;

/** The metrics that are sums over the sites of two records. */
public final class SiteMetrics {
    public static final List<Metric> ALL = List.of(
            Metric.onSequences(
                    "hamming",
                    new Metric.Wording(
                            "Hamming distance",
                            "Hamming distance",
                            "site",
                            "The sites at which two aligned sequences of equal length differ. A gap counts as a symbol."),
                    true,
                    InputKind.ALIGNED,
                    List.of("ambiguous", "reveal.fraction"),
                    (_, letters) -> SiteDifferences.of(letters, (a, b) -> !letters.matches(a, b))),
            Metric.onSequences(
                    "snp-distance",
                    new Metric.Wording(
                            "SNP distance",
                            "SNP distance",
                            "SNP",
                            "The sites at which two aligned sequences of equal length have different bases. Sites with a gap or an ambiguity code are skipped."),
                    true,
                    InputKind.ALIGNED,
                    List.of("panel", "mask", "maxDifferences", "reveal.sites", "reveal.minSites", "reveal.fraction"),
                    SiteMetrics::snpDistance),
            new Metric(
                    "kinship",
                    new Metric.Wording(
                            "Kinship",
                            "kinship coefficient",
                            "point",
                            "How closely two people are related, by KING-robust: about 0.5 for the same person, 0.25 for a parent or a sibling, and 0 or less for strangers."),
                    false,
                    InputKind.GENOTYPES,
                    List.of("panel", "reveal.sites", "reveal.minSites"),
                    (terms, _) -> {
                        terms.optionalId("panel");
                        return new Kinship(false);
                    }));

    private SiteMetrics() {}

    private static SiteDifferences snpDistance(Fields terms, LetterTerms letters) {
        Alphabet alphabet = letters.alphabet();
        if (!alphabet.isNucleic()) {
            throw terms.refusal(
                    "alphabet",
                    "must be dna or acgt for snp-distance",
                    "This metric compares DNA. Change the alphabet or the metric.");
        }
        terms.optionalId("panel");
        terms.optionalId("mask");
        if (terms.has("maxDifferences") && !terms.has("panel")) {
            throw terms.refusal(
                    "maxDifferences",
                    "does not apply without panel",
                    "Works only for genomes that are laid onto a reference.");
        } else if (terms.has("maxDifferences")) {
            terms.integer("maxDifferences", 0, 1, Symbols.LONGEST);
        }
        return SiteDifferences.of(letters, (a, b) -> !a.equals(b) && alphabet.isCommon(a) && alphabet.isCommon(b));
    }
}
