package org.blindstrand.node;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.blindstrand.node.TestNode.JSON;

import com.nimbusds.jose.EncryptionMethod;
import com.nimbusds.jose.JWEAlgorithm;
import com.nimbusds.jose.JWEHeader;
import com.nimbusds.jose.JWEObject;
import com.nimbusds.jose.Payload;
import com.nimbusds.jose.crypto.ECDHEncrypter;
import com.nimbusds.jose.jwk.ECKey;
import com.nimbusds.jose.util.Base64URL;
import java.math.BigInteger;
import java.net.URI;
import java.net.URLDecoder;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import javax.crypto.Cipher;
import javax.crypto.Mac;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.blindstrand.node.link.Signed;
import tools.jackson.databind.JsonNode;

/** A guest, written from api-spec/guest-protocol.md alone. */
final class ScriptedGuest {
    private static final BigInteger MODULUS = BigInteger.ONE.shiftLeft(64).or(BigInteger.valueOf(0b11011));
    private static final SecureRandom random = new SecureRandom();

    final Visitor visitor;
    final JsonNode briefing;
    final Map<String, Object> subject;

    /** For the proposer's node, then the responder's. The test may change them before they are sealed. */
    final byte[][] shares = new byte[2][];

    String briefingText;
    byte[] secret;
    List<String> acknowledged = List.of();

    private final List<String> cards;
    private final int length;
    private final long key = random.nextLong();

    ScriptedGuest(TestNode node, Map<String, Object> subject, TestNode responderNode, byte[] secret, String record) {
        this.subject = subject;
        this.secret = secret.clone();
        visitor = Visitor.stranger(node)
                .with("Guest-Key", Base64URL.encode(randomBytes(32)).toString());
        JsonNode briefed = visitor.call("POST", "/guest/briefing", subject).expect(200);
        briefingText = briefed.get("briefing").asString();
        briefing = JSON.readTree(briefingText);
        cards = List.of(
                briefed.get("proposerCard").asString(),
                Visitor.stranger(responderNode)
                        .get("/guest/helper")
                        .expect(200)
                        .get("card")
                        .asString());
        length = record.length();

        int bits = briefing.get("bits").asInt();
        long[] words = new long[Math.ceilDiv(length * bits, 64)];
        for (int i = 0; i < length * bits; i++) {
            words[i / 64] |=
                    ((briefing.get("codes").get(record.charAt(i / bits)).asLong() >> (i % bits)) & 1) << (i % 64);
        }
        shares[0] = randomBytes(32 + 8 * words.length);
        ByteBuffer first = littleEndian(shares[0]);
        shares[1] = new byte[shares[0].length];
        ByteBuffer second = littleEndian(shares[1]).put(randomBytes(16));
        LongStream.concat(LongStream.of(tag(words), key), LongStream.of(words))
                .forEach(word -> second.putLong(word ^ first.getLong(second.position())));
    }

    /** Opens a lab's link. */
    static ScriptedGuest following(JsonNode proposed, TestNode helper, String record) {
        Map<String, String> link = fields(proposed);
        return new ScriptedGuest(
                helper,
                Map.of("invitation", link.get("invitation")),
                helper,
                Base64.getUrlDecoder().decode(link.get("secret")),
                record);
    }

    static Map<String, String> fields(JsonNode proposed) {
        return Stream.of(URI.create(proposed.get("guestLink").asString())
                        .getRawFragment()
                        .split("&"))
                .map(field -> field.split("=", 2))
                .collect(Collectors.toMap(field -> field[0], field -> URLDecoder.decode(field[1], UTF_8)));
    }

    static byte[] randomBytes(int count) {
        byte[] bytes = new byte[count];
        random.nextBytes(bytes);
        return bytes;
    }

    TestNode.Answer enter() throws Exception {
        return visitor.call("PUT", "/guest/run", entry());
    }

    Map<String, ?> entry() throws Exception {
        return Map.of(
                "subject",
                subject,
                "lengths",
                List.of(length),
                "forProposerNode",
                envelope(0),
                "forResponderNode",
                envelope(1),
                "acknowledge",
                acknowledged);
    }

    JsonNode ended(String state) {
        JsonNode run = visitor.get("/guest/run?wait=50").expect(200);
        assertThat(run.get("state").asString()).as(run.toString()).isEqualTo(state);
        return run;
    }

    /** The values, once their tag has held. */
    List<Double> result() throws GeneralSecurityException {
        JsonNode run = ended("succeeded");
        byte[] bytes = Base64.getUrlDecoder().decode(run.get("maskedResult").asString());
        for (byte[] share : shares) {
            Cipher pad = Cipher.getInstance("AES/CTR/NoPadding");
            pad.init(Cipher.ENCRYPT_MODE, new SecretKeySpec(share, 0, 16, "AES"), new IvParameterSpec(new byte[16]));
            bytes = pad.doFinal(bytes);
        }
        ByteBuffer words = littleEndian(bytes);
        long[] numbers = IntStream.range(1, bytes.length / 8)
                .mapToLong(i -> words.getLong(8 * i))
                .toArray();
        assertThat(words.getLong(0))
                .isEqualTo(tag(
                        LongStream.concat(heading(run), LongStream.of(numbers)).toArray()));
        return LongStream.of(numbers)
                .mapToObj(number -> number * briefing.get("point").asDouble() + 0.0) // Never -0.0.
                .toList();
    }

    /** What the tag covers before the numbers. */
    private LongStream heading(JsonNode run) throws GeneralSecurityException {
        if (briefing.get("role").asString().equals("responder")) {
            return LongStream.empty();
        }
        String lengths = run.get("responderLengths")
                .valueStream()
                .map(JsonNode::toString)
                .collect(Collectors.joining(","));
        ByteBuffer digest = littleEndian(MessageDigest.getInstance("SHA-256").digest(lengths.getBytes(UTF_8)));
        return IntStream.range(0, 4).mapToLong(i -> digest.getLong(8 * i));
    }

    private String envelope(int node) throws Exception {
        Signed card = Signed.verify("blindstrand-card-1+json", cards.get(node));
        Mac ticket = Mac.getInstance("HmacSHA256");
        ticket.init(new SecretKeySpec(secret, "HmacSHA256"));
        ByteBuffer content = ByteBuffer.allocate(64 + shares[node].length)
                .put(MessageDigest.getInstance("SHA-256").digest((briefingText + "\n" + length).getBytes(UTF_8)))
                .put(ticket.doFinal(("blindstrand ticket " + card.signer()).getBytes(UTF_8)))
                .put(shares[node]);
        var jwe = new JWEObject(
                new JWEHeader(JWEAlgorithm.ECDH_ES, EncryptionMethod.A256GCM), new Payload(content.array()));
        jwe.encrypt(new ECDHEncrypter(
                ECKey.parse(JSON.readTree(card.text()).get("key").toString())));
        return jwe.serialize();
    }

    private long tag(long[] words) {
        long sum = 0;
        long power = 1;
        for (int i = 1; i <= words.length + 2 || i % 2 == 1; i++) {
            power = times(power, key);
            sum ^= i <= words.length ? times(power, words[i - 1]) : 0;
        }
        return sum ^ power;
    }

    private static long times(long a, long b) {
        BigInteger product = BigInteger.ZERO;
        for (int i = 63; i >= 0; i--) {
            product = product.shiftLeft(1)
                    .xor(((b >>> i) & 1) == 1 ? new BigInteger(Long.toUnsignedString(a)) : BigInteger.ZERO);
            product = product.testBit(64) ? product.xor(MODULUS) : product;
        }
        return product.longValue();
    }

    private static ByteBuffer littleEndian(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }
}
