package org.blindstrand.engine.mpc.gates;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.blindstrand.engine.Role;
import org.jspecify.annotations.Nullable;

/** Adds up a {@link Tally}. Its wires hold nothing. */
public final class CountingGates implements Gates, KnownGates, NumberGates, LookupGates {
    private static final Wires EMPTY = new WordWires(0, 0);

    /** The parts that earlier counts have met. A plan tries many bands, which differ in few of their parts. */
    public static final class Memory {
        private static final int MOST_PARTS = 1 << 14;

        private record Part(Tally tally, Object result) {}

        private final Map<Object, Part> parts = new HashMap<>();
    }

    private final Memory memory;
    private final int lanes;
    private Tally counts = Tally.NOTHING;
    private long repeats = 1;

    public CountingGates() {
        this(new Memory(), LEAST_LANES);
    }

    /** The lanes are those of the back end that the count is for. */
    public CountingGates(Memory memory, int lanes) {
        this.lanes = lanes;
        this.memory = memory;
    }

    public Tally tally() {
        return counts;
    }

    @Override
    public int lanes() {
        return lanes;
    }

    @Override
    public void count(Tally gates) {
        counts = counts.then(gates, repeats);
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
            Tally outerCounts = counts;
            long outerRepeats = repeats;
            counts = Tally.NOTHING;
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
        count(known.tally());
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
        count(Tally.ofInputs(owner, count));
    }

    @Override
    public void constant(boolean value, Wires out, int lanes) {
        count(Tally.ofGates(lanes, 0, 0, 0));
    }

    @Override
    public void xor(Wires a, Wires b, Wires out, int lanes) {
        count(Tally.ofGates(0, lanes, 0, 0));
    }

    @Override
    public void and(Wires a, Wires b, Wires out, int lanes) {
        count(Tally.ofGates(0, 0, lanes, 0));
    }

    @Override
    public void constant(int value, Wires out, int lanes) {
        count(Tally.ofGates(0, 0, 0, lanes));
    }

    @Override
    public void andKnown(Wires a, Wires known, byte[] bits, Wires out, int lanes) {
        count(Tally.ofGates(0, 0, 0, lanes));
    }

    @Override
    public void fromBit(Wires bit, Wires out, int lanes) {
        count(Tally.ofGates(0, 0, 0, lanes));
    }

    @Override
    public void project(Projection projection, Wires a, @Nullable Wires known, Wires out, int lanes) {
        count(Tally.ofGates(0, 0, 0, (projection.rows() - 1L) * lanes));
    }

    @Override
    public void queue(Table table, Wires known, Wires[] isOfKind, int lanes) {}

    @Override
    public void finish(Table table, int count, Wires out) {
        count(Tally.ofGates(0, 0, 0, table.ciphertexts(count)));
        input(Role.RESPONDER, null, out, count * table.width());
    }

    @Override
    public LookupGates lookups() {
        return this;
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
}
