package org.blindstrand.node.storage;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.ProviderException;
import java.security.SecureRandom;
import java.util.Optional;
import javax.crypto.Cipher;
import javax.crypto.SecretKey;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.SecretKeySpec;

/** AES-256-GCM with random nonces (NIST SP 800-38D), stored as a header, the nonce, the ciphertext and the tag. */
final class Sealer {
    static final int KEY_BYTES = 32;

    private static final int NONCE_BYTES = 12;
    private static final int TAG_BYTES = 16;
    private static final SecureRandom random = new SecureRandom();

    /** Finding a cipher and expanding its key take several times as long as opening a record's few numbers. */
    private static final ThreadLocal<Cipher> ciphers = new ThreadLocal<>();

    private final SecretKey key;
    private final byte[] header;

    Sealer(byte[] key, byte[] header) {
        this.key = new SecretKeySpec(key, "AES");
        this.header = header.clone();
    }

    static byte[] random(int length) {
        byte[] bytes = new byte[length];
        random.nextBytes(bytes);
        return bytes;
    }

    byte[] seal(String place, byte[] plain) {
        int start = header.length + NONCE_BYTES;
        byte[] sealed = ByteBuffer.allocate(start + plain.length + TAG_BYTES)
                .put(header)
                .put(random(NONCE_BYTES))
                .array();
        try {
            cipher(Cipher.ENCRYPT_MODE, place, sealed).doFinal(plain, 0, plain.length, sealed, start);
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("AES-GCM is unavailable", e);
        }
        return sealed;
    }

    /** Empty if the value was changed, or sealed under another key or for another place. */
    Optional<byte[]> open(String place, byte[] sealed) {
        int start = header.length + NONCE_BYTES;
        try {
            return Optional.of(
                    cipher(Cipher.DECRYPT_MODE, place, sealed).doFinal(sealed, start, sealed.length - start));
        } catch (GeneralSecurityException | IllegalArgumentException | ProviderException _) {
            return Optional.empty();
        }
    }

    private Cipher cipher(int mode, String place, byte[] sealed) throws GeneralSecurityException {
        Cipher cipher = ciphers.get();
        if (cipher == null) {
            cipher = Cipher.getInstance("AES/GCM/NoPadding");
            ciphers.set(cipher);
        }
        cipher.init(mode, key, new GCMParameterSpec(8 * TAG_BYTES, sealed, header.length, NONCE_BYTES));
        cipher.updateAAD(place.getBytes(US_ASCII));
        return cipher;
    }
}
