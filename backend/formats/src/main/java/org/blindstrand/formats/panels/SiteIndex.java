package org.blindstrand.formats.panels;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntConsumer;
import org.blindstrand.formats.ContigNames;
import org.blindstrand.formats.panels.SitesPanel.Site;

/** Finds a panel's sites by their place. As in plink2, only those on autosomes count. */
final class SiteIndex {
    private static final Set<String> NO_AUTOSOMES = Set.of("X", "Y", "XY", "MT", "PAR1", "PAR2");

    /** PLINK's numbers for X, Y, XY and MT in humans. */
    private static final Set<String> NUMBERED = Set.of("23", "24", "25", "26");

    private final List<Site> sites;
    private final String[] contigs;
    private final Map<String, NavigableMap<Integer, List<Integer>>> byPlace = new HashMap<>();

    SiteIndex(SitesPanel panel) {
        sites = panel.sites();
        Map<String, String> names = new HashMap<>();
        contigs = sites.stream()
                .map(site -> names.computeIfAbsent(site.contig(), ContigNames::name))
                .toArray(String[]::new);
        boolean hasMoreAutosomes = names.containsValue("27");
        for (int i = 0; i < contigs.length; i++) {
            if (!NO_AUTOSOMES.contains(contigs[i]) && (hasMoreAutosomes || !NUMBERED.contains(contigs[i]))) {
                byPlace.computeIfAbsent(contigs[i], _ -> new TreeMap<>())
                        .computeIfAbsent(sites.get(i).position(), _ -> new ArrayList<>(1))
                        .add(i);
            }
        }
    }

    int size() {
        return contigs.length;
    }

    Site site(int index) {
        return sites.get(index);
    }

    /** The contig's canonical name. */
    String contig(int index) {
        return contigs[index];
    }

    boolean counts(int index) {
        return byPlace.containsKey(contigs[index]);
    }

    void forEachIn(String contig, int first, int last, IntConsumer use) {
        NavigableMap<Integer, List<Integer>> positions = byPlace.get(contig);
        if (positions != null) {
            positions.subMap(first, true, last, true).values().forEach(here -> here.forEach(use::accept));
        }
    }
}
