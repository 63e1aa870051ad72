package org.blindstrand.engine.compare.guest;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.mpc.circuit.Bit;
import org.blindstrand.engine.mpc.circuit.Bus;
import org.blindstrand.engine.mpc.circuit.Kernel;
import org.blindstrand.engine.mpc.circuit.KernelBuilder;
import org.blindstrand.engine.mpc.circuit.Range;
import org.blindstrand.engine.mpc.circuit.Routine;
import org.blindstrand.engine.mpc.gates.Gates;

/** Vectors of elements of GF(2⁶⁴), modulo x⁶⁴ + x⁴ + x³ + x + 1. A bus's field i holds the coefficients of xⁱ. */
public final class Field {
    public static final int BITS = Long.SIZE;

    private static final int[] LOW_TERMS = {0, 1, 3, 4};
    private static final Kernel ADD = kernel(2, (kernel, in) -> sum(kernel, in.get(0), in.get(1)));
    private static final Kernel SQUARE = kernel(1, (kernel, in) -> reduce(kernel, spread(in.getFirst())));
    private static final Kernel MULTIPLY_ADD =
            kernel(3, (kernel, in) -> sum(kernel, in.get(0), reduce(kernel, product(kernel, in.get(1), in.get(2)))));

    private Field() {}

    /** The back end has the owner's bits. */
    public static Bus enter(Gates gates, Role owner, int count) {
        return Bus.input(gates, owner, null, BITS, count);
    }

    /** The input bits that {@link #enter} takes. */
    public static byte[] bitsOf(long[] words) {
        return Bus.bitsOf(i -> words[i], BITS, words.length);
    }

    /** Words that both parties know. */
    public static Bus constants(Gates gates, long[] words) {
        Bus bus = new Bus(gates, BITS, words.length);
        for (int i = 0; i < words.length; i++) {
            KernelBuilder kernel = new KernelBuilder();
            for (int bit = 0; bit < BITS; bit++) {
                kernel.writeBit(0, ((words[i] >>> bit) & 1) == 1 ? Bit.ONE : Bit.ZERO);
            }
            kernel.build().run(gates, 1, bus.at(i));
        }
        return bus;
    }

    public static void addTo(Gates gates, Bus sums, Bus addends, int count) {
        ADD.run(gates, count, sums.at(0), addends.at(0));
    }

    /**
     * kᵉ + b₁k + … + bₙkⁿ, where e is the least odd number from n + 2 on. Whatever is added to the words, the key or
     * the tag shows (Cramer, Dodis, Fehr, Padró, Wichs: Detection of Algebraic Manipulation with Applications to Robust
     * Secret Sharing and Fuzzy Extractors, EUROCRYPT 2008).
     */
    public static Bus tag(Gates gates, Bus.Slice key, Bus.Slice words, int count) {
        int degree = (count + 2) | 1;
        Bus terms = new Bus(gates, BITS, degree + 1);
        words.copyTo(terms.at(1), count);
        Bus constants = Bus.zeros(gates, BITS, degree + 1 - count);
        gates.not(constants.vector(0), constants.vector(0), 1);
        constants.at(0).copyTo(terms.at(degree), 1);
        constants.at(1).copyTo(terms.at(0), 1);
        constants.at(2).copyTo(terms.at(count + 1), degree - count - 1);
        fold(gates, key, terms, degree + 1);
        return terms;
    }

    /** The same record in every lane. */
    public static Bus repeated(Gates gates, Bus.Slice record, int lanes) {
        Bus all = new Bus(gates, record.bus().width(), Math.max(1, lanes));
        record.copyTo(all.at(0), 1);
        all.repeatFirst(lanes);
        return all;
    }

    /** Leaves the polynomial's value in the first term. Folding halves takes Horner's products, side by side. */
    private static void fold(Gates gates, Bus.Slice key, Bus terms, int count) {
        int levels = Range.upTo(count - 1).width();
        Bus powers = repeated(gates, key, levels);
        for (int level = 1; level < levels; level++) {
            SQUARE.run(gates, levels - level, powers.at(level));
        }
        Routine multiplyAdd = MULTIPLY_ADD.on(gates, count);
        for (int level = levels - 1; level >= 0; level--) {
            int half = 1 << level;
            int upper = Math.min(count, 2 * half) - half;
            Bus power = repeated(gates, powers.at(level), Math.min(upper, gates.lanes()));
            for (int done = 0; done < upper; done += gates.lanes()) {
                multiplyAdd.run(
                        Math.min(gates.lanes(), upper - done), terms.at(done), terms.at(half + done), power.at(0));
            }
        }
    }

    /** The result replaces the first operand. */
    private static Kernel kernel(int operands, BiFunction<KernelBuilder, List<List<Bit>>, List<Bit>> function) {
        KernelBuilder kernel = new KernelBuilder();
        List<List<Bit>> in = IntStream.range(0, operands)
                .mapToObj(port ->
                        Stream.generate(() -> kernel.readBit(port)).limit(BITS).toList())
                .toList();
        function.apply(kernel, in).forEach(bit -> kernel.writeBit(0, bit));
        return kernel.build();
    }

    private static List<Bit> sum(KernelBuilder kernel, List<Bit> a, List<Bit> b) {
        return IntStream.range(0, a.size())
                .mapToObj(i -> kernel.xor(a.get(i), b.get(i)))
                .toList();
    }

    private static List<Bit> spread(List<Bit> a) {
        return a.stream().flatMap(bit -> Stream.of(bit, Bit.ZERO)).toList();
    }

    /** By Karatsuba's halves, for 729 ANDs. It is twice as long as its factors. */
    private static List<Bit> product(KernelBuilder kernel, List<Bit> a, List<Bit> b) {
        int size = a.size();
        if (size == 1) {
            return List.of(kernel.and(a.getFirst(), b.getFirst()), Bit.ZERO);
        }
        int half = size / 2;
        List<Bit> low = product(kernel, a.subList(0, half), b.subList(0, half));
        List<Bit> high = product(kernel, a.subList(half, size), b.subList(half, size));
        List<Bit> crossed = product(
                kernel,
                sum(kernel, a.subList(0, half), a.subList(half, size)),
                sum(kernel, b.subList(0, half), b.subList(half, size)));
        List<Bit> middle = sum(kernel, crossed, sum(kernel, low, high));
        List<Bit> all = new ArrayList<>(low);
        all.addAll(high);
        for (int i = 0; i < size; i++) {
            all.set(half + i, kernel.xor(all.get(half + i), middle.get(i)));
        }
        return all;
    }

    private static List<Bit> reduce(KernelBuilder kernel, List<Bit> wide) {
        List<Bit> bits = new ArrayList<>(wide);
        for (int high = bits.size() - 1; high >= BITS; high--) {
            for (int term : LOW_TERMS) {
                bits.set(high - BITS + term, kernel.xor(bits.get(high - BITS + term), bits.get(high)));
            }
        }
        return bits.subList(0, BITS);
    }
}
