package org.blindstrand.node.consent;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.IntSupplier;
import org.blindstrand.engine.InputKind;
import org.blindstrand.engine.InvalidInputException;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.Terms;
import org.blindstrand.formats.DifferenceBound;
import org.blindstrand.formats.Selection;
import org.blindstrand.node.datasets.Datasets;
import org.blindstrand.node.messages.Limits;
import org.blindstrand.node.panels.Layouts;
import org.blindstrand.node.panels.Panels;
import org.blindstrand.node.policy.Policy;
import org.blindstrand.node.web.ErrorCode;
import org.blindstrand.node.web.JsonTree;
import org.blindstrand.node.web.Problem;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Completes the terms that a proposer asks for with what follows from its dataset, its panels and the node's policy. */
@Component
public record ProposedTerms(Datasets datasets, Panels panels, Layouts layouts, Policy policy) {
    /** Whom the terms are for. */
    public enum Use {
        LAB,
        GUEST,
        AGREEMENT
    }

    public Terms of(UUID owner, @Nullable JsonTree asked, UUID dataset, @Nullable Selection selection, Use use) {
        Map<String, @Nullable Object> fields = withDefaults(asked, use);
        Terms terms = fitted(owner, fields, dataset, selection, use);
        terms = withBound(owner, terms, fields, () -> datasets.countSelected(owner, dataset, selection));
        if (use == Use.AGREEMENT && !suitsAnAgreement(terms)) {
            throw Problem.ofField(
                    ErrorCode.INVALID_TERMS,
                    "terms",
                    "An agreement takes no guests, and its nearest are chosen among the holder's records.");
        }
        return underPolicy(terms);
    }

    /** For a network's coordinator, which has no dataset. What only records can tell is left to {@link #completedBy}. */
    public Terms withoutRecords(UUID owner, JsonTree asked) {
        Map<String, @Nullable Object> fields = withDefaults(asked, Use.AGREEMENT);
        Terms given = parse(fields);
        requirePanelForKinship(given);
        Terms terms = layouts.of(owner, given).isPresent() ? withMinimum(owner, given, () -> 0, Use.AGREEMENT) : given;
        // This refuses a mask that the owner lacks.
        layouts.mask(owner, terms);
        return underPolicy(withBound(owner, terms, fields, () -> 0));
    }

    /** A network's terms for one member. Members whose records can be compared arrive at the same. */
    public Terms completedBy(UUID owner, Terms terms, UUID dataset) {
        return terms.panel().isPresent()
                ? terms
                : fitted(owner, new HashMap<>(terms.toMap()), dataset, null, Use.AGREEMENT);
    }

    private Terms fitted(
            UUID owner, Map<String, @Nullable Object> fields, UUID dataset, @Nullable Selection selection, Use use) {
        requirePanelForKinship(parse(fields));
        InputKind input = parse(fields).input();
        if (input == InputKind.VARIANTS) {
            // Variants' positions mean nothing without their reference.
            datasets.publicReference(owner, dataset).ifPresent(reference -> fields.putIfAbsent("reference", reference));
        } else if (input == InputKind.ALLELES) {
            // A panel's name is stored in the clear, and a dataset is often named after a record.
            fields.computeIfAbsent(
                    "panel",
                    _ -> panels.add(owner, "The loci of an allele table", datasets.loci(owner, dataset))
                            .id());
        }
        return withMinimum(owner, parse(fields), () -> datasets.lengthOfFirst(owner, dataset, selection), use);
    }

    private Terms withBound(UUID owner, Terms terms, Map<String, @Nullable Object> asked, IntSupplier records) {
        return layouts.of(owner, terms)
                .filter(_ -> asked.get(DifferenceBound.TERM) == null)
                .map(layout -> DifferenceBound.withUsual(terms, layout, records.getAsInt()))
                .orElse(terms);
    }

