package org.blindstrand.engine.compare.alleles;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.security.GeneralSecurityException;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import javax.crypto.Cipher;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.blindstrand.engine.mpc.crypto.Bytes;
import org.blindstrand.engine.mpc.crypto.Sha256;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CallsTest {
    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r"})
    void eachCodeIsTheMacOfItsOwnLine(String lineEnd) throws GeneralSecurityException {
        var random = new Random(1);
        List<String> calls = Stream.generate(() -> random.ints(random.nextInt(70), '0', 256)
                        .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
                        .toString())
                .limit(500)
                .toList();

        byte[] codes = new Calls().encode((String.join(lineEnd, calls) + lineEnd).getBytes(ISO_8859_1));

        assertThat(calls).contains("");
        assertThat(codes).hasSize(calls.size() * Long.BYTES);
        for (int locus = 0; locus < calls.size(); locus++) {
            String call = calls.get(locus);
            assertThat(Bytes.get(codes, locus * Long.BYTES))
                    .isEqualTo((mac(locus, call) & ~1L) | (call.isEmpty() ? 0 : 1));
        }
        assertThat(new Calls().encode(String.join(lineEnd, calls).getBytes(ISO_8859_1)))
                .isEqualTo(codes);
    }

    private static long mac(int locus, String call) throws GeneralSecurityException {
        var message =
                ByteBuffer.allocate(16 * Math.ceilDiv(8 + call.length(), 16)).order(ByteOrder.LITTLE_ENDIAN);
        message.putInt(call.length()).putInt(locus).put(call.getBytes(ISO_8859_1));
        Cipher cbc = Cipher.getInstance("AES/CBC/NoPadding");
        cbc.init(
                Cipher.ENCRYPT_MODE,
                new SecretKeySpec(Sha256.of("blindstrand allele"), 0, 16, "AES"),
                new IvParameterSpec(new byte[16]));
        return Bytes.get(cbc.doFinal(message.array()), message.capacity() - 16);
    }
}
