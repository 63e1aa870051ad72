package org.blindstrand.engine.mpc.program;

import java.math.BigInteger;
import java.util.Collection;
import java.util.Iterator;
import org.blindstrand.engine.InvalidInputException;
import org.blindstrand.engine.mpc.circuit.Range;
import org.blindstrand.engine.mpc.gates.InputBits;

/** Turns a party's numbers into bits as the circuit asks for them, and refuses those that do not fit. */
public final class Inputs implements InputBits {
    private final String owner;
    private final Iterator<Range> expected;
    private final Iterator<BigInteger> given;
    private BigInteger value = BigInteger.ZERO;
    private int width;
    private int nextBit;
    private long taken;

    private Inputs(String owner, Layout layout, Iterable<BigInteger> values) {
        this.owner = owner;
        expected = layout.iterator();
        given = values.iterator();
    }

    /** A collection is checked at once, so that the other party cannot tell from a failure which value was at fault. */
    public static Inputs of(String owner, Layout layout, Iterable<BigInteger> values) {
        if (values instanceof Collection) {
            new Inputs(owner, layout, values).finish();
        }
        return new Inputs(owner, layout, values);
    }

    @Override
    public byte[] next(int count) {
        byte[] bits = new byte[count];
        for (int i = 0; i < count; i++) {
            while (nextBit == width) {
                take();
            }
            bits[i] = (byte) (value.testBit(nextBit++) ? 1 : 0);
        }
        return bits;
    }

    /** Reads and checks the whole input now. */
    public InputBits readAll(int bits) {
        InputBits all = InputBits.of(next(bits));
        finish();
        return all;
    }

    /** Checks all that has not been read. */
    public void finish() {
        while (expected.hasNext()) {
            take();
        }
        if (given.hasNext()) {
            throw new InvalidInputException(
                    "the " + owner + " gave more than the " + taken + " inputs that the computation takes");
        }
    }

    private void take() {
        width = expected.next().width();
        nextBit = 0;
        if (!given.hasNext()) {
            throw new InvalidInputException(
                    "the " + owner + " gave " + taken + " inputs, and the computation takes more");
        }
        value = given.next();
        taken++;
        if (value.signum() < 0 || value.bitLength() > width) {
            throw new InvalidInputException(
                    "the " + owner + "'s input " + taken + " is not an unsigned number of " + width + " bits");
        }
    }
}
