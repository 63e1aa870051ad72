package org.blindstrand.engine.compare.fields;

import java.util.List;
import java.util.Map;
import org.blindstrand.engine.InvalidInputException;

/**
 * A term that goes only with some values of another. The engine enforces these rules, and clients read them in the metrics'
 * description, so that a form can leave out what would be refused.
 *
 * @param value the term's value that the rule is about, or empty for any
 * @param among what the other term may be, where the empty text stands for leaving it out
 */
public record Rule(String term, String value, String needs, List<String> among) {
    public static final List<Rule> ALL = List.of(
            new Rule("ambiguous", "wildcard", "alphabet", List.of("dna")),
            // A matrix scores ambiguity codes itself.
            new Rule("ambiguous", "wildcard", "scoring.matrix", List.of("")),
            new Rule("strand", "both", "alphabet", List.of("dna", "acgt")),
            new Rule("scheme", "arithmetic", "security", List.of("semi-honest")),
            new Rule("scheme", "arithmetic", "guests", List.of("")),

            // A node lays each record onto a panel, on the reference's strand and with N for what is unknown.
            new Rule("panel", "", "guests", List.of("")),
            new Rule("panel", "", "strand", List.of("forward", "")),
            new Rule("panel", "", "alphabet", List.of("dna", "")),
            new Rule("mask", "", "guests", List.of("")),
            new Rule("mask", "", "strand", List.of("forward", "")),
            new Rule("mask", "", "alphabet", List.of("dna")),
            new Rule("reveal.among", "", "guests", List.of("")),
            new Rule("reveal.sites", "", "strand", List.of("forward", "")),
            new Rule("reveal.sites", "", "reveal.what", List.of("value", "within", "links")),
            new Rule("reveal.minSites", "", "strand", List.of("forward", "")),
            new Rule("reveal.minSites", "", "reveal.what", List.of("within", "nearest", "links")),
            new Rule("reveal.fraction", "", "reveal.what", List.of("within", "links")),
            new Rule("reveal.fraction", "", "inside", List.of("")));

    /** Whether the terms that have been read so far leave room for this one. */
    public static boolean allow(String term, Fields terms) {
        return ALL.stream().filter(rule -> rule.term.equals(term)).allMatch(rule -> rule.isMet(terms.soFar()));
    }

    /** Refuses a value that breaks one of these rules. Call it once all terms have been read. */
    public static void enforce(List<Rule> rules, Map<String, Object> terms) {
        for (Rule rule : rules) {
            String given = Fields.valueAt(terms, rule.term);
            if (!given.isEmpty() && (rule.value.isEmpty() || given.equals(rule.value)) && !rule.isMet(terms)) {
                String condition = rule.among.contains("")
                        ? "with " + rule.needs + (rule.among.size() > 1 ? " " + Fields.valueAt(terms, rule.needs) : "")
                        : "unless " + rule.needs + " is " + String.join(" or ", rule.among);
                String value = rule.value.isEmpty() ? "" : " " + Fields.quoted(rule.value);
                throw new InvalidInputException(
                        "terms." + rule.term + value + " does not apply " + condition,
                        "terms." + rule.term,
                        rule.reason());
            }
        }
    }

    public Map<String, Object> describe() {
        return Map.of("term", term, "value", value, "needs", needs, "among", among);
    }

    private String reason() {
        return switch (needs) {
            case "alphabet" ->
                among.contains("acgt") ? "Works only for DNA." : "Works only for DNA that may hold ambiguity codes.";
            case "scoring.matrix" -> "Cannot be used with a scoring matrix, which scores ambiguity codes itself.";
            case "security" -> "Cannot be used together with protection against a lab that cheats.";
            case "guests" -> "Cannot be used with a guest.";
            case "scheme" -> "Cannot be used when a garbling scheme is chosen.";
            case "strand" -> "Cannot be used when both strands are tried.";
            case "silentTransfers" -> "Needs silent transfers.";
            default -> "Does not go with the other terms.";
        };
    }

    private boolean isMet(Map<String, Object> terms) {
        return among.contains(Fields.valueAt(terms, needs));
    }
}
