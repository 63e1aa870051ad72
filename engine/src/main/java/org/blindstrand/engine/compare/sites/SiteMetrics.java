package org.blindstrand.engine.compare.sites;

import java.util.List;
import org.blindstrand.engine.InputKind;
import org.blindstrand.engine.compare.fields.Fields;
import org.blindstrand.engine.compare.metric.Alphabet;
import org.blindstrand.engine.compare.metric.LetterTerms;
import org.blindstrand.engine.compare.metric.Metric;

/** The metrics that count the sites at which two aligned sequences differ. */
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
                    List.of("ambiguous"),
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
                    List.of("reveal.sites", "reveal.minSites"),
                    SiteMetrics::snpDistance));

    private SiteMetrics() {}

    private static SiteDifferences snpDistance(Fields terms, LetterTerms letters) {
        Alphabet alphabet = letters.alphabet();
        if (!alphabet.isNucleic()) {
            throw terms.refusal("alphabet", "must be dna or acgt for snp-distance");
        }
        return SiteDifferences.of(letters, (a, b) -> !a.equals(b) && alphabet.isCommon(a) && alphabet.isCommon(b));
    }
}
