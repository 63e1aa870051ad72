package org.blindstrand.engine;

import java.util.List;
import org.blindstrand.engine.compare.run.WorkUnit;

/** A part of a {@link Plan} that is a complete two-party run. Units can run at once, on different machines. */
public final class Unit {
    private final Plan plan;
    private final int number;

    Unit(Plan plan, int number) {
        this.plan = plan;
        this.number = number;
    }

    /** Its place in {@link Plan#units}. */
    public int number() {
        return number;
    }

    /** The index of the first of a party's records that the unit takes. */
    public int from(Role role) {
        return work().tile().records(role).from();
    }

    /** The index after the last. A unit may take no record. */
    public int to(Role role) {
        return work().tile().records(role).to();
    }

    /** The units that must have finished first. Their numbers are lower. */
    public List<Integer> prerequisites() {
        return work().prerequisites();
    }

    /** Its part of {@link Plan#minBytes}. */
    public long minBytes() {
        return plan.layout().leastBytes(number);
    }

    WorkUnit work() {
        return plan.layout().units().get(number);
    }

    Plan plan() {
        return plan;
    }
}
