package org.blindstrand.node.consent;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.function.IntSupplier;
import java.util.stream.Stream;
import org.blindstrand.engine.InputKind;
import org.blindstrand.engine.Terms;
import org.blindstrand.formats.DifferenceBound;
import org.blindstrand.node.panels.Panels;
import org.blindstrand.node.web.ErrorCode;
import org.blindstrand.node.web.JsonTree;
import org.blindstrand.node.web.Problem;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Holds an invitation to an {@link Expectation}. */
@Component
public record Expectations(ProposedTerms proposedTerms) {
    /** These change the cost or bound the responder, and never what a lab learns. So they count only if they are given. */
    private static final Set<String> HARMLESS =
            Set.of("method", "network", "scheme", "silentTransfers", "maxRecords", "maxLength", "reference");

    /** A term that is left out is expected at its default. Call it once the offer's panels have been fetched. */
    void requireOffer(Expectation expected, UUID owner, CheckedOffer offer, ProposedTerms.Use use) {
        Integer most = expected.maxRecords();
        if (most != null && offer.lengths().size() > most) {
            throw new Problem(
                    ErrorCode.UNEXPECTED_TERMS,
                    "The other lab brings " + offer.lengths().size() + " records, where at most " + most
                            + " were expected.");
        }
        requireTerms(expected, owner, offer.terms(), () -> offer.lengths().getFirst(), use);
    }

    /** The length is that of aligned records, and is asked for only without a panel. */
    public void requireTerms(
            Expectation expected, UUID owner, Terms offered, IntSupplier length, ProposedTerms.Use use) {
        JsonTree given = expected.terms();
        if (given == null) {
            return;
        }
        Map<String, @Nullable Object> fields = ProposedTerms.withDefaults(given, use);
        if (offered.input() == InputKind.ALLELES && ProposedTerms.parse(fields).input() == InputKind.ALLELES) {
            // Terms that name no loci stand for the proposer's own, here as there.
            offered.panel().ifPresent(panel -> fields.putIfAbsent("panel", panel));
        }
        Terms asked = ProposedTerms.parse(fields);
        Terms wanted = Panels.namedBy(asked).equals(Panels.namedBy(offered))
                ? proposedTerms.withMinimum(owner, asked, length, use)
                : asked;
        Map<String, Object> ours = byPath("", wanted.toMap());
        Map<String, Object> theirs = byPath("", offered.toMap());
        Stream.concat(ours.keySet().stream(), theirs.keySet().stream())
                .filter(path -> {
                    String term = path.replaceFirst("\\..*", "");
                    boolean isHarmless = HARMLESS.contains(term)
                            || (term.equals("band") && offered.input() != InputKind.SEQUENCES)
                            || (term.equals(DifferenceBound.TERM) && proposedTerms.hasUsualBound(owner, offered));
                    return !isHarmless || given.fields().containsKey(term);
                })
                .filter(path -> !Objects.equals(ours.get(path), theirs.get(path)))
                .findFirst()
                .ifPresent(path -> {
                    throw new Problem(
                            ErrorCode.UNEXPECTED_TERMS,
                            "The invitation has `%s` as %s, where %s was expected."
                                    .formatted(
                                            path, theirs.getOrDefault(path, "unset"), ours.getOrDefault(path, "none")));
                });
    }

    private static Map<String, Object> byPath(String prefix, Map<?, ?> tree) {
        Map<String, Object> leaves = new LinkedHashMap<>();
        tree.forEach((name, value) -> {
            if (value instanceof Map<?, ?> nested) {
                leaves.putAll(byPath(prefix + name + ".", nested));
            } else {
                leaves.put(prefix + name, value);
            }
        });
        return leaves;
    }
}
