package org.blindstrand.node.storage;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;

/** The keys in a storage key file. The first seals the data keys, and the others only open them. */
record StorageKeys(Path file, List<Sealer> sealers) {
    static final String FILE_NAME = "storage.key";

    static StorageKeys read(Path file) throws IOException {
        List<String> lines = Files.readString(file, ISO_8859_1)
                .lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty())
                .toList();
        if (lines.isEmpty() || !lines.stream().allMatch(line -> line.matches("\\p{XDigit}{64}"))) {
            throw new IOException(
                    file + " must hold keys of 64 hexadecimal digits, one a line. Restore it from a backup.");
        }
        return new StorageKeys(
                file,
                lines.stream()
                        .map(line -> new Sealer(HexFormat.of().parseHex(line), new byte[0]))
                        .toList());
    }

    Sealer first() {
        return sealers.getFirst();
    }

    byte[] unseal(Vault.Stored key) {
        return sealers.stream()
                .flatMap(sealer -> sealer.open(key.place(), key.sealedKey()).stream())
                .findFirst()
                .orElseThrow(() -> new IllegalStateException(
                        "The database was written under a storage key that " + file + " lacks. Restore that key."));
    }
}
