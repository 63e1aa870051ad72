package org.blindstrand.engine;

import java.util.Set;

/**
 * What a plan is chosen under, beside the terms.
 *
 * @param link the network as it was measured. One that the terms name takes its place.
 * @param methods those that both parties run
 * @param assumptions those that both parties accept
 * @param heapBytes what a unit should fit in. If no plan does, the fastest is given all the same.
 */
public record Constraints(Network link, Set<Method> methods, Set<Assumption> assumptions, long heapBytes) {
    /** Any method and assumption, on the usual network, with any heap. */
    public static final Constraints NONE =
            new Constraints(Network.USUAL, Set.of(Method.values()), Set.of(Assumption.values()), Long.MAX_VALUE);

    public Constraints {
        methods = Set.copyOf(methods);
        assumptions = Set.copyOf(assumptions);
    }

    public Constraints on(Network measured) {
        return new Constraints(measured, methods, assumptions, heapBytes);
    }
}
