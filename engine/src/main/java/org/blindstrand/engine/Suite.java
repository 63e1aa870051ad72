package org.blindstrand.engine;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.blindstrand.engine.compare.fields.Fields;
import org.blindstrand.engine.compare.terms.ParsedTerms;
import org.blindstrand.engine.compare.terms.Reveal;

/**
 * One version of all that two parties must do alike: messages, plan and gates. A suite never changes once it is released,
 * so parties on different releases can run in the newest suite that both have. Later releases add constants.
 */
public enum Suite {
    /** Release 1. */
    V1,
    /**
     * It adds panels, links, typing, products and sharing. Against a cheat it counts a set's members and tosses the salt, and it tells a
     * proposing guest if a result is missing.
     */
    V2;

    private static final Set<String> FIRST_METRICS = Set.of(
            "edit-distance",
            "weighted-edit-distance",
            "needleman-wunsch",
            "smith-waterman",
            "lcs",
            "hcs",
            "hamming",
            "snp-distance",
            "shared-variants");

    /** These are left out of the canonical terms at their defaults. */
    private static final List<String> SECOND_TERMS = List.of(
            "panel", "mask", "inside", "reveal.fraction", "reveal.among", "method", "network", "silentTransfers");

    public static Suite newest() {
        return values()[values().length - 1];
    }

    /** Empty if this release has no suite of that number. */
    public static Optional<Suite> of(int number) {
        return Arrays.stream(values()).filter(suite -> suite.number() == number).findFirst();
    }

    /** How it is named on the wire and in what is stored, from 1. */
    @SuppressWarnings("EnumOrdinal") // Suites are only ever added at the end.
    public int number() {
        return ordinal() + 1;
    }

    /** The term that needs a newer suite, such as {@code guests: both}. Empty if this suite runs the terms safely. */
    public Optional<String> refusedTerm(Terms terms) {
        if (this != V1) {
            return Optional.empty();
        }
        ParsedTerms parsed = terms.parsed();
        String metric = parsed.metric().name();
        if (!FIRST_METRICS.contains(metric)) {
            return Optional.of("metric: " + metric);
        } else if (terms.isGuest(Role.PROPOSER)) {
            return Optional.of("guests: both");
        } else if (terms.input() == InputKind.VARIANTS && parsed.backEnd().holdsInputs()) {
            return Optional.of("security: " + terms.toMap().get("security") + " with metric: " + metric);
        } else if (parsed.reveal().what() == Reveal.What.LINKS) {
            return Optional.of("reveal.what: links");
        } else if (terms.maxRecords() > ParsedTerms.MOST_PAIRS_AT_ONCE) {
            return Optional.of("maxRecords: " + terms.maxRecords());
        }
        return SECOND_TERMS.stream()
                .filter(term -> !Fields.valueAt(terms.toMap(), term).isEmpty())
                .findFirst();
    }
}
