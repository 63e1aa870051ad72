package org.blindstrand.node.storage;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.flywaydb.core.api.configuration.FluentConfiguration;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.flyway.autoconfigure.FlywayConfigurationCustomizer;
import org.springframework.stereotype.Component;

/** The node's storage keys. It also tells each {@link SealingMigration} where they are. */
@Component
final class StorageKeyFile implements FlywayConfigurationCustomizer {
    private final StorageKeys keys;

    StorageKeyFile(DataFolder folder, @Value("${blindstrand.storage-key-file:}") String named) throws IOException {
        keys = StorageKeys.read(named.isEmpty() ? folder.secretFile(StorageKeys.FILE_NAME) : Path.of(named));
    }

    StorageKeys keys() {
        return keys;
    }

    @Override
    public void customize(FluentConfiguration flyway) {
        flyway.placeholders(Map.of(SealingMigration.KEY_FILE, keys.file().toString()));
    }
}
