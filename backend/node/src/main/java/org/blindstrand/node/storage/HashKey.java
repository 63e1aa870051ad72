package org.blindstrand.node.storage;

import java.security.GeneralSecurityException;
import java.util.UUID;
import javax.crypto.Mac;
import javax.crypto.SecretKey;
import javax.crypto.spec.SecretKeySpec;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * The key under which the node hashes private values, so that a copy of the database cannot confirm a guess of one. It is
 * made once and kept in the {@link Vault}, so stored hashes still match after a change of the storage key.
 */
@Component
public final class HashKey {
    private static final String ALGORITHM = "HmacSHA256";
    private static final UUID ROW = UUID.fromString("6b1f0c52-93d4-4a7e-8c25-d07e41a9b3f6");

    private final SecretKey key;

    HashKey(JdbcClient db, Vault vault) {
        db.sql("insert into hash_key (sealed_key) values (?) on conflict do nothing")
                .param(vault.seal(ROW, Sealer.random(Sealer.KEY_BYTES)))
                .update();
        byte[] sealed = db.sql("select sealed_key from hash_key")
                .query((row, _) -> row.getBytes(1))
                .single();
        key = new SecretKeySpec(vault.open(ROW, sealed), ALGORITHM);
    }

    public Mac newMac() {
        try {
            Mac mac = Mac.getInstance(ALGORITHM);
            mac.init(key);
            return mac;
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("HMAC-SHA-256 is unavailable", e);
        }
    }
}
