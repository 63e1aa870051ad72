package org.blindstrand.node.webhooks;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.net.URI;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import javax.crypto.Mac;
import org.blindstrand.node.crypto.Hashes;
import org.jspecify.annotations.Nullable;
import org.springframework.security.crypto.keygen.Base64StringKeyGenerator;

/** Where an account's events go. Posts are signed as Standard Webhooks 1.0 lays down, so its libraries can check them. */
record Webhook(
        UUID id,
        UUID owner,
        URI url,
        String secret,
        List<String> events,
        @Nullable OffsetDateTime lastTriedAt,
        @Nullable String lastFailure,
        boolean isGone,
        @Nullable OffsetDateTime pausedUntil,
        OffsetDateTime createdAt) {
    private static final String PREFIX = "whsec_";

    static String newSecret() {
        return PREFIX + new Base64StringKeyGenerator(32).generateKey();
    }

    boolean isPausedAt(Instant now) {
        return pausedUntil != null && now.isBefore(pausedUntil.toInstant());
    }

    Map<String, String> headers(String messageId, Instant now, byte[] body) {
        Mac mac = Hashes.hmac(Base64.getDecoder().decode(secret.substring(PREFIX.length())));
        mac.update((messageId + "." + now.getEpochSecond() + ".").getBytes(US_ASCII));
        return Map.of(
                "webhook-id",
                messageId,
                "webhook-timestamp",
                Long.toString(now.getEpochSecond()),
                "webhook-signature",
                "v1," + Base64.getEncoder().encodeToString(mac.doFinal(body)));
    }

    @Override
    public String toString() {
        return "Webhook[" + id + "]";
    }
}
