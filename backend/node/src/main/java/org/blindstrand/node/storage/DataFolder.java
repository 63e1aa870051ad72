package org.blindstrand.node.storage;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.SYNC;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HexFormat;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Component;

/** The folder with a node's keys and embedded database: private to its user, and held by one node at a time. */
@Component
public final class DataFolder implements AutoCloseable {
    // Closing any channel on a file drops the whole process's lock on it, so a second node here must not open one.
    private static final Set<Path> heldByThisProcess = ConcurrentHashMap.newKeySet();

    private final Path root;
    private final FileChannel lock;

    DataFolder(@Value("${blindstrand.data-dir}") String folder) throws IOException {
        root = Files.createDirectories(Path.of(folder).toAbsolutePath()).toRealPath();
        Files.setPosixFilePermissions(root, PosixFilePermissions.fromString("rwx------"));
        if (!heldByThisProcess.add(root)) {
            throw inUse();
        }
        lock = FileChannel.open(root.resolve("node.lock"), CREATE, WRITE);
        if (lock.tryLock() == null) {
            close();
            throw inUse();
        }
    }

    public Path resolve(String name) {
        return root.resolve(name);
    }

    /** The file of that name, holding 256 random bits in hex. It is made on first use, whole or not at all. */
    Path secretFile(String name) throws IOException {
        Path file = resolve(name);
        if (Files.notExists(file)) {
            byte[] secret = Sealer.random(Sealer.KEY_BYTES);
            Path draft = Files.createTempFile(root, name, ".new"); // mode 600
            Files.writeString(draft, HexFormat.of().formatHex(secret), WRITE, SYNC);
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        }
        return file;
    }

    private IOException inUse() {
        return new IOException(
                "Another node is using the data folder " + root + ". Stop it, or choose another folder.");
    }

    @Override
    public void close() throws IOException {
        lock.close();
        heldByThisProcess.remove(root);
    }
}
