package org.blindstrand.formats.panels;

import static org.blindstrand.formats.panels.SiteEvidence.MISSING;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.blindstrand.formats.ContigNames;
import org.blindstrand.formats.FormatException;
import org.blindstrand.formats.calls.Call;
import org.blindstrand.formats.calls.CallColumn;
import org.blindstrand.formats.calls.CallRows;
import org.blindstrand.formats.calls.VariantRow;
import org.jspecify.annotations.Nullable;

/**
 * Turns the samples of one file of calls into a dosage for each of a panel's sites. A site is missing unless a row or a block speaks
 * for it, or the file's coverage or its owner says that it is the reference's.
 */
final class GenotypeLayout {
    /** A file on another assembly meets about one of a panel's sites in so many, by chance. */
    private static final int BY_CHANCE = 100;

    /** A share below one in this many counts as almost none. */
    private static final int RARE = 20;

    /** If REF and ALT are swapped at more than one of so many sites, the panel's REF is not the genome's. */
    private static final int SWAPPED = 200;

    private static final int MOST_HETEROZYGOUS_PERCENT = 70;

    private final SiteIndex sites;
    private final boolean absentIsReference;

    /** For each site, the rows that speak of it, the best first. Only a row that is silent on a sample yields to the next. */
    private final List<List<SiteEvidence>> evidence;

    /** For each site, its best row, and the dosage for each common call there. */
    private final int[] bestRows;

    private final byte[] dosages;
    private final Map<Integer, List<Integer>> sitesOfRow = new HashMap<>();
    private final int lacking;
    private final boolean trustsReference;
    private final @Nullable Misfit misfit;

    GenotypeLayout(SiteIndex sites, CallRows rows, boolean saidToBeReference) {
        this.sites = sites;
        absentIsReference = saidToBeReference || rows.coverage().isStated();
        evidence = Stream.<List<SiteEvidence>>generate(() -> new ArrayList<>(1))
                .limit(sites.size())
                .toList();
        gather(rows);
        int found = 0;
        int swapped = 0;
        int inferred = 0;
        for (int site = 0; site < sites.size(); site++) {
            SiteEvidence best = best(site);
            boolean isFound = best != null && best.hasBothAlleles();
            found += isFound ? 1 : 0;
            swapped += best != null && isFound && best.copies()[0] == 1 ? 1 : 0;
            inferred += (best == null ? absentIsReference && sites.counts(site) : best.isInferred()) ? 1 : 0;
        }
        trustsReference = (long) SWAPPED * swapped <= found;
        long counted = IntStream.range(0, sites.size()).filter(sites::counts).count();
        // Dropping the inferred sites would not do: two strangers would then meet only where both differ, and look
        // related.
        misfit = (long) found * BY_CHANCE < counted
                ? Misfit.OTHER_ASSEMBLY
                : !trustsReference && (long) RARE * inferred > counted ? Misfit.SWAPPED_ALLELES : null;
        lacking = (int) IntStream.range(0, sites.size())
                .filter(site -> sites.counts(site) && best(site) == null)
                .count();
        bestRows = new int[sites.size()];
        dosages = new byte[Call.COMMON.size() * sites.size()];
        Arrays.fill(dosages, MISSING);
        for (int site = 0; site < sites.size(); site++) {
            if (sites.counts(site)
                    && !rows.coverage()
                            .lacksReads(sites.contig(site), sites.site(site).position())) {
                tabulate(site);
            }
        }
    }

    private void gather(CallRows rows) {
        Map<String, String> names = new HashMap<>();
        boolean keepsAll = rows.hasSilentCalls();
        for (int i = 0; i < rows.size(); i++) {
            int index = i;
            VariantRow row = rows.row(index);
            String contig = names.computeIfAbsent(row.contig(), ContigNames::name);
            sites.forEachIn(contig, row.position(), row.lastCovered(), site -> {
                List<SiteEvidence> all = evidence.get(site);
                all.add(SiteEvidence.of(index, row, sites.site(site)));
                all.sort(Comparator.comparingInt(SiteEvidence::rank).reversed());
                all.subList(keepsAll ? all.size() : 1, all.size()).clear();
            });
        }
    }

    private @Nullable SiteEvidence best(int site) {
        return evidence.get(site).isEmpty() ? null : evidence.get(site).getFirst();
    }

    private void tabulate(int site) {
        SiteEvidence best = best(site);
        for (int code = 0; code < Call.COMMON.size(); code++) {
            dosages[Call.COMMON.size() * site + code] = dosage(best, Call.COMMON.get(code));
        }
        if (best != null) {
            bestRows[site] = best.row();
            sitesOfRow.computeIfAbsent(best.row(), _ -> new ArrayList<>(1)).add(site);
        }
    }

    private byte dosage(@Nullable SiteEvidence some, Call call) {
        if (some == null) {
            return absentIsReference && trustsReference ? (byte) '0' : MISSING;
        }
        return some.isInferred() && !trustsReference ? MISSING : some.dosage(call);
    }

    PanelRecord lay(CallColumn column) {
        // These counts are of the whole file, so a panel cannot ask about single sites.
        CallColumn.Zygosity all = column.zygosity();
        if (!absentIsReference && (long) RARE * all.homozygous() < all.called()) {
            return PanelRecord.unknown(MISSING, sites.size(), Misfit.CONTAMINATED);
        } else if (!absentIsReference && (long) RARE * all.reference() < all.called()) {
            throw new FormatException.CoverageUnknown("it has only variants, and next to no 0/0 calls");
        } else if (misfit != null || column.rows().size() == 0) {
            return PanelRecord.unknown(MISSING, sites.size(), misfit == null ? Misfit.OTHER_ASSEMBLY : misfit);
        }
        byte[] own = new byte[sites.size()];
        for (int site = 0; site < own.length; site++) {
            own[site] = dosages[4 * site + column.commonCode(bestRows[site])];
        }
        column.rareRows()
                .forEach(
                        row -> sitesOfRow.getOrDefault(row, List.of()).forEach(site -> own[site] = rare(site, column)));
        int[] counts = new int[128];
        for (byte dosage : own) {
            counts[dosage]++;
        }
        int called = own.length - counts[MISSING];
        return 100L * counts['1'] > (long) MOST_HETEROZYGOUS_PERCENT * called
                ? PanelRecord.unknown(MISSING, sites.size(), Misfit.CONTAMINATED)
                : new PanelRecord(own, called, counts['1'], lacking, null);
    }

    private byte rare(int site, CallColumn column) {
        for (SiteEvidence some : evidence.get(site)) {
            Call call = column.call(some.row());
            if (call.state() != Call.State.SILENT) {
                return dosage(some, call);
            }
        }
        return dosage(null, Call.SILENT);
    }
}
