package org.blindstrand.node.storage;

import java.util.UUID;
import javax.crypto.Mac;
import org.blindstrand.node.crypto.Hashes;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * The key under which the node hashes private values, so that a copy of the database cannot confirm a guess of one. It is
 * made once and kept in the {@link Vault}, so stored hashes still match after a change of the storage key.
 */
@Component
public final class HashKey {
    private static final UUID ROW = UUID.fromString("6b1f0c52-93d4-4a7e-8c25-d07e41a9b3f6");

    private final byte[] key;

    HashKey(JdbcClient db, Vault vault) {
        db.sql("insert into hash_key (sealed_key) values (?) on conflict do nothing")
                .param(vault.seal(ROW, Sealer.random(Sealer.KEY_BYTES)))
                .update();
        byte[] sealed = db.sql("select sealed_key from hash_key")
                .query((row, _) -> row.getBytes(1))
                .single();
        key = vault.open(ROW, sealed);
    }

    public Mac newMac() {
        return Hashes.hmac(key);
    }
}
