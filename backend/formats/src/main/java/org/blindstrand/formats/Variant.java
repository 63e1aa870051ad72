package org.blindstrand.formats;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One alternate allele of a VCF row, in upper case, and the spelling in which it is stored. That is suite 1's. */
record Variant(String contig, int position, String reference, String alternate) {
    private static final Pattern PLAIN = Pattern.compile("[ACGT]++");
    private static final Pattern PREFIX = Pattern.compile("^CHR(?!OM|$)");
    private static final Pattern HUMAN_REFSEQ = Pattern.compile("NC_0000(0[1-9]|1\\d|2[0-4])\\.\\d+");

    static boolean isPlain(String allele) {
        return PLAIN.matcher(allele).matches();
    }

    static String canonicalContig(String contig) {
        String name = PREFIX.matcher(contig.toUpperCase(Locale.ROOT)).replaceFirst("");
        Matcher refSeq = HUMAN_REFSEQ.matcher(name);
        if (refSeq.matches()) {
            int number = Integer.parseInt(refSeq.group(1));
            return number <= 22 ? String.valueOf(number) : number == 23 ? "X" : "Y";
        }
        return name.equals("M") || name.equals("NC_012920.1") ? "MT" : name;
    }

    /** The notice to count, if the allele does not spell out a change. */
    Optional<String> whyIncomparable() {
        if (alternate.equals(reference)) {
            return Optional.of("Alleles dropped, as they equal the reference");
        } else if (isPlain(alternate)) {
            return Optional.empty();
        } else if (alternate.equals(".")) {
            return Optional.of("Calls dropped, as their row has no ALT");
        } else if (alternate.contains("*") && !alternate.startsWith("<")) {
            return Optional.of("Spanning deletions (*) dropped");
        } else if (alternate.chars().anyMatch(c -> c == '[' || c == ']')
                || alternate.startsWith(".")
                || alternate.endsWith(".")) {
            return Optional.of("Breakends dropped");
        } else if (alternate.startsWith("<") || alternate.endsWith(">")) {
            return Optional.of("Symbolic alleles, such as <DEL> or <NON_REF>, dropped");
        }
        return Optional.of("Alleles with unknown bases dropped");
    }

    /** Trims the shared suffix and then the shared prefix, and leaves each allele at least one base. */
    byte[] canonicalLine() {
        int referenceEnd = reference.length();
        int alternateEnd = alternate.length();
        while (Math.min(referenceEnd, alternateEnd) > 1
                && reference.charAt(referenceEnd - 1) == alternate.charAt(alternateEnd - 1)) {
            referenceEnd--;
            alternateEnd--;
        }
        int start = 0;
        while (start + 1 < Math.min(referenceEnd, alternateEnd) && reference.charAt(start) == alternate.charAt(start)) {
            start++;
        }
        return (canonicalContig(contig) + ":" + (position + start) + ":" + reference.substring(start, referenceEnd)
                        + ":" + alternate.substring(start, alternateEnd) + "\n")
                .getBytes(US_ASCII);
    }

    @Override
    public String toString() {
        return "Variant";
    }
}
