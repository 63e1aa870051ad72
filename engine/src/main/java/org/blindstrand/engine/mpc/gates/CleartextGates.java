package org.blindstrand.engine.mpc.gates;

import static org.blindstrand.engine.mpc.gates.WordWires.wordsOf;

import java.util.Objects;
import java.util.function.IntUnaryOperator;
import org.blindstrand.engine.Role;
import org.jspecify.annotations.Nullable;

/** Runs a circuit on both parties' inputs in the clear, and checks every projection's range. It protects nothing. */
public final class CleartextGates implements SharedGates, KnownGates, NumberGates {
    private final int lanes;

    public CleartextGates(int lanes) {
        this.lanes = lanes;
    }

    @Override
    public int lanes() {
        return lanes;
    }

    @Override
    public Wires allocate(int count) {
        return new WordWires(count, 1);
    }

    @Override
    public void input(Role owner, byte @Nullable [] bits, Wires out, int count) {
        inputKnown(bits, out, count);
    }

    @Override
    public void inputKnown(byte @Nullable [] values, Wires out, int count) {
        byte[] given = Objects.requireNonNull(values, "a cleartext run needs both inputs");
        set(out, count, lane -> Byte.toUnsignedInt(given[lane]));
    }

    @Override
    public void constant(boolean value, Wires out, int lanes) {
        constant(value ? 1 : 0, out, lanes);
    }

    @Override
    public void constant(int value, Wires out, int lanes) {
        set(out, lanes, lane -> value);
    }

    @Override
    public void not(Wires a, Wires out, int lanes) {
        long[] x = wordsOf(a);
        long[] result = wordsOf(out);
        for (int lane = 0; lane < lanes; lane++) {
            result[lane] = x[lane] ^ 1;
        }
    }

    @Override
    public void xor(Wires a, Wires b, Wires out, int lanes) {
        long[] x = wordsOf(a);
        long[] y = wordsOf(b);
        long[] result = wordsOf(out);
        for (int lane = 0; lane < lanes; lane++) {
            result[lane] = x[lane] ^ y[lane];
        }
    }

    @Override
    public void and(Wires a, Wires b, Wires out, int lanes) {
        long[] x = wordsOf(a);
        long[] y = wordsOf(b);
        long[] result = wordsOf(out);
        for (int lane = 0; lane < lanes; lane++) {
            result[lane] = x[lane] & y[lane];
        }
    }

    @Override
    public void andKnown(Wires a, Wires known, byte[] bits, Wires out, int lanes) {
        long[] x = wordsOf(a);
        long[] y = wordsOf(known);
        long[] result = wordsOf(out);
        for (int lane = 0; lane < lanes; lane++) {
            result[lane] = x[lane] & bits[(int) y[lane]];
        }
    }

    /** The value itself. */
    @Override
    public boolean share(Wires wires, int index) {
        return get(wires, index) == 1;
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
    public void add(Wires a, Wires b, Wires out, int lanes) {
        set(out, lanes, lane -> get(a, lane) + get(b, lane));
    }

    @Override
    public void subtract(Wires a, Wires b, Wires out, int lanes) {
        set(out, lanes, lane -> get(a, lane) - get(b, lane));
    }

    @Override
    public void addConstant(Wires a, int constant, Wires out, int lanes) {
        set(out, lanes, lane -> get(a, lane) + constant);
    }

    @Override
    public void fromBit(Wires bit, Wires out, int lanes) {
        bit.copyTo(0, out, 0, lanes);
    }

    @Override
    public void project(Projection projection, Wires a, @Nullable Wires known, Wires out, int lanes) {
        set(out, lanes, lane -> {
            int value = get(a, lane);
            if (value < projection.lowest() || value > projection.highest()) {
                throw new IllegalStateException("a number left the range that its projection covers");
            }
            return projection.output(known == null ? 0 : get(known, lane), value - projection.lowest());
        });
    }

    private static int get(Wires wires, int lane) {
        return (int) wordsOf(wires)[lane];
    }

    private static void set(Wires out, int lanes, IntUnaryOperator value) {
        for (int lane = 0; lane < lanes; lane++) {
            wordsOf(out)[lane] = value.applyAsInt(lane);
        }
    }
}
