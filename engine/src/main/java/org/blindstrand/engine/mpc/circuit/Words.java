package org.blindstrand.engine.mpc.circuit;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.stream.IntStream;

/** Arithmetic on {@link Word}s: one AND a bit to add, subtract, compare or select. */
public final class Words implements Numbers<Word> {
    private final KernelBuilder kernel;
    private final Lookup lookup;

    public Words(KernelBuilder kernel) {
        this.kernel = kernel;
        lookup = new Lookup(kernel, this);
    }

    @Override
    public Word constant(long value) {
        return new Word(Range.of(value), i -> Bit.ZERO);
    }

    public Word constant(BigInteger value) {
        return new Word(new Range(value, value), i -> Bit.ZERO);
    }

    @Override
    public Word read(int port, Range range) {
        return new Word(range, i -> kernel.readBit(port));
    }

    @Override
    public void write(int port, Word value, Range range) {
        for (int i = 0; i < range.width(); i++) {
            kernel.writeBit(port, value.bit(i));
        }
    }

    @Override
    public Word assume(Word value, Range range) {
        return new Word(value.range().intersect(range), value::bit);
    }

    @Override
    public Word add(Word a, Word b) {
        return new Columns(kernel, a.range().plus(b.range()))
                .add(a, 0)
                .add(b, 0)
                .total();
    }

    @Override
    public Word subtract(Word a, Word b) {
        return new Columns(kernel, a.range().minus(b.range()))
                .add(a, 0)
                .subtract(b, 0)
                .total();
    }

    public Word multiply(Word a, Word b) {
        return new Products(kernel, this).of(a, b);
    }

    /** Of words that are not negative, in no more layers than the sum has bits. */
    public Word sum(List<Word> addends) {
        Columns sum = new Columns(kernel, addends.stream().map(Word::range).reduce(Range.of(0), Range::plus));
        addends.forEach(addend -> sum.add(addend, 0));
        return sum.total();
    }

    /** By a factor that is not negative. A run of ones in it takes an addition and a subtraction (Reitwiesner: Binary Arithmetic, 1960). */
    public Word times(Word word, long factor) {
        Columns product = new Columns(kernel, word.range().times(Range.of(factor)));
        long rest = factor;
        for (int weight = 0; rest > 0; weight++, rest /= 2) {
            if (rest % 4 == 3) {
                product.subtract(word, weight);
                rest++;
            } else if (rest % 4 == 1) {
                product.add(word, weight);
            }
        }
        return product.total();
    }

    /** Modulo 2^bits. */
    public Word multiply(Word a, Word b, int bits) {
        return new Products(kernel, this).low(a, b, bits);
    }

    /** The quotient of words that are not negative, by long division. A divisor of 0 gives no particular value. */
    public Word divide(Word dividend, Word divisor) {
        Bit[] quotient = new Bit[dividend.range().magnitudeBits()];
        Word rest = constant(0);
        for (int i = quotient.length - 1; i >= 0; i--) {
            Word part = add(rest.shiftLeft(1), dividend.slice(i, 1));
            Word less = subtract(part, divisor);
            quotient[i] = less.isNegative().not();
            Range below =
                    Range.upTo(Math.min(part.range().high(), divisor.range().high()));
            rest = select(below, quotient[i], less, part);
        }
        return Word.of(List.of(quotient), Bit.ZERO);
    }

    /**
     * The quotient of words that are not negative, if it has at most so many bits. Otherwise, and for a divisor of 0, the next bit is set.
     * The rest is not restored but left negative, so each step is one adder.
     */
    public Word shortQuotient(Word dividend, Word divisor, int bits) {
        long most = Math.max(1, divisor.range().high());
        Range rests = new Range(-most, most - 1);
        Bit[] quotient = new Bit[bits + 1];
        Word rest = subtract(dividend.slice(bits, Long.SIZE), divisor);
        quotient[bits] = rest.isNegative().not();
        Bit subtracts = Bit.ZERO;
        for (int i = bits - 1; i >= 0; i--) {
            Columns next = new Columns(kernel, rests)
                    .add(rest, 1)
                    .add(dividend.bit(i), 0)
                    .add(subtracts, 0);
            for (int weight = 0; weight < rests.width(); weight++) {
                next.add(kernel.xor(divisor.bit(weight), subtracts), weight);
            }
            rest = next.total();
            subtracts = rest.isNegative().not();
            quotient[i] = subtracts;
        }
        return Word.of(List.of(quotient), Bit.ZERO);
    }

