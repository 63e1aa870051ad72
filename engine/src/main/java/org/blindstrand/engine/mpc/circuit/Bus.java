package org.blindstrand.engine.mpc.circuit;

import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.mpc.gates.Gates;
import org.blindstrand.engine.mpc.gates.Wires;
import org.jspecify.annotations.Nullable;

/** Parallel vectors of wires: an array of records, of which each vector holds one field. */
public final class Bus {
    private static final Map<Integer, Kernel> ZEROS = new ConcurrentHashMap<>();

    private final Wires[] vectors;

    public Bus(Gates gates, int width, int length) {
        vectors = new Wires[width];
        Arrays.setAll(vectors, i -> gates.allocate(length));
    }

    private Bus(Wires[] vectors) {
        this.vectors = vectors;
    }

    /** Boolean wires that all carry 0. */
    public static Bus zeros(Gates gates, int width, int length) {
        Bus bus = new Bus(gates, width, length);
        ZEROS.computeIfAbsent(width, _ -> {
                    KernelBuilder zeros = new KernelBuilder();
                    IntStream.range(0, width).forEach(_ -> zeros.writeBit(0, Bit.ZERO));
                    return zeros.build();
                })
                .run(gates, length, bus.at(0));
        return bus;
    }

    /** Enters private bits, which are given field by field. A party that is not the owner passes none. */
    public static Bus input(Gates gates, Role owner, byte @Nullable [] bits, int width, int length) {
        return entered(gates, width, length, all -> gates.input(owner, bits, all, width * length));
    }

    /** The same for bits that come 64 to a word. */
    public static Bus inputPacked(Gates gates, Role owner, long @Nullable [] bits, int width, int length) {
        return entered(gates, width, length, all -> gates.inputPacked(owner, bits, all, width * length));
    }

    /** All fields go in together, as each call for the evaluator's bits costs a round trip. */
    private static Bus entered(Gates gates, int width, int length, Consumer<Wires> input) {
        Wires entered = gates.allocate(width * length);
        input.accept(entered);
        Bus bus = new Bus(gates, width, length);
        for (int field = 0; field < width; field++) {
            entered.copyTo(field * length, bus.vector(field), 0, length);
        }
        return bus;
    }

    /** Enters the low bits of private words, a word to a record. A party that is not the owner passes none. */
    public static Bus inputWords(Gates gates, Role owner, long @Nullable [] words, int width, int length) {
        long[] planes = words == null ? null : PackedNumbers.planesOf(words, width, length);
        return inputPacked(gates, owner, planes, width, length);
    }

    /** The low bits of some words, field by field, as {@link #input} takes them. */
    public static byte[] bitsOf(IntToLongFunction word, int width, int length) {
        byte[] bits = new byte[width * length];
        for (int field = 0; field < width; field++) {
            for (int i = 0; i < length; i++) {
                bits[field * length + i] = (byte) ((word.applyAsLong(i) >>> field) & 1);
            }
        }
        return bits;
    }

    /** Copies the first record into all up to that count. */
    public void repeatFirst(int count) {
        for (int done = 1; done < count; done *= 2) {
            at(0).copyTo(at(done), Math.min(done, count - done));
        }
    }

    /** A bus of one of these fields. The two share its wires. */
    public Bus field(int field) {
        return new Bus(new Wires[] {vectors[field]});
    }

    public int width() {
        return vectors.length;
    }

    public Wires vector(int field) {
        return vectors[field];
    }

    public Slice at(int index) {
        return new Slice(this, index);
    }

    /** The records of a bus from an index on. */
    public record Slice(Bus bus, int index) {
        /** The two ranges may overlap. */
        public void copyTo(Slice target, int count) {
            for (int field = 0; field < bus.vectors.length; field++) {
                bus.vectors[field].copyTo(index, target.bus.vectors[field], target.index, count);
            }
        }
    }
}
