package org.blindstrand.engine.library;

import java.math.BigInteger;
import java.util.List;
import org.blindstrand.engine.InvalidInputException;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.mpc.program.Tracer;

/**
 * What a {@link Computation} is defined on. The definition runs once, before any input exists, so nothing in it can depend
 * on a private value. A circuit and its words are of no use once the definition has returned.
 */
public final class Circuit {
    private static final int MOST_BITS = 1 << 23;

    private final Tracer tracer;

    Circuit(Tracer tracer) {
        this.tracer = tracer;
    }

    /** That party's next input: an unsigned number of so many bits. In a loop, each turn takes a new one. */
    public Word input(Role owner, int bits) {
        return new Word(tracer, tracer.input(owner, checked("an input's width", bits)));
    }

    /** A public number. It has no wires, and gates on it are folded away. */
    public Word constant(BigInteger value) {
        return new Word(tracer, tracer.compute(List.of(), (words, _) -> words.constant(value)));
    }

    /** A public number. */
    public Word constant(long value) {
        return constant(BigInteger.valueOf(value));
    }

    /** Reveals the word when the run ends, as the next of the results. In a loop, each turn adds one. */
    public void output(Word word) {
        tracer.output(word.value);
    }

    /** A place for an unsigned number of so many bits, which carries it through loops. */
    public Variable variable(int bits, Word start) {
        return new Variable(tracer, tracer.declare(checked("a variable's width", bits), start.value));
    }

    /**
     * Runs the body's gates so many times, in the memory of one turn. Loops may nest.
     *
     * <p>The body itself is called only once, so a Java variable that it changes does not count the turns. It may use any
     * word from outside. Only a {@link Variable} or an output carries a value to the next turn, or out of the loop.
     */
    public void repeat(long times, Runnable body) {
        if (times < 0) {
            throw new InvalidInputException("a loop cannot turn " + times + " times");
        }
        tracer.repeat(times, body);
    }

    static int checked(String what, int bits) {
        if (bits < 0 || bits > MOST_BITS) {
            throw new InvalidInputException(what + " must be from 0 to " + MOST_BITS + ", not " + bits);
        }
        return bits;
    }
}
