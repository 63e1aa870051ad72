package org.blindstrand.formats.panels;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Biallelic sites, in a fixed order. It holds nothing of the samples of a file that it was made from.
 *
 * @param assembly the public assembly that the positions refer to, or empty if the file named none
 */
public record SitesPanel(String assembly, List<Site> sites) implements Panel {
    /** How the content names the assembly. */
    public static final String ASSEMBLY = "#assembly ";

    public record Site(String contig, int position, String reference, String alternate) {}

    public SitesPanel {
        sites = sites.stream()
                .distinct()
                .sorted(Comparator.comparing(Site::contig)
                        .thenComparingInt(Site::position)
                        .thenComparing(Site::reference)
                        .thenComparing(Site::alternate))
                .toList();
    }

    @Override
    public Kind kind() {
        return Kind.SITES;
    }

    @Override
    public int size() {
        return sites.size();
    }

    @Override
    public String content() {
        return sites.stream()
                .map(site ->
                        site.contig() + ":" + site.position() + ":" + site.reference() + ":" + site.alternate() + "\n")
                .collect(Collectors.joining("", assembly.isEmpty() ? "" : ASSEMBLY + assembly + "\n", ""));
    }
}
