package org.blindstrand.node.access;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.SecureRandom;
import java.util.Base64;
import org.blindstrand.node.crypto.Hashes;

/** The secrets of tokens and links. Each is 256 random bits, so a plain hash is enough to keep it. */
final class Secrets {
    private static final SecureRandom RANDOM = new SecureRandom();

    private Secrets() {}

    static String draw() {
        byte[] secret = new byte[32];
        RANDOM.nextBytes(secret);
        return Base64.getUrlEncoder().withoutPadding().encodeToString(secret);
    }

    static byte[] hash(String secret) {
        return Hashes.sha256().digest(secret.getBytes(UTF_8));
    }
}
