package org.blindstrand.node.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.Base64;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentSkipListMap;
import org.blindstrand.node.web.Json;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.lang.Contract;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionOperations;

/**
 * Encryption at rest. Values are sealed under a data key, and the database holds the data keys sealed under the storage
 * key, which it never sees. So a new storage key means rewriting a few rows, not every genome. A value is bound to its
 * row's id, and does not open elsewhere.
 */
@Component
public final class Vault {
    private final JdbcClient db;
    private final StorageKeys storageKeys;
    private final NavigableMap<Integer, Sealer> dataKeys = new ConcurrentSkipListMap<>();

    @SuppressWarnings("ArrayRecordComponent") // Equality is never asked for.
    record Stored(int id, byte[] sealedKey) {
        String place() {
            return "data key " + id;
        }
    }

    @Autowired
    Vault(StorageKeyFile file, JdbcClient db, TransactionOperations transaction) {
        this(file.keys(), db, transaction);
    }

    Vault(StorageKeys storageKeys, JdbcClient db, TransactionOperations transaction) {
        this.db = db;
        this.storageKeys = storageKeys;
        transaction.executeWithoutResult(_ -> moveToFirstStorageKey());
        load();
    }

    /** The id under which one of a row's several values is sealed, so that it opens in no other column. */
    public static UUID place(UUID row, String part) {
        return UUID.nameUUIDFromBytes((row + "/" + part).getBytes(UTF_8));
    }

    public byte[] seal(UUID row, byte[] plain) {
        return dataKeys.lastEntry().getValue().seal(row.toString(), plain);
    }

    public byte[] open(UUID row, byte[] sealed) {
        return tryOpen(row, sealed).orElseThrow(() -> new IllegalStateException("Row " + row + " is damaged"));
    }

    @Contract("_, !null -> !null")
    public byte @Nullable [] sealJson(UUID row, @Nullable Object value) {
        return value == null ? null : seal(row, Json.MAPPER.writeValueAsBytes(value));
    }

    @Contract("_, !null, _ -> !null")
    public <T> @Nullable T openJson(UUID row, byte @Nullable [] sealed, Class<T> type) {
        return sealed == null ? null : Json.MAPPER.readValue(open(row, sealed), type);
    }

    /** Seals a text into a form that fits in a cookie. */
    public String sealText(UUID purpose, String text) {
        return Base64.getUrlEncoder().withoutPadding().encodeToString(seal(purpose, text.getBytes(UTF_8)));
    }

    /** Empty unless this node sealed the text for that purpose. */
    public Optional<String> openText(UUID purpose, String sealed) {
        try {
            return tryOpen(purpose, Base64.getUrlDecoder().decode(sealed)).map(text -> new String(text, UTF_8));
        } catch (IllegalArgumentException | BufferUnderflowException _) {
            return Optional.empty();
        }
    }

    private Optional<byte[]> tryOpen(UUID row, byte[] sealed) {
        int id = ByteBuffer.wrap(sealed).getShort();
        if (!dataKeys.containsKey(id)) {
            load(); // Another replica has made a new key since this one loaded its keys.
        }
        return Optional.ofNullable(dataKeys.get(id)).flatMap(key -> key.open(row.toString(), sealed));
    }

    /** A new storage key also brings a new data key, so that the old one and an old dump open nothing new. */
    private void moveToFirstStorageKey() {
        db.sql("lock table data_keys in exclusive mode").update();
        List<Stored> stored = stored(db);
        List<Stored> stale = stored.stream()
                .filter(key ->
                        storageKeys.first().open(key.place(), key.sealedKey()).isEmpty())
                .toList();
        stale.forEach(key -> store(key, storageKeys.unseal(key)));
        if (stored.isEmpty() || !stale.isEmpty()) {
            store(
                    new Stored(stored.isEmpty() ? 1 : stored.getLast().id() + 1, new byte[0]),
                    Sealer.random(Sealer.KEY_BYTES));
        }
    }

    private void load() {
        for (Stored key : stored(db)) {
            byte[] header =
                    ByteBuffer.allocate(Short.BYTES).putShort((short) key.id()).array();
            dataKeys.computeIfAbsent(key.id(), _ -> new Sealer(storageKeys.unseal(key), header));
        }
    }

    static List<Stored> stored(JdbcClient db) {
        return db.sql("select id, sealed_key from data_keys order by id")
                .query((row, _) -> new Stored(row.getInt(1), row.getBytes(2)))
                .list();
    }

    private void store(Stored key, byte[] plain) {
        db.sql("insert into data_keys values (?, ?) on conflict (id) do update set sealed_key = excluded.sealed_key")
                .params(key.id(), storageKeys.first().seal(key.place(), plain))
                .update();
    }
}
