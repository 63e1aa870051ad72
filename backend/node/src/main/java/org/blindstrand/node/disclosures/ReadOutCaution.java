package org.blindstrand.node.disclosures;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Supplier;
import org.blindstrand.engine.Terms;
import org.blindstrand.formats.Finding;
import org.blindstrand.node.datasets.Datasets;
import org.blindstrand.node.web.PlainText;
import org.springframework.stereotype.Component;

/** Cautions when results could spell a record out. Each record is judged alone, so a genome cannot hide a gene beside it. */
@Component
public record ReadOutCaution(Entries entries, Datasets datasets) {
    /** Bits are near what a record holds from this share on. */
    private static final double NEAR = 0.5;

    /** A primer or a barcode holds less than a few results do, so for those it stays a warning. */
    private static final int SECRET_BITS = 500;

    /** The lengths are those of the selected records, in their order. */
    public Optional<Finding> about(UUID owner, Terms terms, Exposure exposure, List<Integer> lengths) {
        if (exposure.bits() == 0) {
            return Optional.empty();
        }
        // Nearly all pairs of two collections miss a threshold, so a sum of bits would block every honest large job.
        // There it is the bound on the sites compared that holds a prober off, and weak-terms judges that.
        boolean mayBlock = !terms.hasThreshold() || terms.minSites() == 0;
        int bitsPerSymbol = bitsPerSymbol(owner, exposure.datasetId());
        Map<Integer, Long> spent = entries.bitsByRecord(exposure.datasetId());
        List<Integer> selected = exposure.selected();
        Supplier<String> notice = null;
        boolean blocks = false;
        double largestShare = 0;
        for (int i = 0; i < lengths.size(); i++) {
            int number = selected == null ? i : selected.get(i);
            long revealed = spent.getOrDefault(number, 0L) + exposure.bitsPerRecord();
            long held = (long) lengths.get(i) * bitsPerSymbol;
            double share = held == 0 ? 0 : (double) revealed / held;
            boolean isSpeltOut = mayBlock && held >= SECRET_BITS && exposure.bitsPerRecord() >= held;
            if (share >= NEAR && (isSpeltOut == blocks ? share > largestShare : isSpeltOut)) {
                blocks = isSpeltOut;
                largestShare = share;
                notice =
                        () -> inWords(number, datasets.recordName(owner, exposure.datasetId(), number), revealed, held);
            }
        }
        Finding.Severity severity = blocks ? Finding.Severity.BLOCKING : Finding.Severity.WARNING;
        return Optional.ofNullable(notice)
                .map(text -> new Finding("read-out", severity, "terms.reveal.what", text.get()));
    }

    /** The dataset's kind decides, and not the terms' alphabet, which the other lab may have chosen. */
    private int bitsPerSymbol(UUID owner, UUID dataset) {
        return switch (datasets.kind(owner, dataset)) {
            case VARIANTS -> 1;
            case NUCLEOTIDE, TEXT -> 2;
            case PROTEIN -> 4;
        };
    }

    private static String inWords(int number, String name, long revealed, long held) {
        return String.format(
                Locale.ROOT,
                "The other lab could read out much of your record %d (%s). With earlier results, this comparison"
                        + " can reveal %,d bits about it, and what you compare of it holds about %,d bits."
                        + " Agree on fewer records, or on terms that reveal less of each pair.",
                number + 1,
                PlainText.printable(name),
                revealed,
                held);
    }
}
