package org.blindstrand.formats.archives;

import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.util.UUID;
import javax.crypto.Cipher;
import javax.crypto.KeyGenerator;
import javax.crypto.SecretKey;
import javax.crypto.spec.IvParameterSpec;

/**
 * Scratch space on disk for one thread. It is written only at its end, and read anywhere.
 *
 * <p>The bytes are encrypted with AES in counter mode (NIST SP 800-38A) under a key that lives only in memory. No place is
 * written twice, as that would use its counter twice. On Linux and macOS the file loses its name as soon as it is open, so
 * not even a crash leaves it behind.
 */
public class Spool implements SeekableByteChannel {
    private static final int BLOCK = 16;
    private static final int PAGE = 1 << 14;

    private final FileChannel file;
    private final SecretKey key;
    private final Cipher encryption;
    private final Cipher decryption;
    private final ByteBuffer encrypted = ByteBuffer.allocate(PAGE);
    private final ByteBuffer page = ByteBuffer.allocate(PAGE).limit(0);
    private long pageStart;
    private long position;
    private long size;

    public Spool(Path folder) throws IOException {
        try {
            key = KeyGenerator.getInstance("AES").generateKey();
            encryption = Cipher.getInstance("AES/CTR/NoPadding");
            decryption = Cipher.getInstance("AES/CTR/NoPadding");
            encryption.init(Cipher.ENCRYPT_MODE, key, counterAt(0));
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
        file = FileChannel.open(folder.resolve("spool-" + UUID.randomUUID()), CREATE_NEW, READ, WRITE, DELETE_ON_CLOSE);
    }

    /** Writes all the bytes. The position must be the end. */
    @Override
    public int write(ByteBuffer bytes) throws IOException {
        if (position != size) {
            throw new IllegalStateException("A spool is written only at its end.");
        }
        int length = bytes.remaining();
        while (bytes.hasRemaining()) {
            int part = Math.min(PAGE, bytes.remaining());
            try {
                encryption.update(bytes.slice(bytes.position(), part), encrypted.clear());
            } catch (GeneralSecurityException e) {
                throw new IllegalStateException(e);
            }
            bytes.position(bytes.position() + part);
            for (encrypted.flip(); encrypted.hasRemaining(); ) {
                size += file.write(encrypted, size);
            }
        }
        position = size;
        return length;
    }

    /** Fills the buffer, unless the end comes first. */
    @Override
    public int read(ByteBuffer into) throws IOException {
        if (position >= size) {
            return -1;
        }
        long start = position;
        while (into.hasRemaining() && position < size) {
            if (position < pageStart || position >= pageStart + page.limit()) {
                loadPage();
            }
            int offset = (int) (position - pageStart);
            int part = Math.min(into.remaining(), page.limit() - offset);
            into.put(page.array(), offset, part);
            position += part;
        }
        return (int) (position - start);
    }

    private void loadPage() throws IOException {
        pageStart = position - position % BLOCK;
        encrypted.clear().limit((int) Math.min(PAGE, size - pageStart));
        while (encrypted.hasRemaining()) {
            if (file.read(encrypted, pageStart + encrypted.position()) < 0) {
                throw new EOFException("The scratch file has been cut short.");
            }
        }
        try {
            decryption.init(Cipher.DECRYPT_MODE, key, counterAt(pageStart));
            decryption.doFinal(encrypted.flip(), page.clear());
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
        page.flip();
    }

    private static IvParameterSpec counterAt(long offset) {
        return new IvParameterSpec(
                ByteBuffer.allocate(BLOCK).putLong(Long.BYTES, offset / BLOCK).array());
    }

    @Override
    public long position() {
        return position;
    }

    @Override
    public Spool position(long next) throws IOException {
        if (next < 0) {
            throw new EOFException("A position lies before the start.");
        }
        position = next;
        return this;
    }

    @Override
    public long size() {
        return size;
    }

    @Override
    public Spool truncate(long length) {
        throw new UnsupportedOperationException("A spool only grows.");
    }

    @Override
    public boolean isOpen() {
        return file.isOpen();
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
