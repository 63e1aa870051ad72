package org.blindstrand.engine;

import java.util.Map;
import java.util.stream.Stream;
import org.blindstrand.engine.compare.fields.Fields;
import org.blindstrand.engine.compare.plan.CostModel;
import org.blindstrand.engine.compare.plan.Layout;
import org.blindstrand.engine.compare.plan.TileSize;
import org.blindstrand.engine.compare.plan.Variant;

/** Holds a plan that the other party chose to the terms and to this party's constraints. It asks nothing about speed. */
final class PlanCheck {
    private PlanCheck() {}

    static Plan pass(Terms terms, int[] rows, int[] columns, PlanSpec spec, Constraints constraints) {
        Method method = Stream.of(Method.values())
                .filter(known -> known.toString().equals(spec.method()))
                .filter(known -> allows(terms, constraints, known))
                .findFirst()
                .orElseThrow(
                        () -> refusal("method", Fields.quoted(spec.method()) + " is no method that is allowed here"));
        // A method lists only the variants that meet the terms' adversary, scheme and metric.
        Variant variant = method.definition.variants(terms.parsed()).stream()
                .filter(known -> known.name().equals(spec.variant()))
                .findFirst()
                .orElseThrow(() -> refusal("variant", Fields.quoted(spec.variant()) + " cannot run these terms"));
        if (!allows(terms, constraints, variant)) {
            throw refusal("assumptions", "include one that is ruled out here");
        }
        if (spec.tileRows() < 1 || spec.tileRows() > rows.length) {
            throw refusal("tileRows", "must be from 1 to " + rows.length);
        }
        if (spec.tileColumns() < 1 || spec.tileColumns() > columns.length) {
            throw refusal("tileColumns", "must be from 1 to " + columns.length);
        }
        Layout layout =
                Layout.cut(terms.parsed(), variant, rows, columns, new TileSize(spec.tileRows(), spec.tileColumns()));
        Network network = terms.network().orElse(constraints.link());
        var plan = new Plan(terms, method, layout, network, Map.of(method, CostModel.seconds(layout, network)));
        if (!plan.spec().equals(spec)) {
            throw refusal("digest", "is not that of the units, bands and bytes that follow here");
        }
        return plan;
    }

    static boolean allows(Terms terms, Constraints constraints, Method method) {
        return constraints.methods().contains(method) && terms.method().orElse(method) == method;
    }

    static boolean allows(Terms terms, Constraints constraints, Variant variant) {
        return constraints.assumptions().containsAll(variant.assumptions())
                && (terms.parsed().choices().silent() || !variant.assumptions().contains(Assumption.LPN));
    }

    private static InvalidInputException refusal(String field, String complaint) {
        return new InvalidInputException(
                "plan." + field + " " + complaint, "plan." + field, "The other lab chose a plan that cannot run here.");
    }
}
