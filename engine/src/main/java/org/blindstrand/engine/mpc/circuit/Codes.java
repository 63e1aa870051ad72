package org.blindstrand.engine.mpc.circuit;

import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.mpc.gates.Gates;
import org.jspecify.annotations.Nullable;

/**
 * Functions of a symbol that are worked out inside the circuit, for an owner who cannot be trusted to. A code that stands
 * for no symbol counts as the first symbol, so that every input is a valid one.
 */
public final class Codes {
    private Codes() {}

    public static int width(int symbols) {
        return Range.upTo(symbols - 1).width();
    }

    /** A party that is not the owner passes no symbols. */
    public static Bus enter(Gates gates, Role owner, byte @Nullable [] codes, int symbols, int length) {
        return Bus.input(gates, owner, codes == null ? null : bitsOf(codes, symbols), width(symbols), length);
    }

    /** The input bits that {@link #enter} takes. */
    public static byte[] bitsOf(byte[] codes, int symbols) {
        return Bus.bitsOf(i -> codes[i], width(symbols), codes.length);
    }

    /** The codes of other symbols, last first. */
    public static Bus mapBackwards(Gates gates, Bus codes, int symbols, int length, IntUnaryOperator map) {
        KernelBuilder kernel = new KernelBuilder();
        List<Bit> code = read(kernel, 0, symbols);
        for (int i = 0; i < code.size(); i++) {
            int mask = 1 << i;
            kernel.writeBit(0, apply(kernel, code, symbols, symbol -> (map.applyAsInt(symbol) & mask) != 0));
        }
        Bus mapped = backwards(gates, codes.at(0), code.size(), length);
        kernel.build().run(gates, length, mapped.at(0));
        return mapped;
    }

    public static Bus backwards(Gates gates, Bus.Slice codes, int width, int count) {
        Bus reversed = new Bus(gates, width, count);
        gates.route(() -> {
            for (int i = 0; i < count; i++) {
                codes.bus().at(codes.index() + i).copyTo(reversed.at(count - 1 - i), 1);
            }
        });
        return reversed;
    }

    static List<Bit> read(KernelBuilder kernel, int port, int symbols) {
        return Stream.generate(() -> kernel.readBit(port)).limit(width(symbols)).toList();
    }

    /** As a sum of products of the code's bits. The kernel shares the products between all functions. */
    static Bit apply(KernelBuilder kernel, List<Bit> code, int symbols, IntPredicate function) {
        boolean[] terms = new boolean[1 << code.size()];
        for (int value = 0; value < terms.length; value++) {
            terms[value] = function.test(value < symbols ? value : 0);
        }
        for (int bit = 1; bit < terms.length; bit *= 2) {
            for (int value = 0; value < terms.length; value++) {
                terms[value] ^= (value & bit) != 0 && terms[value ^ bit];
            }
        }
        Bit sum = Bit.ZERO;
        for (int term = 0; term < terms.length; term++) {
            Bit product = Bit.of(terms[term]);
            for (int i = 0; i < code.size(); i++) {
                product = ((term >> i) & 1) == 1 ? kernel.and(product, code.get(i)) : product;
            }
            sum = kernel.xor(sum, product);
        }
        return sum;
    }
}
