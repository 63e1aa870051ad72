package org.blindstrand.release;

import static org.blindstrand.release.Inputs.bases;
import static org.blindstrand.release.Inputs.symbols;
import static org.blindstrand.release.Inputs.vcf;

import java.util.List;
import java.util.Map;
import org.blindstrand.app.ServedNode;

/** A file that a lab stores before it upgrades, a partner's file to compare it with, and the right answer. */
record StoredFile(String format, String content, String partners, Map<String, ?> terms, int answer) {
    /** One of each kind of dataset. */
    static final List<StoredFile> ALL = List.of(
            sequence("fasta", "dna", bases(33, 40), bases(34, 35)),
            sequence("fasta", "protein", symbols("EFILPQKMW", 35, 40), symbols("EFILPQKMW", 36, 35)),
            sequence("text", "text", "Two labs, one answer.", "Two labs and no Answer!"),
            new StoredFile("vcf", vcf(1, 40), vcf(29, 70), Map.of("metric", "shared-variants"), 12));

    private static StoredFile sequence(String format, String alphabet, String ours, String theirs) {
        String header = format.equals("fasta") ? ">record\n" : "";
        return new StoredFile(
                format,
                header + ours,
                header + theirs,
                Map.of("alphabet", alphabet),
                Oracles.editDistance(ours, theirs));
    }

    /** Returns the dataset's id. */
    String upload(ServedNode node, String file) {
        return node.call(format.equals("text") ? "/datasets?format=text" : "/datasets", file, 201)
                .get("id")
                .asString();
    }

    @Override
    public String toString() {
        return terms.toString();
    }
}
