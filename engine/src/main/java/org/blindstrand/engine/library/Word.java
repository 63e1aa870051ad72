package org.blindstrand.engine.library;

import java.math.BigInteger;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.blindstrand.engine.InvalidInputException;
import org.blindstrand.engine.mpc.circuit.Range;
import org.blindstrand.engine.mpc.circuit.Scalar;
import org.blindstrand.engine.mpc.program.Tracer;

/**
 * An integer inside a {@link Circuit}, which neither party sees. A word knows the least and the most that it can be, and has
 * only the wires which that range needs. So arithmetic is exact, and never overflows. A condition is a word that is 0 or 1.
 *
 * <p>Costs are in ANDs for words of n bits. Constant bits lower them, and what no output needs costs nothing.
 */
public final class Word {
    private static final Range CONDITION = Range.upTo(1);

    final Tracer tracer;
    final Tracer.Value value;

    Word(Tracer tracer, Tracer.Value value) {
        this.tracer = tracer;
        this.value = value;
    }

    /** No input makes the word smaller than this. */
    public BigInteger least() {
        return value.range().least();
    }

    /** No input makes the word larger than this. */
    public BigInteger most() {
        return value.range().most();
    }

    /** Costs n. */
    public Word plus(Word other) {
        return compute((words, in) -> words.add(in.get(0), in.get(1)), other);
    }

    /** Costs n. The difference may be negative. */
    public Word minus(Word other) {
        return compute((words, in) -> words.subtract(in.get(0), in.get(1)), other);
    }

    /** Costs 2n² − n for short words, and grows as n to the power 1.6 for long ones, by Karatsuba's method. */
    public Word times(Word other) {
        return compute((words, in) -> words.multiply(in.get(0), in.get(1)), other);
    }

    /** The product's lowest bits, as an unsigned number. For n of them it costs n² − n + 1, and less for long words. */
    public Word times(Word other, int bits) {
        return compute(
                (words, in) -> words.multiply(in.get(0), in.get(1), Circuit.checked("a count of bits", bits)), other);
    }

    /** A condition, for n. */
    public Word atLeast(Word other) {
        return compute((words, in) -> words.either(words.atLeast(in.get(0), in.get(1)), 1, 0), other);
    }

    /** A condition, for n. */
    public Word lessThan(Word other) {
        return compute((words, in) -> words.either(words.atLeast(in.get(0), in.get(1)), 0, 1), other);
    }

    /** A condition, for n − 1. */
    public Word equalTo(Word other) {
        return compute((words, in) -> words.either(words.equal(in.get(0), in.get(1)), 1, 0), other);
    }

    /** Costs 2n. */
    public Word min(Word other) {
        return compute((words, in) -> words.min(in.get(0), in.get(1)), other);
    }

    /** Costs 2n. */
    public Word max(Word other) {
        return compute((words, in) -> words.max(in.get(0), in.get(1)), other);
    }

    /** One word or the other, as this condition is 1 or 0, for n. */
    public Word select(Word ifTrue, Word ifFalse) {
        requireWithin(CONDITION, "a condition");
        return compute((words, in) -> words.select(in.get(0).bit(0), in.get(1), in.get(2)), ifTrue, ifFalse);
    }

    /** The opposite of this condition, for free. */
    public Word not() {
        requireWithin(CONDITION, "a condition");
        return compute((words, in) -> words.either(in.getFirst().bit(0), 0, 1));
    }

    /** Bit by bit in two's complement, for free. */
    public Word xor(Word other) {
        return compute((words, in) -> words.xor(in.get(0), in.get(1)), other);
    }

    /** Bit by bit in two's complement, for n. */
    public Word and(Word other) {
        return compute((words, in) -> words.and(in.get(0), in.get(1)), other);
    }

    /** Bit by bit in two's complement, for n. */
    public Word or(Word other) {
        return compute((words, in) -> words.or(in.get(0), in.get(1)), other);
    }

    /** The unsigned number in so many bits of the two's complement form, for free. Bit 0 is the lowest. */
    public Word bits(int from, int count) {
        return compute((_, in) ->
                in.getFirst().slice(Circuit.checked("a bit's place", from), Circuit.checked("a count of bits", count)));
    }

    /** Times a power of two, for free. */
    public Word shiftLeft(int distance) {
        return compute((_, in) -> in.getFirst().shiftLeft(Circuit.checked("a shift", distance)));
    }

    /** How many bits are set, for n less the ones in n's binary form. The word must not be able to be negative. */
    public Word countOnes() {
        if (least().signum() < 0) {
            throw new InvalidInputException(
                    "a word that may be negative has no count of ones: take some of its bits first");
        }
        return compute((words, in) -> words.countOnes(in.getFirst()));
    }

    /**
     * The entry of a public table that this word is the index of. The table must cover the word's range. An index of up to
     * four bits gets the fewest ANDs possible, if five are enough. Otherwise t entries of w bits cost about 2√(t·w).
     */
    public Word lookUp(long... table) {
        requireIndexOf(table.length);
        return compute((words, in) -> words.entryOf(
                in.getFirst(), LongStream.of(table).mapToObj(words::constant).toList()));
    }

    /** The same in a table of words. If they are private, t entries of w bits cost (t − 1)·w. */
    public Word lookUp(List<Word> table) {
        requireIndexOf(table.size());
        return compute(
                (words, in) -> words.entryOf(in.getFirst(), in.subList(1, in.size())), table.toArray(Word[]::new));
    }

    /** The word's range. Its value is not known to anyone. */
    @Override
    public String toString() {
        return "a word in " + value.range();
    }

    private void requireIndexOf(int entries) {
        if (entries == 0) {
            throw new InvalidInputException("the table is empty");
        }
        requireWithin(Range.upTo(entries - 1), "an index of the table");
    }

    private void requireWithin(Range range, String what) {
        if (!range.contains(value.range())) {
            throw new InvalidInputException(what + " must lie in " + range + ", but this is " + this);
        }
    }

    private Word compute(Scalar.Formula formula, Word... others) {
        return new Word(
                tracer,
                tracer.compute(
                        Stream.concat(Stream.of(this), Stream.of(others))
                                .map(word -> word.value)
                                .toList(),
                        formula));
    }
}
