package org.blindstrand.engine.mpc.gates;

import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.blindstrand.engine.Role;
import org.jspecify.annotations.Nullable;

/**
 * What a circuit is written against. A gate acts on the first {@code lanes} wires of its vectors, at most {@link #lanes()},
 * and its output may be one of its inputs. Both parties must make the same calls in the same order, so no call may depend on a
 * private value.
 */
public interface Gates {
    /** Every back end takes at least so many lanes at once. */
    int LEAST_LANES = 256;

    interface Chunk {
        void run(int first, int count);
    }

    /** The widest batch. It sets the order of the bytes on the channel. */
    default int lanes() {
        return LEAST_LANES;
    }

    Wires allocate(int count);

    /**
     * Enters any number of private bits.
     *
     * @param bits each 0 or 1; null if this party is not the owner, or if the back end was given its input beforehand
     */
    void input(Role owner, byte @Nullable [] bits, Wires out, int count);

    /** The same for bits that come 64 to a word. */
    default void inputPacked(Role owner, long @Nullable [] words, Wires out, int count) {
        byte[] bits = null;
        if (words != null) {
            bits = new byte[count];
            for (int i = 0; i < count; i++) {
                bits[i] = (byte) ((words[i / Long.SIZE] >>> i) & 1);
            }
        }
        input(owner, bits, out, count);
    }

    /** Gives a public bit a fresh random label in every lane. */
    void constant(boolean value, Wires out, int lanes);

    void not(Wires a, Wires out, int lanes);

    void xor(Wires a, Wires b, Wires out, int lanes);

    void and(Wires a, Wires b, Wires out, int lanes);

    /** Whether each {@link #and} waits for the other party, so that ANDs should be gathered into layers. */
    default boolean inLayers() {
        return false;
    }

    /** An AND that reads its inputs now, and need not write its output until {@link #endLayer}. */
    default void andLater(Wires a, Wires b, Wires out, int lanes) {
        and(a, b, out, lanes);
    }

    default void endLayer() {}

    /** Runs parts that write no wire which another uses. Their layers can share exchanges, so each gets gates of its own. */
    default <T> List<T> sideBySide(List<Function<Gates, T>> parts) {
        return parts.stream().map(part -> part.apply(this)).toList();
    }

    /** Only semi-honest garbling has these gates. */
    default KnownGates known() {
        throw new UnsupportedOperationException("this back end has no gates on known values");
    }

    /** Only semi-honest garbling has these gates. */
    default NumberGates numbers() {
        throw new UnsupportedOperationException("this back end has no arithmetic labels");
    }

    /** Only semi-honest garbling with silent transfers has these gates. */
    default LookupGates lookups() {
        throw new UnsupportedOperationException("this back end has no look-ups by transfers");
    }

    /** Runs a body that has the same gates each time, so that a count need run it only once. */
    default void repeat(long times, Runnable body) {
        for (long turn = 0; turn < times; turn++) {
            body.run();
        }
    }

    /** How many times the gates that run now stand for: 1, except in a count of a {@link #repeat}. */
    default long times() {
        return 1;
    }

    /** Covers a length in chunks, and then its rest. The body must have the same gates for each whole chunk. */
    default void inChunks(int length, int chunk, Chunk body) {
        int[] first = {0};
        if (length >= chunk) {
            repeat(length / chunk, () -> {
                body.run(first[0], chunk);
                first[0] += chunk;
            });
        }
        if (length % chunk > 0) {
            body.run(length - length % chunk, length % chunk);
        }
    }

    /** Runs the steps. A count runs {@code inBulk} instead, which must have the same gates, in any order and on any wires. */
    default void runOrCount(Runnable steps, Runnable inBulk) {
        steps.run();
    }

    /** For the bulk of {@link #runOrCount}: adds gates to the count. */
    default void count(Tally gates) {
        throw new UnsupportedOperationException("these gates run, and do not count");
    }

    /** Runs a part of a circuit whose gates and result follow from the key, so that a count may remember them. */
    default <T> T remembering(Object key, Supplier<T> part) {
        return part.get();
    }

    /** Runs steps that only move wires, which a count can skip. */
    default void route(Runnable moves) {
        runOrCount(moves, () -> {});
    }
}
