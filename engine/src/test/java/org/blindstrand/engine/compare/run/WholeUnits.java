package org.blindstrand.engine.compare.run;

import org.blindstrand.engine.compare.method.garbling.GarblingMethod;
import org.blindstrand.engine.compare.plan.Layout;
import org.blindstrand.engine.compare.plan.Variant;
import org.blindstrand.engine.compare.terms.ParsedTerms;

/** The one unit of a comparison with guests, or beyond semi-honest security. */
final class WholeUnits {
    private WholeUnits() {}

    static WholeUnit of(ParsedTerms terms, int[] rows, int[] columns) {
        Variant whole = new GarblingMethod().variants(terms).getFirst();
        return (WholeUnit) Layout.fitted(terms, whole, rows, columns, Long.MAX_VALUE)
                .units()
                .getFirst();
    }
}
