package org.blindstrand.formats.panels;

import java.util.Arrays;
import java.util.List;
import org.blindstrand.formats.calls.Call;
import org.blindstrand.formats.calls.VariantRow;
import org.blindstrand.formats.panels.SitesPanel.Site;

/**
 * What one row says of one of a panel's sites.
 *
 * @param copies for each of the row's alleles, how many copies of the site's alternate that is, or -1 if it is neither allele
 * @param isInferred whether the row is a block that does not spell the site's base, so that only the panel tells which that is
 */
@SuppressWarnings("ArrayRecordComponent") // They are never compared.
record SiteEvidence(int row, int[] copies, boolean isInferred) {
    static final byte MISSING = '.';

    /** Either of the site's alleles may be the row's REF. */
    static SiteEvidence of(int index, VariantRow row, Site site) {
        int[] copies = new int[row.alleles().size()];
        Arrays.fill(copies, -1);
        String own = row.reference();
        int offset = site.position() - row.position();
        boolean isSnp = site.reference().length() == 1 && site.alternate().length() == 1;
        if (offset >= own.length() || (!isSnp && row.isBlock())) {
            copies[0] = 0;
            return new SiteEvidence(index, copies, true);
        }
        // A row that also has a deletion spells every allele with the bases that follow.
        String rest = own.equals(site.alternate()) || !own.startsWith(site.reference())
                ? ""
                : own.substring(site.reference().length());
        for (int i = 0; i < copies.length; i++) {
            String allele = row.alleles().get(i);
            if (isSnp && allele.length() == own.length() && Character.isLetter(allele.charAt(0))) {
                copies[i] = (site.reference() + site.alternate()).indexOf(allele.charAt(offset));
            } else if (!isSnp && offset == 0) {
                copies[i] = List.of(site.reference() + rest, site.alternate() + rest)
                        .indexOf(allele);
            }
        }
        return new SiteEvidence(index, copies, false);
    }

    boolean hasBothAlleles() {
        return Arrays.stream(copies).anyMatch(copy -> copy == 0)
                && Arrays.stream(copies).anyMatch(copy -> copy == 1);
    }

    /** A row that names both of a site's alleles outranks one about another allele, which outranks a block. */
    int rank() {
        return hasBothAlleles() ? 2 : isInferred ? 0 : 1;
    }

    byte dosage(Call call) {
        if (!call.isGenotype()) {
            return MISSING;
        }
        int first = copies[call.alleles().getFirst()];
        int second = copies[call.alleles().getLast()];
        return first < 0 || second < 0 ? MISSING : (byte) ('0' + first + second);
    }
}
