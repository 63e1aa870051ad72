package org.blindstrand.formats.archives;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongConsumer;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.archivers.zip.ZipMethod;
import org.apache.commons.io.input.ProxyInputStream;
import org.blindstrand.formats.FormatException;

/** A ZIP archive in a {@link Spool}, whose files can be read in any order, and more than once. It serves one thread. */
public final class Archive implements Closeable {
    private static final Pattern CLUTTER =
            Pattern.compile("(?is)(.*/)?(__MACOSX/.*|\\.[^/]*|Thumbs\\.db|desktop\\.ini|[^/]*\\.(fai|gzi|tbi|csi)|)");
    private static final Set<Integer> METHODS =
            Set.of(ZipMethod.STORED.getCode(), ZipMethod.DEFLATED.getCode(), ZipMethod.ENHANCED_DEFLATED.getCode());

    private final ZipFile zip;
    private final Map<String, Entry> files = new LinkedHashMap<>();

    private Archive(ZipFile zip, long maxBytes) {
        this.zip = zip;
        long left = maxBytes;
        for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
            String path = nameOf(entry).replace('\\', '/');
            if (CLUTTER.matcher(path).matches()) {
                continue;
            } else if (entry.getSize() > left) {
                throw new FormatException.TooLarge(
                        "Decompressed, the file is larger than the limit of " + (maxBytes >> 20) + " MiB.");
            } else if (entry.getGeneralPurposeBit().usesEncryption()) {
                throw new FormatException("The ZIP archive is encrypted. Pack it again without a password.");
            } else if (!METHODS.contains(entry.getMethod())) {
                throw new FormatException(
                        "The ZIP archive is not packed with Deflate. Pack it with the usual settings.");
            } else if (files.put(path, new Entry(path, entry)) != null) {
                throw new FormatException("The ZIP archive holds two files with one path. Give each its own name.");
            }
            left -= entry.getSize();
        }
    }

    /**
     * Reads the stream to its end, and leaves it open. The caller limits its length.
     *
     * @param maxBytes the most that the files may hold together, as they were before they were zipped
     * @param onGrowth is told how many bytes of memory the list of files takes
     */
    public static Archive open(InputStream in, Path scratchFolder, long maxBytes, LongConsumer onGrowth)
            throws IOException {
        var spool = new MeteredSpool(scratchFolder, onGrowth);
        try {
            in.transferTo(Channels.newOutputStream(spool));
            ZipFile zip = readDirectory(spool);
            spool.hasReadDirectory = true;
            return new Archive(zip, maxBytes);
        } catch (IOException | RuntimeException e) {
            spool.close();
            throw e;
        }
    }

    private static ZipFile readDirectory(SeekableByteChannel channel) {
        try {
            return ZipFile.builder()
                    .setSeekableByteChannel(channel)
                    .setCharset(Charset.forName("IBM437"))
                    .setIgnoreLocalFileHeader(true)
                    .get();
        } catch (IOException _) {
            throw damaged();
        }
    }

    /** macOS writes names in UTF-8 without saying so. A name in the format's own code page is hardly ever valid UTF-8. */
    private static String nameOf(ZipArchiveEntry entry) {
        String name = new String(entry.getRawName(), StandardCharsets.UTF_8);
        return name.indexOf('\uFFFD') < 0 ? name : entry.getName();
    }

    private static FormatException damaged() {
        return new FormatException("The ZIP archive is cut short or damaged.");
    }

    /** In the archive's order, without folders, indexes, and the files that operating systems add. */
    public List<Entry> files() {
        return List.copyOf(files.values());
    }

    public Optional<Entry> file(String path) {
        return Optional.ofNullable(files.get(path));
    }

    @Override
    public void close() throws IOException {
        zip.close();
    }

    public final class Entry {
        private final String path;
        private final ZipArchiveEntry entry;

        private Entry(String path, ZipArchiveEntry entry) {
            this.path = path;
            this.entry = entry;
        }

        /** With a slash after each folder. */
        public String path() {
            return path;
        }

        public long size() {
            return entry.getSize();
        }

        /** The bytes that were zipped, which may be compressed themselves. Damage is a {@link FormatException}. */
        public InputStream open() {
            try {
                return new Verified(zip.getInputStream(entry), entry);
            } catch (IOException _) {
                throw damaged();
            }
        }
    }

    /** The library checks neither an entry's size nor its checksum. */
    private static final class Verified extends ProxyInputStream {
        private final CheckedInputStream checked;
        private final long checksum;
        private long left;

        Verified(InputStream content, ZipArchiveEntry entry) {
            super(nullInputStream());
            checked = new CheckedInputStream(content, new CRC32());
            in = checked;
            checksum = entry.getCrc();
            left = entry.getSize();
        }

        @Override
        protected void afterRead(int read) {
            left -= Math.max(read, 0);
            if (left < 0 || (read < 0 && (left > 0 || checked.getChecksum().getValue() != checksum))) {
                throw damaged();
            }
        }

        @Override
        public long skip(long count) throws IOException {
            return Math.max(read(new byte[Math.clamp(count, 0, 8192)]), 0);
        }

        @Override
        protected void handleIOException(IOException e) {
            throw damaged();
        }
    }

    /** The library keeps all that it reads of the directory, with several objects for each file, and sets no limit. */
    private static final class MeteredSpool extends Spool {
        private static final int MAX_MEMORY = 200 << 20;
        private static final int OVERHEAD_OF_READ = 200;

        private final LongConsumer onGrowth;
        private long memory;
        private boolean hasReadDirectory;

        MeteredSpool(Path folder, LongConsumer onGrowth) throws IOException {
            super(folder);
            this.onGrowth = onGrowth;
        }

        @Override
        public int read(ByteBuffer into) throws IOException {
            if (!hasReadDirectory) {
                memory += OVERHEAD_OF_READ + 2L * into.remaining();
                if (memory > MAX_MEMORY) {
                    throw new FormatException.TooLarge(
                            "The ZIP archive lists too many files. About 150,000 fit in one; add the rest from another.");
                }
                onGrowth.accept(memory);
            }
            return super.read(into);
        }
    }
}
