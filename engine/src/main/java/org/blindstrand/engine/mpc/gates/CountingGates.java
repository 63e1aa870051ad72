package org.blindstrand.engine.mpc.gates;

import java.util.Map;
import java.util.function.Supplier;
import java.util.HashMap;
import org.blindstrand.engine.Role;
import org.jspecify.annotations.Nullable;

/** Adds up a {@link Tally}. Its wires hold nothing. */
public final class CountingGates implements Gates, KnownGates, NumberGates {
    private static final Wires EMPTY = new WordWires(0, 0);

    /** The parts that earlier counts have met. A plan tries many bands, which differ in few of their parts. */
    public static final class Memory {
        private static final int MOST_PARTS = 1 << 14;

        private record Part(Tally tally, Object result) {}

        private final Map<Object, Part> parts = new HashMap<>();
    }

    private final Memory memory;
    private Tally.Counter counts = new Tally.Counter();
    private long repeats = 1;

    public CountingGates() {
        this(new Memory());
    }

    public CountingGates(Memory memory) {
        this.memory = memory;
    }

    public Tally tally() {
        return counts.tally();
    }

    @Override
    public long times() {
        return repeats;
    }

    @Override
    @SuppressWarnings("unchecked") // A key names one part, and so one type.
    public <T> T remembering(Object key, Supplier<T> part) {
        Memory.Part known = memory.parts.get(key);
        if (known == null) {
            Tally.Counter outerCounts = counts;
            long outerRepeats = repeats;
            counts = new Tally.Counter();
            repeats = 1;
            T result = part.get();
            known = new Memory.Part(tally(), result);
            counts = outerCounts;
            repeats = outerRepeats;
            if (memory.parts.size() == Memory.MOST_PARTS) {
                memory.parts.clear();
            }
            memory.parts.put(key, known);
        }
        counts.add(known.tally(), repeats);
        return (T) known.result();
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
            counts.proposerInputs = plus(counts.proposerInputs, count);
        } else if (count > 0) {
            counts.responderInputs = plus(counts.responderInputs, count);
            counts.transferCalls = plus(counts.transferCalls, 1);
            counts.transfers = plus(counts.transfers, Math.ceilDiv(count, Long.SIZE) * (long) Long.SIZE);
        }
    }

    @Override
    public void constant(boolean value, Wires out, int lanes) {
        counts.constants = plus(counts.constants, lanes);
    }

    @Override
    public void xor(Wires a, Wires b, Wires out, int lanes) {
        counts.xors = plus(counts.xors, lanes);
    }

    @Override
    public void and(Wires a, Wires b, Wires out, int lanes) {
        counts.ands = plus(counts.ands, lanes);
    }

    @Override
    public void constant(int value, Wires out, int lanes) {
        counts.ciphertexts = plus(counts.ciphertexts, lanes);
    }

    @Override
    public void andKnown(Wires a, Wires known, byte[] bits, Wires out, int lanes) {
        counts.ciphertexts = plus(counts.ciphertexts, lanes);
    }

    @Override
    public void fromBit(Wires bit, Wires out, int lanes) {
        counts.ciphertexts = plus(counts.ciphertexts, lanes);
    }

    @Override
    public void project(Projection projection, Wires a, @Nullable Wires known, Wires out, int lanes) {
        counts.ciphertexts = plus(counts.ciphertexts, (projection.rows() - 1L) * lanes);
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
        return Tally.Counter.plus(count, more, repeats);
    }
}
