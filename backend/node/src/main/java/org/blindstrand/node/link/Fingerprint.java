package org.blindstrand.node.link;

import java.security.PublicKey;
import java.util.HexFormat;
import java.util.Locale;
import java.util.regex.Pattern;
import org.blindstrand.node.crypto.Hashes;

/** Names a node: the SHA-256 of its public key's SubjectPublicKeyInfo, as in RFC 7469. */
public record Fingerprint(String hex) {
    public static final int BYTES = 32;

    private static final Pattern HEX = Pattern.compile("[0-9a-f]{64}");

    public Fingerprint {
        hex = hex.toLowerCase(Locale.ROOT);
        if (!HEX.matcher(hex).matches()) {
            throw new IllegalArgumentException("A fingerprint is 64 hexadecimal digits.");
        }
    }

    /** Reads 64 hexadecimal digits in either case, or throws {@link IllegalArgumentException}. */
    public static Fingerprint parse(String hex) {
        return new Fingerprint(hex.strip());
    }

    /** The inverse of {@link #bytes()}. */
    public static Fingerprint of(byte[] digest) {
        return new Fingerprint(HexFormat.of().formatHex(digest));
    }

    static Fingerprint ofKey(PublicKey key) {
        return of(Hashes.sha256().digest(key.getEncoded()));
    }

    public byte[] bytes() {
        return HexFormat.of().parseHex(hex);
    }

    @Override
    public String toString() {
        return hex;
    }
}
