package org.blindstrand.node.datasets;

import java.util.Collection;
import java.util.List;
import java.util.UUID;
import org.blindstrand.formats.Finding;
import org.blindstrand.formats.RecordNames;
import org.blindstrand.formats.archives.FileNames;
import org.blindstrand.node.storage.Vault;

/** A dataset's name and findings. Both may quote its records' names, so they are stored encrypted. */
record DatasetTexts(String name, List<Finding> findings) {
    static final String UNNAMED = "Unnamed dataset";

    static DatasetTexts open(Vault vault, UUID dataset, byte[] sealed) {
        return vault.openJson(Vault.place(dataset, "texts"), sealed, DatasetTexts.class);
    }

    byte[] seal(Vault vault, UUID dataset) {
        return vault.sealJson(Vault.place(dataset, "texts"), this);
    }

    DatasetTexts withName(String other) {
        return new DatasetTexts(other, findings);
    }

    DatasetTexts withFindings(List<Finding> others) {
        return new DatasetTexts(name, others);
    }

    DatasetTexts withoutFindingsThatQuote(Collection<String> names) {
        return withFindings(findings.stream()
                .filter(finding -> names.stream().noneMatch(name -> quotes(finding.text(), name)))
                .toList());
    }

    /** A dataset is often named after its first record, or after the file that names its only one. */
    boolean isNamedAfter(String record) {
        return name.equals(record) || FileNames.sample(name).equals(record);
    }

    /** A record from an archive is named {@code file/sample}, and a duplicate has a suffix. Findings quote the parts. */
    private static boolean quotes(String text, String name) {
        String stem = RecordNames.stem(name);
        return hasWord(text, stem)
                || (stem.contains("/") && hasWord(text, "(" + stem.substring(stem.indexOf('/') + 1) + ")"));
    }

    private static boolean hasWord(String text, String word) {
        for (int at = word.isEmpty() ? -1 : text.indexOf(word); at >= 0; at = text.indexOf(word, at + 1)) {
            if (!isInWord(text, at - 1) && !isInWord(text, at + word.length())) {
                return true;
            }
        }
        return false;
    }

    private static boolean isInWord(String text, int at) {
        return at >= 0 && at < text.length() && Character.isLetterOrDigit(text.charAt(at));
    }
}
