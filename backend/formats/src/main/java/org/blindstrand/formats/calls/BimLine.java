package org.blindstrand.formats.calls;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A line of PLINK's .bim file. Its second allele serves as REF, though PLINK 1 puts the commoner one there. */
record BimLine(String contig, int position, String reference, String alternate) {
    private static final Pattern FORM = Pattern.compile(
            "([!-~]{1,1000})\\s++\\S++\\s++-?[\\d.][\\d.,eE+-]*+\\s++(-?\\d{1,9})\\s++([!-~]++)\\s++([!-~]++)");

    static Optional<BimLine> of(String line) {
        Matcher cells = FORM.matcher(line);
        return cells.matches()
                ? Optional.of(new BimLine(
                        cells.group(1),
                        Integer.parseInt(cells.group(2)),
                        cells.group(4).toUpperCase(Locale.ROOT),
                        cells.group(3).toUpperCase(Locale.ROOT)))
                : Optional.empty();
    }

    /** Empty if the site has no place, or its alleles are codes such as I and D. An allele of 0 is one that nobody has. */
    Optional<VariantRow> row() {
        boolean hasOneAllele = alternate.equals("0") || alternate.equals(".");
        return position > 0
                        && !contig.equals("0")
                        && Variant.isPlain(reference)
                        && (hasOneAllele || Variant.isPlain(alternate))
                ? Optional.of(new VariantRow(
                        contig,
                        position,
                        position + reference.length() - 1,
                        List.of(reference, hasOneAllele ? "." : alternate)))
                : Optional.empty();
    }
}
