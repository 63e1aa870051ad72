package org.blindstrand.node.queries;

import java.util.BitSet;
import java.util.List;
import java.util.UUID;
import org.blindstrand.formats.Finding;
import org.blindstrand.node.comparisons.Notes;
import org.blindstrand.node.storage.Vault;
import org.jspecify.annotations.Nullable;

/** Findings can name records, so they are stored encrypted, and a name goes from them when its record does. */
public final class SealedFindings {

    private SealedFindings() {}

    public static byte @Nullable [] seal(Vault vault, UUID row, List<Finding> findings) {
        return findings.isEmpty() ? null : vault.sealJson(Vault.place(row, "findings"), findings);
    }

    public static List<Finding> open(Vault vault, UUID row, byte @Nullable [] sealed) {
        return sealed == null
                ? List.of()
                : List.of(vault.openJson(Vault.place(row, "findings"), sealed, Finding[].class));
    }

    public static boolean namesAny(String text, BitSet records) {
        return Notes.quotedIn(text).anyMatch(records::get);
    }

    public static String without(BitSet records, String text) {
        return namesAny(text, records)
                ? "This text is erased. It named a record that has since been withdrawn or renamed."
                : text;
    }

    public static Finding without(BitSet records, Finding finding) {
        return finding.withText(without(records, finding.text()));
    }
}
