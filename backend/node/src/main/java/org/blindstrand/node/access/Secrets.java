package org.blindstrand.node.access;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Base64;
import org.blindstrand.node.crypto.Hashes;
import org.springframework.security.crypto.keygen.Base64StringKeyGenerator;
import org.springframework.security.crypto.keygen.StringKeyGenerator;

/** The secrets of tokens and links. Each is 256 random bits, so a plain hash is enough to keep it. */
final class Secrets {
    private static final StringKeyGenerator SECRETS =
            new Base64StringKeyGenerator(Base64.getUrlEncoder().withoutPadding(), 32);

    private Secrets() {}

    static String draw() {
        return SECRETS.generateKey();
    }

    static byte[] hash(String secret) {
        return Hashes.sha256().digest(secret.getBytes(UTF_8));
    }
}
