package org.blindstrand.engine.mpc.run;

import org.blindstrand.engine.Role;

/**
 * What a run, or a part of one, takes. It follows from public data, so both parties get the same.
 *
 * @param fromProposer the bytes that the proposer sends, exactly
 * @param rounds at most so many times, the responder speaks after it has listened
 * @param work about how many seconds the busier party computes, on the machine of docs/performance.md
 * @param heap about how many bytes a party holds from start to end, beside the wires that the circuit is working on
 */
public record Cost(long fromProposer, long fromResponder, long rounds, double work, long heap) {
    public static final Cost NOTHING = new Cost(0, 0, 0, 0, 0);

    public static final Cost ROUND = new Cost(0, 0, 1, 0, 0);

    /** Bytes that go with a message whose round is counted already. */
    public static Cost streamed(Role sender, long bytes) {
        return sender == Role.PROPOSER ? new Cost(bytes, 0, 0, 0, 0) : new Cost(0, bytes, 0, 0, 0);
    }

    /** One message. */
    public static Cost sent(Role sender, long bytes) {
        return streamed(sender, bytes).plus(sender == Role.RESPONDER && bytes > 0 ? ROUND : NOTHING);
    }

    /** A message of that size each way. */
    public static Cost exchanged(long bytes) {
        return new Cost(bytes, bytes, 1, 0, 0);
    }

    public static Cost ofWork(double seconds, long heap) {
        return new Cost(0, 0, 0, seconds, heap);
    }

    /** In both directions. */
    public long bytes() {
        return Math.addExact(fromProposer, fromResponder);
    }

    /** This and then the other. It throws {@link ArithmeticException} if the total is past counting. */
    public Cost plus(Cost other) {
        return new Cost(
                Math.addExact(fromProposer, other.fromProposer),
                Math.addExact(fromResponder, other.fromResponder),
                rounds + other.rounds,
                work + other.work,
                Math.max(heap, other.heap));
    }

    public Cost times(long count) {
        return new Cost(
                Math.multiplyExact(fromProposer, count),
                Math.multiplyExact(fromResponder, count),
                rounds * count,
                work * count,
                heap);
    }
}
