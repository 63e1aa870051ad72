package org.blindstrand.engine.compare.guest;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.LongStream;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.mpc.crypto.Bytes;
import org.blindstrand.engine.mpc.crypto.Prg;

/** A guest's own part, for the dry run. The guests' page does the same in a browser. */
public final class Splitter {
    private static final long LOW_TERMS = 0b11011;

    private final long key;
    private final Map<Role, byte[]> shares = new EnumMap<>(Role.class);

    public Splitter(List<byte[]> records, int bits, SecureRandom random) {
        key = random.nextLong();
        long[] codes = pack(records, bits);
        int size = Math.toIntExact(GuestShare.bytesFor((long) codes.length * Field.BITS));
        Prg masks = Prg.seededBy(random);
        byte[] first = masks.next(size);
        ByteBuffer second =
                ByteBuffer.allocate(size).order(ByteOrder.LITTLE_ENDIAN).put(masks.next(Prg.SEED_BYTES));
        LongStream.concat(LongStream.of(tag(codes), key), Arrays.stream(codes))
                .forEach(word -> second.putLong(word ^ Bytes.get(first, second.position())));
        shares.put(Role.PROPOSER, first);
        shares.put(Role.RESPONDER, second.array());
    }

    public byte[] shareOf(Role node) {
        return Objects.requireNonNull(shares.get(node)).clone();
    }

    /** Empty if the result was changed. A proposing guest's heading is {@link GuestShare#digestOf} the other's lengths. */
    public Optional<List<Long>> unmask(List<Long> masked, long... heading) {
        long[] words = masked.stream().mapToLong(Long::longValue).toArray();
        for (byte[] share : shares.values()) {
            long[] pad = new GuestShare(share).pad(words.length);
            Arrays.setAll(words, i -> words[i] ^ pad[i]);
        }
        long[] numbers = Arrays.copyOfRange(words, 1, words.length);
        return words[0]
                        == tag(LongStream.concat(Arrays.stream(heading), Arrays.stream(numbers))
                                .toArray())
                ? Optional.of(Arrays.stream(numbers).boxed().toList())
                : Optional.empty();
    }

    private long tag(long[] words) {
        long sum = key;
        for (int power = ((words.length + 2) | 1) - 1; power > 0; power--) {
            sum = times(sum ^ (power <= words.length ? words[power - 1] : 0), key);
        }
        return sum;
    }

    private static long times(long a, long b) {
        long product = 0;
        for (int bit = Field.BITS - 1; bit >= 0; bit--) {
            product = (product << 1) ^ (LOW_TERMS & (product >> (Field.BITS - 1))) ^ (a & -((b >>> bit) & 1));
        }
        return product;
    }

    private static long[] pack(List<byte[]> records, int bits) {
        BitSet packed = new BitSet();
        int next = 0;
        for (byte[] record : records) {
            for (int i = 0; i < record.length * bits; i++) {
                packed.set(next++, ((record[i / bits] >> (i % bits)) & 1) == 1);
            }
        }
        return Arrays.copyOf(packed.toLongArray(), Math.ceilDiv(next, Field.BITS));
    }
}
