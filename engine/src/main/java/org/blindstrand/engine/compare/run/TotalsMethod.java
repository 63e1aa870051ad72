package org.blindstrand.engine.compare.run;

import java.util.ArrayList;
import java.util.List;
import org.blindstrand.engine.compare.fields.Rule;
import org.blindstrand.engine.compare.plan.MethodDefinition;

/** A method that adds up totals over sites, and runs them as a {@link TotalsUnit}. Sites have no other strand. */
public interface TotalsMethod extends MethodDefinition {
    @Override
    default List<Rule> rules(String name) {
        List<Rule> rules = new ArrayList<>(MethodDefinition.super.rules(name));
        rules.add(new Rule("method", name, "strand", List.of("forward", "")));
        return rules;
    }
}
