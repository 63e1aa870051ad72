package org.blindstrand.engine.mpc.run;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import org.blindstrand.engine.Role;

/**
 * What a run, or a part of one, takes. It follows from public data, so both parties get the same.
 *
 * @param fromProposer the bytes that the proposer sends, exactly
 * @param rounds at most so many times, the responder speaks after it has listened
 * @param steps how many steps of each kind the busier party takes. The kinds have names, and no protocol knows how long one takes.
 * @param heap about how many bytes a party holds from start to end, beside the wires that the circuit is working on
 */
public record Cost(long fromProposer, long fromResponder, long rounds, Map<String, Double> steps, long heap) {
    public static final Cost NOTHING = ofBytes(0, 0, 0);
    public static final Cost ROUND = ofBytes(0, 0, 1);

    public static Cost ofBytes(long fromProposer, long fromResponder, long rounds) {
        return new Cost(fromProposer, fromResponder, rounds, Map.of(), 0);
    }

    /** Bytes that go with a message whose round is counted already. */
    public static Cost streamed(Role sender, long bytes) {
        return sender == Role.PROPOSER ? ofBytes(bytes, 0, 0) : ofBytes(0, bytes, 0);
    }

    /** One message. */
    public static Cost sent(Role sender, long bytes) {
        return streamed(sender, bytes).plus(sender == Role.RESPONDER && bytes > 0 ? ROUND : NOTHING);
    }

    /** A message of that size each way. */
    public static Cost exchanged(long bytes) {
        return ofBytes(bytes, bytes, 1);
    }

    public static Cost ofHeap(long heap) {
        return new Cost(0, 0, 0, Map.of(), heap);
    }

    /** This, and so many more steps of one kind. */
    public Cost withSteps(String kind, long count) {
        return count == 0 ? this : plus(new Cost(0, 0, 0, Map.of(kind, (double) count), 0));
    }

    /** In both directions. */
    public long bytes() {
        return Math.addExact(fromProposer, fromResponder);
    }

    /** This and then the other. It throws {@link ArithmeticException} if the total is past counting. */
    public Cost plus(Cost other) {
        Map<String, Double> both = new TreeMap<>(steps);
        other.steps.forEach((kind, count) -> both.merge(kind, count, Double::sum));
        return new Cost(
                Math.addExact(fromProposer, other.fromProposer),
                Math.addExact(fromResponder, other.fromResponder),
                rounds + other.rounds,
                Collections.unmodifiableMap(both),
                Math.max(heap, other.heap));
    }

    public Cost times(long count) {
        Map<String, Double> all = new TreeMap<>(steps);
        all.replaceAll((_, each) -> each * count);
        return new Cost(
                Math.multiplyExact(fromProposer, count),
                Math.multiplyExact(fromResponder, count),
                rounds * count,
                Collections.unmodifiableMap(all),
                heap);
    }
}
