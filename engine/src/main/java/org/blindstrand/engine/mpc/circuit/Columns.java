package org.blindstrand.engine.mpc.circuit;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The adder behind sums, products and counts in a kernel. Bits of equal weight wait in a column, where a full adder turns
 * three into one and a carry. {@link Sum} does the same to a stream.
 */
final class Columns {
    private final KernelBuilder kernel;
    private final Range range;
    private final List<Set<Bit>> columns;

    /** The total must lie in the range. Whatever weighs more than its width is dropped. */
    Columns(KernelBuilder kernel, Range range) {
        this.kernel = kernel;
        this.range = range;
        columns = Stream.<Set<Bit>>generate(LinkedHashSet::new)
                .limit(range.width())
                .toList();
    }

    /** A bit that meets itself moves up for free. That adds up constants, and halves the work of a square. */
    Columns add(Bit bit, int weight) {
        for (int at = weight;
                at < columns.size() && !bit.equals(Bit.ZERO) && !columns.get(at).add(bit);
                at++) {
            columns.get(at).remove(bit);
        }
        return this;
    }

    Columns add(Word word, int weight) {
        for (int at = weight; at < columns.size(); at++) {
            add(word.bit(at - weight), at);
        }
        return this;
    }

    Columns subtract(Word word, int weight) {
        for (int at = weight; at < columns.size(); at++) {
            add(word.bit(at - weight).not(), at);
        }
        return add(Bit.ONE, weight);
    }

    Word total() {
        return new Word(range, this::reduce);
    }

    private Bit reduce(int weight) {
        // The constant goes last, where it takes no adder of its own.
        Bit constant = Bit.of(columns.get(weight).remove(Bit.ONE));
        Deque<Bit> bits = new ArrayDeque<>(columns.get(weight));
        while (bits.size() > 2) {
            bits.add(addUp(bits.remove(), bits.remove(), bits.remove(), weight));
        }
        return addUp(
                Objects.requireNonNullElse(bits.poll(), Bit.ZERO),
                Objects.requireNonNullElse(bits.poll(), Bit.ZERO),
                constant,
                weight);
    }

    private Bit addUp(Bit a, Bit b, Bit c, int weight) {
        Bit sum = kernel.parity(a, b, c);
        add(kernel.majority(a, b, c), weight + 1);
        return sum;
    }
}
