package org.blindstrand.engine.compare.guest;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.util.Arrays;
import java.util.stream.Collectors;
import org.blindstrand.engine.mpc.crypto.Bytes;
import org.blindstrand.engine.mpc.crypto.Prg;
import org.blindstrand.engine.mpc.crypto.Sha256;

/** What one node holds of a guest: a seed for its pad, and an XOR share of the tag, the key and the packed codes. */
public final class GuestShare {
    static final int TAG = 0;
    static final int KEY = 1;
    static final int CODES = 2;

    private final byte[] bytes;

    public GuestShare(byte[] bytes) {
        this.bytes = bytes.clone();
    }

    public static long bytesFor(long codeBits) {
        return Prg.SEED_BYTES + Long.BYTES * (CODES + Math.ceilDiv(codeBits, Field.BITS));
    }

    /** What a proposing guest's tag covers before the numbers, as it has only its helper's word for these lengths. */
    public static long[] digestOf(int[] responderLengths) {
        String text =
                Arrays.stream(responderLengths).mapToObj(Integer::toString).collect(Collectors.joining(","));
        return littleEndian(Sha256.stream().digest(text.getBytes(US_ASCII)), 0);
    }

    public long[] pad(int words) {
        return littleEndian(new Prg(bytes).next(words * Long.BYTES), 0);
    }

    long[] words(int count) {
        if (bytes.length != Prg.SEED_BYTES + count * Long.BYTES) {
            throw new IllegalArgumentException("a guest's share does not have the size that was planned");
        }
        return littleEndian(bytes, Prg.SEED_BYTES);
    }

    private static long[] littleEndian(byte[] bytes, int from) {
        long[] words = new long[(bytes.length - from) / Long.BYTES];
        Arrays.setAll(words, i -> Bytes.get(bytes, from + i * Long.BYTES));
        return words;
    }
}
