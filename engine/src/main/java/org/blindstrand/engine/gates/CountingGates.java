package org.blindstrand.engine.gates;

import java.security.SecureRandom;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.blindstrand.engine.ot.OtBlock;
import org.jspecify.annotations.Nullable;

/** Adds up what a circuit costs when it is garbled, without any input. Its wires hold nothing. */
public final class CountingGates implements SemiHonestGates, NumberGates {
    private static final Wires EMPTY = new Wires(0, 0);

    private final byte[] salt;
    private final @Nullable SecureRandom secrets;
    private final Consumer<byte[]> onInput;
    private final Map<Side, Long> inputs = new EnumMap<>(Side.class);
    private long repeats = 1;
    private long constants;
    private long ands;
    private long bytes;

    public CountingGates() {
        this(new byte[SALT_BYTES], null, _ -> {});
    }

    /** Also passes on the input bits that it is given. */
    public CountingGates(byte[] salt, @Nullable SecureRandom secrets, Consumer<byte[]> onInput) {
        this.salt = salt.clone();
        this.secrets = secrets;
        this.onInput = onInput;
    }

    public long inputs(Side owner) {
        return inputs.getOrDefault(owner, 0L);
    }

    /** The Boolean ones. */
    public long constants() {
        return constants;
    }

    public long ands() {
        return ands;
    }

    /** In both directions. */
    public long bytes() {
        return bytes;
    }

    /**
     * Counts the gates as if they ran so many times.
     *
     * @throws ArithmeticException if the total is past counting
     */
    public void repeat(long times, Runnable gates) {
        long before = repeats;
        repeats = Math.multiplyExact(before, times);
        gates.run();
        repeats = before;
    }

    @Override
    public byte[] salt() {
        return salt.clone();
    }

    @Override
    public SecureRandom secrets() {
        return Objects.requireNonNull(secrets, "a count takes no input");
    }

    @Override
    public Wires allocate(int count) {
        return EMPTY;
    }

    @Override
    public void input(Side owner, byte @Nullable [] bits, Wires out, int count) {
        inputs.merge(owner, (long) count, Long::sum);
        if (bits != null) {
            onInput.accept(bits);
        }
        sendLabels(owner == Side.GARBLER ? count : OtBlock.bytesFor(count) / LABEL_BYTES);
    }

    @Override
    public void constant(boolean value, Wires out, int lanes) {
        constants += repeats * lanes;
        sendLabels(lanes);
    }

    @Override
    public void constant(int value, Wires out, int lanes) {
        sendLabels(lanes);
    }

    @Override
    public void and(Wires a, Wires b, Wires out, int lanes) {
        sendLabels(2L * lanes);
        ands += repeats * lanes;
    }

    @Override
    public void andKnown(Wires a, Wires known, byte[] bits, Wires out, int lanes) {
        sendLabels(lanes);
    }

    @Override
    public void fromBit(Wires bit, Wires out, int lanes) {
        sendLabels(lanes);
    }

    @Override
    public void project(Projection projection, Wires a, @Nullable Wires known, Wires out, int lanes) {
        sendLabels((projection.rows() - 1L) * lanes);
    }

    @Override
    public boolean share(Wires wires, int index) {
        return false;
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
    public void xor(Wires a, Wires b, Wires out, int lanes) {}

    @Override
    public void add(Wires a, Wires b, Wires out, int lanes) {}

    @Override
    public void subtract(Wires a, Wires b, Wires out, int lanes) {}

    @Override
    public void addConstant(Wires a, int constant, Wires out, int lanes) {}

    private void sendLabels(long labels) {
        bytes = Math.addExact(bytes, Math.multiplyExact(repeats, labels * LABEL_BYTES));
    }
}
