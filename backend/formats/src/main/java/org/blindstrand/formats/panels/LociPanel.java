package org.blindstrand.formats.panels;

import java.util.List;
import java.util.stream.Collectors;

/**
 * The loci of a typing scheme, in the order of their names. It holds no row of a table that it was made from.
 *
 * @param calls how alleles are written, such as {@value #NUMBERS}. Calls of two kinds would differ at every locus.
 */
public record LociPanel(String calls, List<String> loci) implements Panel {
    public static final String NUMBERS = "numbers";

    /** How the content names the kind of calls. */
    public static final String CALLS = "#calls ";

    public LociPanel {
        loci = loci.stream().distinct().sorted().toList();
    }

    @Override
    public Kind kind() {
        return Kind.LOCI;
    }

    @Override
    public int size() {
        return loci.size();
    }

    @Override
    public String content() {
        return CALLS + calls + "\n" + loci.stream().map(LociPanel::quoted).collect(Collectors.joining("\n", "", "\n"));
    }

    /** Bare, some names would be read as a comment or as several cells. */
    private static String quoted(String locus) {
        return locus.matches("[\\w.-]+") ? locus : '"' + locus.replace("\"", "\"\"") + '"';
    }
}
