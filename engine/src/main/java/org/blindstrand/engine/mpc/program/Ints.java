package org.blindstrand.engine.mpc.program;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.stream.IntStream;

/** A growing list of ints, without a box for each. */
final class Ints {
    private int[] values = new int[8];
    private int size;

    int size() {
        return size;
    }

    int get(int index) {
        return values[index];
    }

    void add(int value) {
        if (size == values.length) {
            values = Arrays.copyOf(values, 2 * size);
        }
        values[size++] = value;
    }

    IntStream stream() {
        return Arrays.stream(values, 0, size);
    }

    int[] toArray() {
        return Arrays.copyOf(values, size);
    }

    /** Hashes a list behind its length. */
    static void digest(MessageDigest digest, int... values) {
        ByteBuffer bytes = ByteBuffer.allocate(Integer.BYTES * (1 + values.length));
        bytes.asIntBuffer().put(values.length).put(values);
        digest.update(bytes);
    }
}
