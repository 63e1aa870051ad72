package org.blindstrand.node.consent;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.blindstrand.engine.InputKind;
import org.blindstrand.engine.InvalidInputException;
import org.blindstrand.engine.Terms;
import org.blindstrand.formats.panels.Layout;
import org.blindstrand.node.datasets.Datasets;
import org.blindstrand.node.panels.Layouts;
import org.blindstrand.node.panels.Panels;
import org.blindstrand.node.web.ErrorCode;
import org.blindstrand.node.web.JsonTree;
import org.blindstrand.node.web.Problem;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Completes the terms that a proposer asks for with what follows from its dataset and its panels. */
@Component
public record ProposedTerms(Datasets datasets, Panels panels, Layouts layouts) {
    public Terms of(UUID owner, @Nullable JsonTree asked, UUID dataset, boolean forGuest) {
        Map<String, @Nullable Object> fields = new HashMap<>(asked == null ? Map.of() : asked.fields());
        if (forGuest) {
            fields.putIfAbsent("guests", "responder");
        }
        InputKind input = parse(fields).input();
        if (input == InputKind.VARIANTS) {
            // Variants' positions mean nothing without their reference.
            datasets.publicReference(owner, dataset).ifPresent(reference -> fields.putIfAbsent("reference", reference));
        } else if (input == InputKind.ALLELES) {
            fields.computeIfAbsent(
                    "panel",
                    _ -> panels.add(
                                    owner,
                                    "The loci of " + datasets.name(owner, dataset),
                                    datasets.loci(owner, dataset))
                            .id());
        } else if (input == InputKind.GENOTYPES && fields.get("panel") == null) {
            throw new Problem(ErrorCode.INVALID_TERMS, "terms.panel must name a panel of sites, for kinship.");
        }
        return withPanels(owner, fields);
    }

    /** Checks the panels that the terms name, and adds what follows from them. */
    Terms withPanels(UUID owner, Map<String, ? extends @Nullable Object> given) {
        Map<String, @Nullable Object> fields = new HashMap<>(given);
        Terms terms = parse(fields);
        layouts.mask(owner, terms);
        layouts.of(owner, terms).ifPresent(layout -> requireHalfOf(layout, fields));
        return parse(fields);
    }

    /** A record with few calls has few differences, and would pass as close to every other. */
    private static void requireHalfOf(Layout layout, Map<String, @Nullable Object> fields) {
        if (fields.get("reveal") instanceof Map<?, ?> asked
                && List.of("within", "links").contains(String.valueOf(asked.get("what")))
                && asked.get("minSites") == null) {
            Map<Object, @Nullable Object> reveal = new HashMap<>(asked);
            reveal.put("minSites", Math.max(1, layout.comparable() / 2));
            fields.put("reveal", reveal);
        }
    }

    static Terms parse(Map<String, ? extends @Nullable Object> fields) {
        try {
            return Terms.parse(fields);
        } catch (InvalidInputException e) {
            throw new Problem(ErrorCode.INVALID_TERMS, e);
        }
    }
}
