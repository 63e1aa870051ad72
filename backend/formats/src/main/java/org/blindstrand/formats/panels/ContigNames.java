package org.blindstrand.formats.panels;

import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** The one name under which panels know a contig. */
public final class ContigNames {
    private static final Pattern DECORATION = Pattern.compile("^CHR(?!OM|$)|(?<=[A-Z_]\\d{5,12})\\.\\d{1,3}$");
    private static final Pattern HUMAN_REFSEQ = Pattern.compile("NC_0000(0[1-9]|1\\d|2[0-4])");

    private ContigNames() {}

    /** Without case, a leading chr, or an accession's version. */
    public static String name(String given) {
        String name = DECORATION.matcher(given.toUpperCase(Locale.ROOT)).replaceAll("");
        var refSeq = HUMAN_REFSEQ.matcher(name);
        if (refSeq.matches()) {
            int number = Integer.parseInt(refSeq.group(1));
            return number <= 22 ? String.valueOf(number) : number == 23 ? "X" : "Y";
        }
        return name.equals("M") || name.equals("NC_012920") ? "MT" : name;
    }

    static boolean isAutosome(String name) {
        return !Set.of("X", "Y", "XY", "MT").contains(name);
    }
}
