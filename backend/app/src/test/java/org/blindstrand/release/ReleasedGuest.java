package org.blindstrand.release;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.blindstrand.app.ServedNode.expect;

import com.nimbusds.jose.EncryptionMethod;
import com.nimbusds.jose.JWEAlgorithm;
import com.nimbusds.jose.JWEHeader;
import com.nimbusds.jose.JWEObject;
import com.nimbusds.jose.JWSObject;
import com.nimbusds.jose.Payload;
import com.nimbusds.jose.crypto.ECDHEncrypter;
import com.nimbusds.jose.jwk.ECKey;
import com.nimbusds.jose.util.Base64URL;
import java.io.ByteArrayOutputStream;
import java.net.URI;
import java.net.URLDecoder;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import javax.crypto.Cipher;
import javax.crypto.Mac;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.blindstrand.app.ServedNode;
import org.blindstrand.node.web.Json;
import tools.jackson.databind.JsonNode;

/**
 * A guest with one record, who does what the last release's docs/guest-protocol.md says. It shares no code with the
 * current tests' guest, so that it does not change along with the protocol.
 */
final class ReleasedGuest {
    private static final int SEED_BYTES = 16;
    private static final SecureRandom random = new SecureRandom();

    private final ServedNode helper;
    private final String guestKey = Base64URL.encode(randomBytes(32)).toString();
    private final long tagKey = random.nextLong();
    private final List<byte[]> padSeeds = List.of(randomBytes(SEED_BYTES), randomBytes(SEED_BYTES));
    private JsonNode briefing;

    ReleasedGuest(ServedNode helper) {
        this.helper = helper;
    }

    /** Opens the link of a lab's proposal. */
    void answer(Side lab, String record) throws Exception {
        String link = lab.begun().get("guestLink").asString();
        byte[] secret = new Base64URL(field(link, "secret")).decode();
        enter(Map.of("invitation", field(link, "invitation")), helper, secret, record);
    }

    /** Returns the invitation for the other guest. */
    String propose(Map<String, ?> subject, ServedNode otherHelper, String record) throws Exception {
        return enter(subject, otherHelper, randomBytes(32), record)
                .get("invitation")
                .asString();
    }

    /** The result of the only pair, once its tag has held. */
    double value() throws GeneralSecurityException {
        JsonNode run = expect(helper.send("GET", "/guest/run?wait=50", null, "Guest-Key", guestKey), 200);
        assertThat(run.get("state").asString()).as("%s", run).isEqualTo("succeeded");
        byte[] bytes = new Base64URL(run.get("maskedResult").asString()).decode();
        for (byte[] seed : padSeeds) {
            Cipher pad = Cipher.getInstance("AES/CTR/NoPadding");
            pad.init(Cipher.DECRYPT_MODE, new SecretKeySpec(seed, "AES"), new IvParameterSpec(new byte[16]));
            bytes = pad.doFinal(bytes);
        }
        assertThat(bytes).hasSize(2 * Long.BYTES);
        ByteBuffer words = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        long tag = words.getLong();
        long number = words.getLong();
        assertThat(tag).as("The result's tag").isEqualTo(tag(number));
        return number * briefing.get("point").asDouble();
    }

    private JsonNode enter(Map<String, ?> subject, ServedNode responder, byte[] secret, String record)
            throws Exception {
        JsonNode briefed = expect(helper.send("POST", "/guest/briefing", subject), 200);
        String text = briefed.get("briefing").asString();
        briefing = Json.MAPPER.readTree(text);
        byte[] binding = MessageDigest.getInstance("SHA-256").digest((text + "\n" + record.length()).getBytes(UTF_8));
        List<byte[]> shares = split(pack(record));
        String responderCard = expect(responder.send("GET", "/guest/helper", null), 200)
                .get("card")
                .asString();
        String forProposer = seal(
                briefed.get("proposerCard").asString(),
                binding,
                ticket(secret, "proposerNode"),
                padSeeds.get(0),
                shares.get(0));
        String forResponder =
                seal(responderCard, binding, ticket(secret, "responderNode"), padSeeds.get(1), shares.get(1));
        Map<String, ?> entry = Map.of(
                "subject",
                subject,
                "lengths",
                List.of(record.length()),
                "forProposerNode",
                forProposer,
                "forResponderNode",
                forResponder);
        return expect(helper.send("PUT", "/guest/run", entry, "Guest-Key", guestKey), 200);
    }

    private long[] pack(String record) {
        int bits = briefing.get("bits").asInt();
        long[] words = new long[Math.ceilDiv(record.length() * bits, 64)];
        for (int i = 0; i < record.length() * bits; i++) {
            long code = briefing.get("codes").get(record.charAt(i / bits)).asLong();
            words[i / 64] |= ((code >> (i % bits)) & 1) << (i % 64);
        }
        return words;
    }

    private List<byte[]> split(long[] words) {
        ByteBuffer first = ByteBuffer.allocate(Long.BYTES * (2 + words.length)).order(ByteOrder.LITTLE_ENDIAN);
        ByteBuffer second = ByteBuffer.allocate(first.capacity()).order(ByteOrder.LITTLE_ENDIAN);
        LongStream.concat(LongStream.of(tag(words), tagKey), LongStream.of(words))
                .forEach(word -> {
                    long mask = random.nextLong();
                    first.putLong(mask);
                    second.putLong(word ^ mask);
                });
        return List.of(first.array(), second.array());
    }

    private byte[] ticket(byte[] secret, String node) throws GeneralSecurityException {
        Mac mac = Mac.getInstance("HmacSHA256");
        mac.init(new SecretKeySpec(secret, "HmacSHA256"));
        return mac.doFinal(("blindstrand ticket " + briefing.get(node).asString()).getBytes(UTF_8));
    }

    private static String seal(String card, byte[]... parts) throws Exception {
        var content = new ByteArrayOutputStream();
        for (byte[] part : parts) {
            content.writeBytes(part);
        }
        JsonNode key = Json.MAPPER
                .readTree(JWSObject.parse(card).getPayload().toString())
                .get("key");
        var envelope = new JWEObject(
                new JWEHeader(JWEAlgorithm.ECDH_ES, EncryptionMethod.A256GCM), new Payload(content.toByteArray()));
        envelope.encrypt(new ECDHEncrypter(ECKey.parse(key.toString())));
        return envelope.serialize();
    }

    private long tag(long... words) {
        int exponent = (words.length + 2) | 1;
        long sum = 0;
        long power = 1;
        for (int i = 0; i < exponent; i++) {
            power = times(power, tagKey);
            sum ^= i < words.length ? times(power, words[i]) : 0;
        }
        return sum ^ power;
    }

    /** Multiplies in GF(2⁶⁴), modulo x⁶⁴ + x⁴ + x³ + x + 1. */
    private static long times(long a, long b) {
        long product = 0;
        for (int i = 63; i >= 0; i--) {
            product = (product << 1) ^ (product < 0 ? 0b11011 : 0) ^ (((b >>> i) & 1) == 1 ? a : 0);
        }
        return product;
    }

    private static String field(String link, String name) {
        String fields = URI.create(link).getRawFragment();
        return URLDecoder.decode(fields.replaceFirst(".*&" + name + "=([^&]*).*", "$1"), UTF_8);
    }

    private static byte[] randomBytes(int count) {
        byte[] bytes = new byte[count];
        random.nextBytes(bytes);
        return bytes;
    }
}
