package org.blindstrand.engine.compare.sets;

import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import javax.crypto.Cipher;
import javax.crypto.spec.SecretKeySpec;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.compare.metric.InputRecord;
import org.blindstrand.engine.mpc.crypto.Prg;
import org.blindstrand.engine.mpc.crypto.Sha256;

/** One party's members in their buckets, in the clear. The hash is AES under the run's salt, so no input can aim at it. */
final class HashedSet {
    private static final Comparator<Key> ASCENDING =
            Comparator.comparing(Key::high, Long::compareUnsigned).thenComparing(Key::low, Long::compareUnsigned);

    /** Its first bits stand for the member, and its last pick the bucket. */
    private record Key(long high, long low, boolean isMember) {
        /** The bit that is so many places from the first. */
        byte bit(int depth) {
            return (byte) ((depth < Long.SIZE ? high >>> ~depth : low >>> ~depth) & 1);
        }
    }

    private final Buckets buckets;
    private final Role owner;
    private final List<List<Key>> members;

    /** Fills empty places with keys that match nothing. They are secret, or a cheat could count them. */
    private final Prg padding;

    HashedSet(InputRecord.Own own, Role owner, Buckets buckets) {
        this.buckets = buckets;
        this.owner = owner;
        padding = Prg.seededBy(own.random());

        members = Stream.<List<Key>>generate(ArrayList::new)
                .limit(buckets.count())
                .toList();
        for (ByteBuffer hashes = ByteBuffer.wrap(hash(own.codes(), own.salt())); hashes.hasRemaining(); ) {
            Key key = next(hashes, true);
            members.get((int) key.low() & (buckets.count() - 1)).add(key);
        }
    }

    /**
     * Some buckets' bits, field by field from the lowest, with the buckets interleaved. The proposer's keys fall and the
     * responder's rise, so that together they are bitonic.
     */
    byte[] bitsOf(int firstBucket, int count) {
        int places = buckets.places(owner);
        byte[] bits = new byte[buckets.bits() * places * count];
        for (int bucket = 0; bucket < count; bucket++) {
            List<Key> keys = filled(members.get(firstBucket + bucket), places);
            for (int place = 0; place < places; place++) {
                for (int field = 0; field < buckets.bits(); field++) {
                    bits[(field * places + place) * count + bucket] =
                            keys.get(place).bit(buckets.bits() - 1 - field);
                }
                if (buckets.marked()) {
                    bits[place * count + bucket] = (byte) (keys.get(place).isMember() ? 1 : 0);
                }
            }
        }
        return bits;
    }

    private List<Key> filled(List<Key> own, int places) {
        if (own.size() > places) {
            throw new IllegalStateException("a bucket overflowed, against all odds");
        }
        ByteBuffer spare = ByteBuffer.wrap(padding.next(places * SetIntersection.DIGEST_BYTES));
        List<Key> keys = new ArrayList<>(own);
        while (keys.size() < places) {
            keys.add(next(spare, false));
        }
        keys.sort(owner == Role.PROPOSER ? ASCENDING.reversed() : ASCENDING);
        return keys;
    }

    private static Key next(ByteBuffer bytes, boolean isMember) {
        return new Key(bytes.getLong(), bytes.getLong(), isMember);
    }

    @SuppressWarnings("InsecureCryptoUsage") // Each block is hashed by itself, and nothing is encrypted.
    private static byte[] hash(byte[] digests, byte[] salt) {
        try {
            Cipher aes = Cipher.getInstance("AES/ECB/NoPadding");
            aes.init(Cipher.ENCRYPT_MODE, new SecretKeySpec(Sha256.of("blindstrand set members", salt), "AES"));
            return aes.doFinal(digests);
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }
}