    private static void requirePanelForKinship(Terms terms) {
        if (terms.input() == InputKind.GENOTYPES && terms.panel().isEmpty()) {
            throw Problem.ofField(ErrorCode.INVALID_TERMS, "terms.panel", "Kinship needs a panel of sites.");
        }
    }

    public static boolean suitsAnAgreement(Terms terms) {
        return !terms.isGuest(Role.RESPONDER) && !terms.nearestAmong().equals(Optional.of(Role.RESPONDER));
    }

    /** A query brings many records, and it is these that get their nearest. */
    static Map<String, @Nullable Object> withDefaults(@Nullable JsonTree asked, Use use) {
        Map<String, @Nullable Object> fields = new HashMap<>(asked == null ? Map.of() : asked.fields());
        if (use == Use.GUEST) {
            fields.putIfAbsent("guests", "responder");
        } else if (use == Use.AGREEMENT) {
            fields.putIfAbsent("maxRecords", Limits.MAX_RESPONDER_RECORDS);
            if (fields.get("reveal") instanceof Map<?, ?> given && "nearest".equals(given.get("what"))) {
                Map<Object, Object> reveal = new HashMap<>(given);
                reveal.putIfAbsent("among", "proposer");
                fields.put("reveal", reveal);
            }
        }
        return fields;
    }

    /** It also checks the panels that the terms name. */
    Terms withMinimum(UUID owner, Terms terms, IntSupplier alignedLength, Use use) {
        return layouts.sites(owner, terms, alignedLength)
                .map(sites -> sites.withMinimum(terms, use == Use.AGREEMENT))
                .orElse(terms);
    }

    private Terms underPolicy(Terms terms) {
        if (policy.allowsSilentTransfers() || !terms.isResumable()) {
            return terms;
        }
        Map<String, Object> fields = new HashMap<>(terms.toMap());
        fields.put("silentTransfers", false);
        try {
            return Terms.parse(fields);
        } catch (InvalidInputException _) {
            throw Problem.ofField(
                    ErrorCode.TERMS_UNSUPPORTED,
                    "terms.method",
                    "This node's policy rules out silent transfers, which secret sharing needs. Leave the method to the node.");
        }
    }

    /** Whether the offer's bound on differences is what terms that do not mention it can come to, or leaves out fewer records. */
    boolean hasUsualBound(UUID owner, Terms offered) {
        return offered.maxDifferences().isEmpty()
                || offered.maxDifferences().getAsInt()
                        >= DifferenceBound.usual(layouts.of(owner, offered).orElseThrow());
    }

    /** The terms as a request that gives them again. Without its {@code off}, such a request would get a bound. */
    static JsonTree asRequest(Terms terms, @Nullable JsonTree asked) {
        Map<String, Object> fields = new LinkedHashMap<>(terms.toMap());
        if (asked != null && isUnbounded(asked.fields())) {
            fields.put(DifferenceBound.TERM, DifferenceBound.OFF);
        }
        return new JsonTree(fields);
    }

    private static boolean isUnbounded(Map<String, ? extends @Nullable Object> fields) {
        return DifferenceBound.OFF.equals(fields.get(DifferenceBound.TERM));
    }

    static Terms parse(Map<String, ? extends @Nullable Object> given) {
        Map<String, @Nullable Object> fields = new HashMap<>(given);
        try {
            if (isUnbounded(fields)) {
                // Where a number would not apply, `off` is refused too.
                fields.put(DifferenceBound.TERM, 1);
                Terms.parse(fields);
                fields.remove(DifferenceBound.TERM);
            } else if (fields.get(DifferenceBound.TERM) instanceof String) {
                throw Problem.ofField(
                        ErrorCode.INVALID_TERMS, "terms." + DifferenceBound.TERM, "Must be a whole number, or `off`.");
            }
            return Terms.parse(fields);
        } catch (InvalidInputException e) {
            throw new Problem(ErrorCode.INVALID_TERMS, e);
        }
    }
}
