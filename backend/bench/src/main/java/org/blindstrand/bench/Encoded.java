package org.blindstrand.bench;

import java.io.IOException;
import java.util.List;
import org.blindstrand.engine.Constraints;
import org.blindstrand.engine.DryRun;
import org.blindstrand.engine.Network;
import org.blindstrand.engine.Outcome;
import org.blindstrand.engine.Plan;
import org.blindstrand.engine.Sequence;
import org.blindstrand.engine.Terms;

/** Generated records as the engine takes them, for runs with both parties in this process. */
record Encoded(Workload.Inputs inputs, Terms terms, List<Sequence> proposer, List<Sequence> responder) {
    static Encoded of(Workload.Inputs inputs) {
        Terms terms = Terms.parse(inputs.terms());
        return new Encoded(inputs, terms, Rig.encode(terms, inputs.proposer()), Rig.encode(terms, inputs.responder()));
    }

    Plan plan() {
        return Plan.of(terms, Rig.lengths(proposer), Rig.lengths(responder));
    }

    /** Every plan that the planner weighs on a fast link, the best first. */
    List<Plan> candidates() {
        return Plan.candidates(
                terms, Rig.lengths(proposer), Rig.lengths(responder), Constraints.NONE.on(new Network(10_000, 1)));
    }

    /** Throws if the answer is wrong. */
    Rig.Sample run(Plan plan) throws IOException {
        long start = System.nanoTime();
        Outcome outcome = DryRun.run(plan, proposer, responder, (_, _) -> {});
        double seconds = (System.nanoTime() - start) / 1e9;
        inputs.check(outcome.result().orElseThrow());
        return new Rig.Sample(seconds, outcome.bytes(), null);
    }

    /** Tells the plans of one job apart, whatever its size. */
    static String variantOf(Plan plan) {
        return plan.spec().method() + " " + plan.spec().variant();
    }
}
