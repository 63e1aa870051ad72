package org.blindstrand.node.crypto;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.crypto.Mac;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.codec.digest.HmacAlgorithms;
import org.apache.commons.codec.digest.HmacUtils;

/** SHA-256 and its HMAC (RFC 2104), without the checked exceptions of algorithms that every Java platform has. */
public final class Hashes {

    private Hashes() {}

    public static MessageDigest sha256() {
        return DigestUtils.getSha256Digest();
    }

    /** The first 16 bytes of the SHA-256 of the parts as text, with a line feed between each two. Only the last may hold one itself. */
    public static UUID id(Object... parts) {
        String text = Stream.of(parts).map(Object::toString).collect(Collectors.joining("\n"));
        var hash = ByteBuffer.wrap(sha256().digest(text.getBytes(StandardCharsets.UTF_8)));
        return new UUID(hash.getLong(), hash.getLong());
    }

    public static Mac hmac(byte[] key) {
        return HmacUtils.getInitializedMac(HmacAlgorithms.HMAC_SHA_256, key);
    }
}
