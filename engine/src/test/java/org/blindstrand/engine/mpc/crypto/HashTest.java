package org.blindstrand.engine.mpc.crypto;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.security.GeneralSecurityException;
import java.util.Arrays;
import java.util.Random;
import javax.crypto.Cipher;
import javax.crypto.spec.SecretKeySpec;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The batched hashes against their definitions, on AES in ECB mode, across batches and key changes. */
@Tag("security")
class HashTest {
    private static final byte[] SALT = Sha256.of("any salt");
    private static final int MOST = 200;

    private final Random random = new Random(9);

    @Test
    void halfGateHash() throws GeneralSecurityException {
        HalfGateHash hash = new HalfGateHash(SALT, MOST);
        Reference reference = new Reference("blindstrand half-gate keys");
        long tweak = 0;
        for (int batch = 0; batch < 150; batch++) {
            int gates = 1 + random.nextInt(MOST);
            long[] x = random.longs(2L * gates).toArray();
            long[] expected = new long[x.length];
            reference.spend(gates);
            for (int i = 0; i < x.length; i += 2, tweak += 2) {
                long low = sigma(x[i] ^ tweak);
                long high = sigma(x[i + 1] ^ (tweak + 1));
                long[] image = reference.permute(low, high);
                expected[i] = image[0] ^ low;
                expected[i + 1] = image[1] ^ high;
            }
            hash.begin(gates);
            hash.hash(x, x, gates);
            assertThat(x).isEqualTo(expected);
        }
        assertThat(reference.keysUsed).isGreaterThan(3);
    }

    @Test
    void bothLabelsAtOnceHashAsEachDoesAlone() {
        HalfGateHash together = new HalfGateHash(SALT, MOST);
        HalfGateHash alone = new HalfGateHash(SALT, MOST);
        long[] delta = random.longs(2).toArray();
        long[] offset = new long[2 * MOST];
        Arrays.setAll(offset, i -> delta[i % 2]);
        for (int batch = 0; batch < 150; batch++) {
            int gates = 1 + random.nextInt(MOST);
            long[] zeros = random.longs(2L * gates).toArray();
            long[] hashes = new long[zeros.length];
            long[] differences = new long[zeros.length];
            together.begin(gates);
            together.hashBoth(zeros, offset, hashes, differences, gates);

            long[] ones = new long[zeros.length];
            Arrays.setAll(ones, i -> zeros[i] ^ offset[i]);
            alone.begin(gates);
            alone.hash(zeros, zeros, gates);
            alone.hash(ones, ones, gates);
            Arrays.setAll(ones, i -> ones[i] ^ zeros[i]);
            assertThat(hashes).isEqualTo(zeros);
            assertThat(differences).isEqualTo(ones);
        }
    }

    @Test
    void tweakableHash() throws GeneralSecurityException {
        int rows = 4;
        TweakableHash hash = new TweakableHash(SALT, MOST);
        Reference reference = new Reference("blindstrand projection keys");
        long tweak = 0;
        for (int batch = 0; batch < 60; batch++) {
            int gates = 1 + random.nextInt(MOST);
            hash.begin(gates, rows);
            reference.spend(gates * (rows - 1));
            for (int row = 0; row < rows; row++) {
                long[] x = random.longs(2L * gates).toArray();
                long[] expected = new long[x.length];
                for (int i = 0; i < x.length; i += 2) {
                    long[] inner = reference.permute(x[i], x[i + 1]);
                    long[] outer = reference.permute(inner[0] ^ (tweak + i), inner[1] ^ (tweak + i + 1));
                    expected[i] = outer[0] ^ inner[0];
                    expected[i + 1] = outer[1] ^ inner[1];
                }
                hash.hash(x, x, gates);
                assertThat(x).isEqualTo(expected);
            }
            tweak += 2L * gates;
        }
        assertThat(reference.keysUsed).isGreaterThan(3);
    }

    private static long sigma(long word) {
        long a = word >>> 32;
        long b = word & 0xFFFF_FFFFL;
        return ((a ^ b) << 32) | a;
    }

    private static final class Reference {
        private final Cipher ecb = Cipher.getInstance("AES/ECB/NoPadding");
        private final Prg keys;
        private int left;
        int keysUsed;

        Reference(String purpose) throws GeneralSecurityException {
            keys = new Prg(Sha256.of(purpose, SALT));
        }

        void spend(int hashes) throws GeneralSecurityException {
            if (hashes > left) {
                ecb.init(Cipher.DECRYPT_MODE, new SecretKeySpec(keys.next(16), "AES"));
                left = 4096;
                keysUsed++;
            }
            left -= hashes;
        }

        long[] permute(long low, long high) throws GeneralSecurityException {
            byte[] block = ByteBuffer.allocate(16)
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .putLong(low)
                    .putLong(high)
                    .array();
            ByteBuffer image = ByteBuffer.wrap(ecb.doFinal(block)).order(ByteOrder.LITTLE_ENDIAN);
            return new long[] {image.getLong(), image.getLong()};
        }
    }
}
