package org.blindstrand.engine.mpc.circuit;

import java.math.BigInteger;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The integers from a low end to a high end, both included. The methods that give a {@code long} throw if it does not fit. */
public final class Range {
    private final BigInteger least;
    private final BigInteger most;
    private final int width;

    public Range(BigInteger least, BigInteger most) {
        if (least.compareTo(most) > 0) {
            throw new IllegalArgumentException("empty range " + least + ".." + most);
        }
        this.least = least;
        this.most = most;
        width = spansBothSigns() ? 1 + magnitudeBits() : least.xor(most).bitLength();
    }

    public Range(long low, long high) {
        this(BigInteger.valueOf(low), BigInteger.valueOf(high));
    }

    public static Range of(long value) {
        return new Range(value, value);
    }

    public static Range upTo(long high) {
        return new Range(0, high);
    }

    public static Range unsigned(int bits) {
        return new Range(BigInteger.ZERO, BigInteger.ONE.shiftLeft(bits).subtract(BigInteger.ONE));
    }

    public BigInteger least() {
        return least;
    }

    public BigInteger most() {
        return most;
    }

    public long low() {
        return least.longValueExact();
    }

    public long high() {
        return most.longValueExact();
    }

    public long size() {
        return high() - low() + 1;
    }

    public boolean isConstant() {
        return width == 0;
    }

    public boolean contains(Range other) {
        return least.compareTo(other.least) <= 0 && most.compareTo(other.most) >= 0;
    }

    public Range plus(Range other) {
        return new Range(least.add(other.least), most.add(other.most));
    }

    public Range minus(Range other) {
        return new Range(least.subtract(other.most), most.subtract(other.least));
    }

    public Range max(Range other) {
        return new Range(least.max(other.least), most.max(other.most));
    }

    public Range min(Range other) {
        return new Range(least.min(other.least), most.min(other.most));
    }

    public Range intersect(Range other) {
        return new Range(least.max(other.least), most.min(other.most));
    }

    /** The smallest range that holds both. */
    public Range hull(Range other) {
        return new Range(least.min(other.least), most.max(other.most));
    }

    Range times(Range other) {
        return other.times(least).hull(other.times(most));
    }

    /** To the left, or for a negative distance to the right. */
    Range shifted(int distance) {
        return new Range(least.shiftLeft(distance), most.shiftLeft(distance));
    }

    boolean spansBothSigns() {
        return least.signum() < 0 && most.signum() >= 0;
    }

    /** How many bits of the two's complement form lie below the sign. */
    int magnitudeBits() {
        return Math.max(least.bitLength(), most.bitLength());
    }

    /** How many low bits of the two's complement form vary. The bits above are constant or repeat the sign. */
    public int width() {
        return width;
    }

    /** The member whose {@link #width} low bits these are. */
    public BigInteger decode(BigInteger bits) {
        if (!spansBothSigns()) {
            return least.shiftRight(width).shiftLeft(width).or(bits);
        }
        return bits.testBit(width - 1) ? bits.or(BigInteger.valueOf(-1).shiftLeft(width)) : bits;
    }

    public long decode(long bits) {
        return decode(BigInteger.valueOf(bits)).longValue();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Range range && least.equals(range.least) && most.equals(range.most);
    }

    @Override
    public int hashCode() {
        return Objects.hash(least, most);
    }

    @Override
    public String toString() {
        return least + ".." + most;
    }

    private Range times(BigInteger factor) {
        BigInteger first = least.multiply(factor);
        BigInteger last = most.multiply(factor);
        return new Range(first.min(last), first.max(last));
    }
}
