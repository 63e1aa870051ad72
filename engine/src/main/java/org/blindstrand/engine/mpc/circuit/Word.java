package org.blindstrand.engine.mpc.circuit;

import java.math.BigInteger;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** An integer on Boolean wires in two's complement. Only the bits that can vary within its range have wires. */
public final class Word {
    private final Range range;
    private final List<Bit> bits;

    /** Asks for the varying bits, lowest first. */
    public Word(Range range, IntFunction<Bit> bit) {
        this.range = range;
        this.bits = IntStream.range(0, range.width()).mapToObj(bit).toList();
    }

    public Range range() {
        return range;
    }

    public List<Bit> bits() {
        return bits;
    }

    /** Any bit, however high. */
    public Bit bit(int index) {
        if (index < bits.size()) {
            return bits.get(index);
        }
        return range.spansBothSigns() ? bits.getLast() : Bit.of(range.least().testBit(index));
    }

    /** The unsigned number in some of the bits. */
    public Word slice(int from, int count) {
        Range above = range.shifted(-from);
        return above.least().signum() >= 0 && above.magnitudeBits() <= count
                ? new Word(above, i -> bit(from + i))
                : of(IntStream.range(from, from + count).mapToObj(this::bit).toList(), Bit.ZERO);
    }

    public Word shiftLeft(int distance) {
        return new Word(range.shifted(distance), i -> i < distance ? Bit.ZERO : bit(i - distance));
    }

    /** The word of these bits below a sign, with the narrowest range that the constant ones allow. */
    public static Word of(List<Bit> bits, Bit sign) {
        BigInteger signWeight = BigInteger.ONE.shiftLeft(bits.size());
        BigInteger least = numberOf(bits.size(), i -> bits.get(i).equals(Bit.ONE));
        BigInteger most = numberOf(bits.size(), i -> !bits.get(i).equals(Bit.ZERO));
        return new Word(
                new Range(
                        sign.equals(Bit.ZERO) ? least : least.subtract(signWeight),
                        sign.equals(Bit.ONE) ? most.subtract(signWeight) : most),
                i -> i < bits.size() ? bits.get(i) : sign);
    }

    /** The unsigned number with these bits, in time that is linear in their count. */
    public static BigInteger numberOf(int count, IntPredicate isSet) {
        byte[] bytes = new byte[Math.ceilDiv(count, Byte.SIZE)];
        for (int i = 0; i < count; i++) {
            bytes[bytes.length - 1 - i / Byte.SIZE] |= (byte) (isSet.test(i) ? 1 << (i % Byte.SIZE) : 0);
        }
        return new BigInteger(1, bytes);
    }

    Bit isNegative() {
        return bit(range.magnitudeBits());
    }
}
