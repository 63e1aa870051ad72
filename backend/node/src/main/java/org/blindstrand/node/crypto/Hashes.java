package org.blindstrand.node.crypto;

import java.security.MessageDigest;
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

    public static Mac hmac(byte[] key) {
        return HmacUtils.getInitializedMac(HmacAlgorithms.HMAC_SHA_256, key);
    }
}
