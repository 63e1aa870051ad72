package org.blindstrand.engine.mpc.gates;

import org.blindstrand.engine.Role;
import org.jspecify.annotations.Nullable;

/** Adds up a {@link Tally}. Its wires hold nothing. */
public final class CountingGates implements Gates, KnownGates, NumberGates {
    private static final Wires EMPTY = new WordWires(0, 0);

    private long repeats = 1;
    private long proposerInputs;
    private long responderInputs;
    private long transferCalls;
    private long transfers;
    private long constants;
    private long xors;
    private long ands;
    private long ciphertexts;

    public Tally tally() {
        return new Tally(proposerInputs, responderInputs, transferCalls, transfers, constants, xors, ands, ciphertexts);
    }

    @Override
    public void repeat(long times, Runnable body) {
        long before = repeats;
        repeats = Math.multiplyExact(before, times);
        body.run();
        repeats = before;
    }

    @Override
    public void runOrCount(Runnable steps, Runnable inBulk) {
        inBulk.run();
    }

    @Override
    public Wires allocate(int count) {
        return EMPTY;
    }

    @Override
    public void input(Role owner, byte @Nullable [] bits, Wires out, int count) {
        if (owner == Role.PROPOSER) {
            proposerInputs = plus(proposerInputs, count);
        } else if (count > 0) {
            responderInputs = plus(responderInputs, count);
            transferCalls = plus(transferCalls, 1);
            transfers = plus(transfers, Math.ceilDiv(count, Long.SIZE) * (long) Long.SIZE);
        }
    }

    @Override
    public void constant(boolean value, Wires out, int lanes) {
        constants = plus(constants, lanes);
    }

    @Override
    public void xor(Wires a, Wires b, Wires out, int lanes) {
        xors = plus(xors, lanes);
    }

    @Override
    public void and(Wires a, Wires b, Wires out, int lanes) {
        ands = plus(ands, lanes);
    }

    @Override
    public void constant(int value, Wires out, int lanes) {
        ciphertexts = plus(ciphertexts, lanes);
    }

    @Override
    public void andKnown(Wires a, Wires known, byte[] bits, Wires out, int lanes) {
        ciphertexts = plus(ciphertexts, lanes);
    }

    @Override
    public void fromBit(Wires bit, Wires out, int lanes) {
        ciphertexts = plus(ciphertexts, lanes);
    }

    @Override
    public void project(Projection projection, Wires a, @Nullable Wires known, Wires out, int lanes) {
        ciphertexts = plus(ciphertexts, (projection.rows() - 1L) * lanes);
    }

    @Override
    public KnownGates known() {
        return this;
    }

    @Override
    public NumberGates numbers() {
        return this;
    }

    @Override
    public void inputKnown(byte @Nullable [] values, Wires out, int count) {}

    @Override
    public void not(Wires a, Wires out, int lanes) {}

    @Override
    public void add(Wires a, Wires b, Wires out, int lanes) {}

    @Override
    public void subtract(Wires a, Wires b, Wires out, int lanes) {}

    @Override
    public void addConstant(Wires a, int constant, Wires out, int lanes) {}

    private long plus(long count, long more) {
        return Math.addExact(count, Math.multiplyExact(repeats, more));
    }
}
