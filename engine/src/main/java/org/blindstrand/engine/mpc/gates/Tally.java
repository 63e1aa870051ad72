package org.blindstrand.engine.mpc.gates;

import java.util.function.Consumer;
import org.blindstrand.engine.Role;

/**
 * What a circuit consists of. Each back end puts its own price on that.
 *
 * @param transferCalls how many times the responder enters bits
 * @param transfers the responder's bits, with each call's rounded up to whole words
 * @param ciphertexts what the gates on known values and on arithmetic labels send
 */
public record Tally(
        long proposerInputs,
        long responderInputs,
        long transferCalls,
        long transfers,
        long constants,
        long xors,
        long ands,
        long ciphertexts) {
    /** Runs the gates without any input. It throws {@link ArithmeticException} if they are past counting. */
    public static Tally of(Consumer<Gates> circuit) {
        var counter = new CountingGates();
        circuit.accept(counter);
        return counter.tally();
    }

    public long inputs(Role owner) {
        return owner == Role.PROPOSER ? proposerInputs : responderInputs;
    }

    public long inputs() {
        return proposerInputs + responderInputs;
    }


    /** A tally as it is added up. */
    static final class Counter {
        long proposerInputs;
        long responderInputs;
        long transferCalls;
        long transfers;
        long constants;
        long xors;
        long ands;
        long ciphertexts;

        void add(Tally part, long times) {
            proposerInputs = plus(proposerInputs, part.proposerInputs, times);
            responderInputs = plus(responderInputs, part.responderInputs, times);
            transferCalls = plus(transferCalls, part.transferCalls, times);
            transfers = plus(transfers, part.transfers, times);
            constants = plus(constants, part.constants, times);
            xors = plus(xors, part.xors, times);
            ands = plus(ands, part.ands, times);
            ciphertexts = plus(ciphertexts, part.ciphertexts, times);
        }

        Tally tally() {
            return new Tally(proposerInputs, responderInputs, transferCalls, transfers, constants, xors, ands, ciphertexts);
        }

        static long plus(long count, long more, long times) {
            return Math.addExact(count, Math.multiplyExact(times, more));
        }
    }
}
