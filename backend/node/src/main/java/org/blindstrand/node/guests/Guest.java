package org.blindstrand.node.guests;

import static java.nio.charset.StandardCharsets.US_ASCII;

import org.blindstrand.node.crypto.Hashes;
import org.blindstrand.node.web.Problem;

/** A caller without an account: the key that names its comparison, and where it calls from. */
public record Guest(String key, String address) {
    public Guest {
        if (!key.matches("[A-Za-z0-9_-]{43}")) {
            throw Problem.invalidRequest("`Guest-Key` must be 32 bytes in base64url.");
        }
    }

    byte[] keyHash() {
        return Hashes.sha256().digest(key.getBytes(US_ASCII));
    }

    @Override
    public String toString() {
        return "Guest";
    }
}
