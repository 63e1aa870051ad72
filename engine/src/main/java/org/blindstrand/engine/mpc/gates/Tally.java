package org.blindstrand.engine.mpc.gates;

import java.util.function.Consumer;
import org.blindstrand.engine.Role;

/**
 * What a circuit consists of. Each back end puts its own price on that. Sums throw {@link ArithmeticException} if they are past counting.
 *
 * @param transferCalls how many times the responder enters bits
 * @param transfers the responder's bits, with each call's rounded up to whole words
 * @param ciphertexts what the gates on known values and on arithmetic labels send
 * @param layers how many batches of ANDs follow one another, on gates that run {@link Gates#inLayers in layers}
 * @param widest at least the ANDs of any one layer
 */
public record Tally(
        long proposerInputs,
        long responderInputs,
        long transferCalls,
        long transfers,
        long constants,
        long xors,
        long ands,
        long ciphertexts,
        long layers,
        long widest) {
    public static final Tally NOTHING = new Tally(0, 0, 0, 0, 0, 0, 0, 0, 0, 0);

    /** Runs the gates without any input. */
    public static Tally of(Consumer<Gates> circuit) {
        return of(Gates.LEAST_LANES, circuit);
    }

    /** The same for a back end with so many lanes. */
    public static Tally of(int lanes, Consumer<Gates> circuit) {
        var counter = new CountingGates(new CountingGates.Memory(), lanes);
        circuit.accept(counter);
        return counter.tally();
    }

    static Tally ofInputs(Role owner, int count) {
        return owner == Role.PROPOSER
                ? new Tally(count, 0, 0, 0, 0, 0, 0, 0, 0, 0)
                : new Tally(
                        0,
                        count,
                        count > 0 ? 1 : 0,
                        Math.ceilDiv(count, Long.SIZE) * (long) Long.SIZE,
                        0,
                        0,
                        0,
                        0,
                        0,
                        0);
    }

    /** One call of a gate. */
    static Tally ofGates(long constants, long xors, long ands, long ciphertexts) {
        return new Tally(0, 0, 0, 0, constants, xors, ands, ciphertexts, ands > 0 ? 1 : 0, ands);
    }

    public long inputs(Role owner) {
        return owner == Role.PROPOSER ? proposerInputs : responderInputs;
    }

    public long inputs() {
        return proposerInputs + responderInputs;
    }

    /** These gates, and then the others so many times. */
    public Tally then(Tally other, long times) {
        return plus(other, times, plus(layers, other.layers, times), Math.max(widest, other.widest));
    }

    /** These gates, with so many copies of the others running at the same time. */
    public Tally beside(Tally other, long copies) {
        return plus(other, copies, Math.max(layers, other.layers), plus(widest, other.widest, copies));
    }

    /** The same gates in other layers. */
    public Tally in(long otherLayers, long otherWidest) {
        return plus(NOTHING, 0, otherLayers, otherWidest);
    }

    private Tally plus(Tally other, long times, long allLayers, long allWidest) {
        return new Tally(
                plus(proposerInputs, other.proposerInputs, times),
                plus(responderInputs, other.responderInputs, times),
                plus(transferCalls, other.transferCalls, times),
                plus(transfers, other.transfers, times),
                plus(constants, other.constants, times),
                plus(xors, other.xors, times),
                plus(ands, other.ands, times),
                plus(ciphertexts, other.ciphertexts, times),
                allLayers,
                allWidest);
    }

    private static long plus(long count, long more, long times) {
        return Math.addExact(count, Math.multiplyExact(times, more));
    }
}
