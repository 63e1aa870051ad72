package org.blindstrand.engine.mpc.sharing;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.mpc.gates.Gates;
import org.blindstrand.engine.mpc.gates.SharedGates;
import org.blindstrand.engine.mpc.gates.Tally;
import org.blindstrand.engine.mpc.gates.Wires;
import org.jspecify.annotations.Nullable;

/** One party's gates on XOR shares. They serve one thread. */
final class SharedBits implements SharedGates {
    private static final Bits ZEROS = new Bits();

    private record Waiting(Wires out, int first, int lanes) {}

    private final Role role;
    private final Multiplier multiplier;

    /** All ones for the party whose share takes the public constants. */
    private final long ones;

    // The open layer.
    private final Bits x = new Bits();
    private final Bits y = new Bits();
    private final List<Waiting> waiting = new ArrayList<>();
    private int size;

    SharedBits(Role role, Multiplier multiplier) {
        this.role = role;
        this.multiplier = multiplier;
        ones = role == Role.PROPOSER ? -1 : 0;
    }

    @Override
    public int lanes() {
        return Sharing.WIDEST;
    }

    @Override
    public Wires allocate(int count) {
        return new Bits();
    }

    /** The owner's share is the bit, and the other's is 0. A share is only ever sent under a triple's mask, or as an output's. */
    @Override
    public void input(Role owner, byte @Nullable [] bits, Wires out, int count) {
        long[] packed = new long[Bits.wordsFor(count)];
        for (int i = 0; i < count && owner == role; i++) {
            packed[i / Long.SIZE] |= (long) Objects.requireNonNull(bits)[i] << i;
        }
        new Bits(packed).copyTo(0, out, 0, count);
    }

    @Override
    public void inputPacked(Role owner, long @Nullable [] words, Wires out, int count) {
        (owner == role ? new Bits(Objects.requireNonNull(words)) : new Bits()).copyTo(0, out, 0, count);
    }

    @Override
    public void constant(boolean value, Wires out, int lanes) {
        add(ZEROS, ZEROS, value ? ones : 0, out, lanes);
    }

    @Override
    public void not(Wires a, Wires out, int lanes) {
        add(Bits.of(a), ZEROS, ones, out, lanes);
    }

    @Override
    public void xor(Wires a, Wires b, Wires out, int lanes) {
        add(Bits.of(a), Bits.of(b), 0, out, lanes);
    }

    @Override
    public void and(Wires a, Wires b, Wires out, int lanes) {
        andLater(a, b, out, lanes);
        endLayer();
    }

    @Override
    public boolean inLayers() {
        return true;
    }

    @Override
    public void andLater(Wires a, Wires b, Wires out, int lanes) {
        a.copyTo(0, x, size, lanes);
        b.copyTo(0, y, size, lanes);
        waiting.add(new Waiting(out, size, lanes));
        size += lanes;
    }

    @Override
    public void endLayer() {
        if (size > 0) {
            multiplier.multiply(x, y, size);
        }
        waiting.forEach(gate -> x.copyTo(gate.first(), gate.out(), 0, gate.lanes()));
        waiting.clear();
        size = 0;
    }

    @Override
    public <T> List<T> sideBySide(List<Function<Gates, T>> parts) {
        return parts.size() == 1
                ? List.of(parts.getFirst().apply(this))
                : Lockstep.run(parts, multiplier, own -> new SharedBits(role, own));
    }

    @Override
    public void expect(Tally gates) {
        multiplier.expect(gates);
    }

    @Override
    public boolean share(Wires wires, int index) {
        return Bits.of(wires).bit(index) == 1;
    }

    @Override
    public long shares(Wires wires, int first, int count) {
        return Bits.of(wires).word(first / Long.SIZE);
    }

    private static void add(Bits a, Bits b, long constant, Wires out, int lanes) {
        long[] words = Bits.of(out).words(lanes);
        for (int i = 0, left = lanes; left > 0; i++, left -= Long.SIZE) {
            long mask = left >= Long.SIZE ? -1 : (1L << left) - 1;
            words[i] = (words[i] & ~mask) | ((a.word(i) ^ b.word(i) ^ constant) & mask);
        }
    }
}
