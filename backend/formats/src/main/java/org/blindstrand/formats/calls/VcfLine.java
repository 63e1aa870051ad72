package org.blindstrand.formats.calls;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.blindstrand.formats.FormatException;
import org.blindstrand.formats.Lines;
import org.blindstrand.formats.Question;
import org.jspecify.annotations.Nullable;

/** The cells of the current row of a VCF file. Only a cell that is asked for is checked, since annotations often break the rules. */
final class VcfLine {
    static final int FILTER = 6;
    static final int FORMAT = 8;

    private static final int INFO = 7;
    private static final int LAST_POSITION = 1_999_999_999;
    private static final int MAX_ALTERNATES = 1000;
    private static final int MAX_QUOTED = 40;
    private static final String BASES = "ACGTNRYSWKMBDHV";
    private static final Pattern CONTIG = Pattern.compile("[!-~]{1,1000}");
    private static final Pattern STRUCTURAL = Pattern.compile("(?=[!-~]++$)(?:<.*|.*>|\\..*|.*\\.|.*[\\[\\]].*)");

    private final Lines lines;
    private final VcfHeader header;
    private final int[] starts;
    private final int[] ends;
    private String text = "";
    private String contig = "";

    VcfLine(Lines lines, VcfHeader header) {
        this.lines = lines;
        this.header = header;
        starts = new int[header.columns()];
        ends = new int[header.columns()];
    }

    void split(String line) {
        text = line;
        int cells = 0;
        for (int start = 0; start <= line.length(); cells++) {
            if (cells == starts.length) {
                throw refusal("the row has more than the header's " + header.columns() + " columns");
            }
            int tab = line.indexOf('\t', start);
            int end = tab < 0 ? line.length() : tab;
            trim(cells, start, end);
            start = end + 1;
        }
        if (cells < (header.samples().isEmpty() ? VcfHeader.FIXED_COLUMNS : header.columns())) {
            throw refusal("the row has " + cells + " of the header's " + header.columns()
                    + " columns; it was cut short, or they are not separated by tabs");
        }
    }

    /** Spreadsheets quote a cell that holds a comma. */
    private void trim(int cell, int from, int to) {
        int start = from;
        int end = to;
        while (start < end && text.charAt(start) == ' ') {
            start++;
        }
        while (start < end && text.charAt(end - 1) == ' ') {
            end--;
        }
        int quotes = end - start > 1 && text.charAt(start) == '"' && text.charAt(end - 1) == '"' ? 1 : 0;
        starts[cell] = start + quotes;
        ends[cell] = end - quotes;
    }

    String text() {
        return text;
    }

    int start(int cell) {
        return starts[cell];
    }

    int end(int cell) {
        return ends[cell];
    }

    String cell(int cell) {
        return text.substring(starts[cell], ends[cell]);
    }

    String contig() {
        if (contig.isEmpty() || ends[0] - starts[0] != contig.length() || !text.startsWith(contig, starts[0])) {
            contig = cell(0);
            if (!CONTIG.matcher(contig).matches()) {
                throw mismatch(contig, "CHROM", "a contig's name");
            }
        }
        return contig;
    }

    int position() {
        return position(cell(1), "POS");
    }

    int position(String value, String field) {
        int position = wholeNumber(value);
        if (position < 0) {
            throw mismatch(value, field, "a position");
        }
        return position;
    }

    /** REF and then each of ALT, in upper case and unchecked. */
    List<String> uncheckedAlleles() {
        List<String> alleles = new ArrayList<>(2);
        alleles.add(cell(3).toUpperCase(Locale.ROOT));
        String alternates = cell(4).toUpperCase(Locale.ROOT);
        if (alternates.indexOf(',') < 0) {
            alleles.add(alternates);
        } else {
            alleles.addAll(List.of(alternates.split(",", MAX_ALTERNATES + 1)));
        }
        return alleles;
    }

    VariantRow row() {
        String name = contig();
        int position = position();
        List<String> alleles = uncheckedAlleles();
        if (!Variant.consistsOf(alleles.getFirst(), BASES)) {
            throw mismatch(alleles.getFirst(), "REF", "a string of bases");
        } else if (alleles.size() > MAX_ALTERNATES + 1) {
            throw refusal("the row has more than the limit of " + Question.number(MAX_ALTERNATES) + " alleles");
        }
        boolean deletes = false;
        for (String allele : alleles.subList(1, alleles.size())) {
            if (allele.isEmpty() || (allele.equals(".") && alleles.size() > 2)) {
                throw refusal("ALT has an empty allele");
            } else if (!Variant.consistsOf(allele, BASES + "*")
                    && !VariantRow.isNoAllele(allele)
                    && !STRUCTURAL.matcher(allele).matches()) {
                throw invalidAlternates();
            }
            deletes |= VariantRow.isDeletion(allele);
        }
        var row = new VariantRow(name, position, position + alleles.getFirst().length() - 1, alleles);
        return deletes || row.isBlock() ? new VariantRow(name, position, last(alleles), alleles) : row;
    }

    /** The last position that the row spans. Since VCF 4.4 a symbolic allele may have SVLEN in place of END. */
    int last(List<String> alleles) {
        int position = position();
        long last = position + alleles.getFirst().length() - 1L;
        String end = info("END");
        String lengths = end == null ? info("SVLEN") : null;
        if (end != null) {
            last = Math.max(last, position(end, "END"));
        } else if (lengths != null) {
            String[] each = lengths.split(",", MAX_ALTERNATES);
            for (int i = 0; i < each.length && i + 1 < alleles.size(); i++) {
                if (alleles.get(i + 1).startsWith("<") && !alleles.get(i + 1).startsWith("<INS")) {
                    last = Math.max(last, (long) position + wholeNumber(each[i].replace("-", "")));
                }
            }
        }
        return (int) Math.min(last, Integer.MAX_VALUE - 1);
    }

    /** Null if the key is absent or its value is missing. */
    @Nullable
    String info(String key) {
        int end = ends[INFO];
        for (int at = text.indexOf(key, starts[INFO], end); at >= 0; at = text.indexOf(key, at + 1, end)) {
            int sign = at + key.length();
            if ((at == starts[INFO] || text.charAt(at - 1) == ';') && sign < end && text.charAt(sign) == '=') {
                int next = text.indexOf(';', sign, end);
                String value = text.substring(sign + 1, next < 0 ? end : next);
                return value.equals(".") ? null : value;
            }
        }
        return null;
    }

    /** Returns -1 if the text is not a whole number, or is larger than any position. */
    static int wholeNumber(String digits) {
        long number = 0;
        for (int i = 0; i < digits.length(); i++) {
            number = 10 * number + digits.charAt(i) - '0';
            if (digits.charAt(i) < '0' || digits.charAt(i) > '9' || number > LAST_POSITION) {
                return -1;
            }
        }
        return digits.isEmpty() ? -1 : (int) number;
    }

    FormatException invalidAlternates() {
        return refusal("ALT ('" + shorten(cell(4)) + "') is invalid, or a genotype names an allele that it lacks");
    }

    FormatException mismatch(String cell, String column, String expected) {
        return refusal("'" + shorten(cell) + "' in " + column + " is not " + expected);
    }

    FormatException refusal(String cause) {
        return lines.refusal(cause);
    }

    static String shorten(String value) {
        return value.length() <= MAX_QUOTED ? value : value.substring(0, MAX_QUOTED) + "...";
    }
}
