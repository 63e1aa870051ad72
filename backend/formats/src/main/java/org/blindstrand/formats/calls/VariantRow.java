package org.blindstrand.formats.calls;

import java.util.List;
import java.util.Set;

/**
 * A row of calls, without its samples.
 *
 * @param contig as the file spells it
 * @param end the last position of REF, of a reference block, or of a symbolic deletion
 * @param alleles in upper case, with REF first
 */
public record VariantRow(String contig, int position, int end, List<String> alleles) {
    private static final Set<String> NO_ALLELE = Set.of(".", "<*>", "<NON_REF>", "<X>");

    public String reference() {
        return alleles.getFirst();
    }

    /** It names no alternate allele, so a reference call holds for all of it. */
    public boolean isBlock() {
        for (int i = 1; i < alleles.size(); i++) {
            if (!isNoAllele(alleles.get(i))) {
                return false;
            }
        }
        return true;
    }

    /** The last position that a reference call holds for. To lack a structural variant says nothing of the bases in it. */
    public int lastCovered() {
        int lastSpelt = position + reference().length() - 1;
        return end == lastSpelt || isBlock() ? end : lastSpelt;
    }

    static boolean isNoAllele(String allele) {
        return NO_ALLELE.contains(allele);
    }

    public static boolean isDeletion(String allele) {
        return allele.startsWith("<DEL") || allele.equals("<CN0>");
    }

    @Override
    public String toString() {
        return "VariantRow";
    }
}
