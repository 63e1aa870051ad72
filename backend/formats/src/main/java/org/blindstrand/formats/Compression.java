package org.blindstrand.formats;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.github.luben.zstd.Zstd;
import com.github.luben.zstd.ZstdException;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.io.function.IOFunction;
import org.apache.commons.io.input.ProxyInputStream;
import org.apache.commons.io.input.TaggedInputStream;
import org.tukaani.xz.MemoryLimitException;
import org.tukaani.xz.XZInputStream;

/** The ways in which one file may be packed. Each reads all the streams of a file that was joined from several. */
enum Compression {
    GZIP("gzip", "\\x1F\\x8B", 0),
    BZIP2("bzip2", "BZh[1-9](1AY|\\x17rE)", 5 << 20),
    XZ("xz", "\\xFD7zXZ", Compression.MAX_MEMORY),
    // pzstd begins with a frame that is to be skipped.
    ZSTD("Zstandard", "\\x28\\xB5\\x2F\\xFD|[\\x50-\\x5F]\\x2A\\x4D\\x18", Compression.MAX_MEMORY);

    // The most memory that a decoder may take. It is enough for xz -9 and zstd --long.

    private static final int MAX_MEMORY = 128 << 20;

    /** The most that its decoder takes, however small the file. */
    final int memory;

    private final String label;
    private final Pattern signature;

    Compression(String label, String signature, int memory) {
        this.label = label;
        this.signature = Pattern.compile(signature);
        this.memory = memory;
    }

    static Optional<Compression> of(byte[] head) {
        String start = new String(head, ISO_8859_1);
        return Arrays.stream(values())
                .filter(packing -> packing.signature.matcher(start).lookingAt())
                .findFirst();
    }

    InputStream unpack(InputStream packed) throws IOException {
        return switch (this) {
            case GZIP -> new Gunzip(packed);
            case BZIP2 -> new Unpacked(label, packed, in -> new BZip2CompressorInputStream(in, true));
            case XZ -> new Unpacked(label, packed, in -> new XZInputStream(in, MAX_MEMORY >> 10));
            case ZSTD -> new Unpacked(label, packed, Unzstd::new);
        };
    }

    /** Tells a fault in the file from a failure of the disk or the network, which is passed on as it is. */
    private static final class Unpacked extends ProxyInputStream {
        private final String label;
        private final TaggedInputStream source;

        Unpacked(String label, InputStream packed, IOFunction<InputStream, InputStream> decoder) throws IOException {
            super(nullInputStream());
            this.label = label;
            source = new TaggedInputStream(packed);
            try {
                in = decoder.apply(source);
            } catch (IOException e) {
                handleIOException(e);
            }
        }

        @Override
        protected void handleIOException(IOException e) throws IOException {
            source.throwIfCauseOf(e);
            if (e instanceof MemoryLimitException
                    || (e.getCause() instanceof ZstdException zstd
                            && Math.abs(zstd.getErrorCode()) == Math.abs(Zstd.errFrameParameterWindowTooLarge()))) {
                throw new FormatException("Unpacking this " + label + " file takes more than the limit of "
                        + (MAX_MEMORY >> 20) + " MiB of memory. Pack it again with the usual settings.");
            }
            throw new DamagedBytesException(
                    "the " + label + " data is " + (e instanceof EOFException ? "cut short" : "cut short or corrupt"));
        }
    }
}