    /** Of a word that is not negative. It takes as few ANDs as {@link Sum} does. */
    public Word countOnes(Word word) {
        List<Bit> bits = IntStream.range(0, word.range().magnitudeBits())
                .mapToObj(word::bit)
                .filter(bit -> !bit.equals(Bit.ZERO))
                .toList();
        Columns count = new Columns(kernel, new Range(Collections.frequency(bits, Bit.ONE), bits.size()));
        bits.forEach(bit -> count.add(bit, 0));
        return count.total();
    }

    public Word xor(Word a, Word b) {
        return bitwise(a, b, kernel::xor);
    }

    public Word and(Word a, Word b) {
        return bitwise(a, b, kernel::and);
    }

    public Word or(Word a, Word b) {
        return bitwise(a, b, kernel::or);
    }

    public Bit equal(Word a, Word b) {
        if (!a.range().minus(b.range()).contains(Range.of(0))) {
            return Bit.ZERO;
        }
        Word difference = xor(a, b);
        Deque<Bit> differing = new ArrayDeque<>(difference.bits());
        differing.add(Bit.of(!difference.range().contains(Range.of(0))));
        // As a tree, so that the gates of a level can share a batch.
        while (differing.size() > 1) {
            differing.add(kernel.or(differing.remove(), differing.remove()));
        }
        return differing.remove().not();
    }

    public Bit atLeast(Word a, Word b) {
        return subtract(a, b).isNegative().not();
    }

    @Override
    public Word max(Word a, Word b) {
        Range range = a.range().max(b.range());
        if (a.range().hull(b.range()).magnitudeBits() < Long.SIZE - 1 && range.size() == 2) {
            return either(kernel.or(reaches(a, range.high()), reaches(b, range.high())), range.high(), range.low());
        }
        return select(range, atLeast(a, b), a, b);
    }

    public Word min(Word a, Word b) {
        return select(a.range().min(b.range()), atLeast(a, b), b, a);
    }

    public Word select(Bit condition, Word ifTrue, Word ifFalse) {
        if (condition.isConstant()) {
            return condition.equals(Bit.ONE) ? ifTrue : ifFalse;
        }
        return select(ifTrue.range().hull(ifFalse.range()), condition, ifTrue, ifFalse);
    }

    /** Every value in the index's range must have an entry. */
    public Word entryOf(Word index, List<Word> table) {
        return lookup.of(index, table);
    }

    /** One of two constants, for free. */
    public Word either(Bit condition, long ifTrue, long ifFalse) {
        Range range = new Range(Math.min(ifTrue, ifFalse), Math.max(ifTrue, ifFalse));
        return select(range, condition, constant(ifTrue), constant(ifFalse));
    }

    @Override
    public Word lookUp(PairTable table, Features rows, Features columns) {
        return table.onBits(kernel, rows, columns);
    }

    @Override
    public Word fromWord(Word word) {
        return word;
    }

    @Override
    public Word toWord(Word value) {
        return value;
    }

    private static Word bitwise(Word a, Word b, BinaryOperator<Bit> gate) {
        return Word.of(
                IntStream.range(0, a.range().hull(b.range()).magnitudeBits())
                        .mapToObj(i -> gate.apply(a.bit(i), b.bit(i)))
                        .toList(),
                gate.apply(a.isNegative(), b.isNegative()));
    }

    private Word select(Range range, Bit condition, Word ifTrue, Word ifFalse) {
        return new Word(range, i -> kernel.select(condition, ifTrue.bit(i), ifFalse.bit(i)));
    }

    /** Whether a word equals a value that it cannot exceed. Then it is enough to find that value's set bits. */
    private Bit reaches(Word word, long top) {
        if (word.range().high() < top || word.range().low() < 0 || word.range().size() <= 2) {
            return atLeast(word, constant(top));
        }
        Bit all = Bit.ONE;
        for (int i = 0; i < word.range().width(); i++) {
            all = kernel.and(all, ((top >> i) & 1) == 1 ? word.bit(i) : Bit.ONE);
        }
        return all;
    }
}
