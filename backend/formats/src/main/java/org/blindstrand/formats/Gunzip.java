package org.blindstrand.formats;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.HexFormat;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;

/**
 * Unpacks every member of a gzip file (RFC 1952), and so bgzip too (the SAM specification, section 4.1). The JDK's
 * reader would not do: it takes a damaged header of a later member for the end of the file.
 */
final class Gunzip extends InputStream {
    private static final byte[] BGZIP_END =
            HexFormat.of().parseHex("1f8b08040000000000ff0600424302001b0003000000000000000000");

    private final byte[] tail = new byte[BGZIP_END.length];
    private final boolean isBgzip;
    private final InputStream members;

    Gunzip(InputStream packed, byte[] head) throws DamagedBytesException {
        isBgzip = head.length > 13 && (head[3] & 4) != 0 && head[12] == 'B' && head[13] == 'C';
        try {
            members = GzipCompressorInputStream.builder()
                    .setDecompressConcatenated(true)
                    .setInputStream(new Source(packed))
                    .get();
        } catch (IOException e) {
            throw damage(e);
        }
    }

    static boolean isGzip(byte[] head) {
        return head.length >= 2 && head[0] == 0x1F && head[1] == (byte) 0x8B;
    }

    @Override
    public int read() throws IOException {
        return readOne(this);
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        int read;
        try {
            read = members.read(into, offset, length);
        } catch (IOException e) {
            throw damage(e);
        }
        // Cut between two blocks, a bgzip file is still sound gzip. Only its last, empty block shows that it is whole.
        if (read < 0 && isBgzip && !Arrays.equals(tail, BGZIP_END)) {
            throw new DamagedBytesException("the bgzip data is cut short, as its end marker is missing");
        }
        return read;
    }

    @Override
    public void close() throws IOException {
        members.close();
    }

    private static DamagedBytesException damage(IOException cause) {
        return new DamagedBytesException(
                cause instanceof EOFException
                        ? "the gzip data is cut short"
                        : "the gzip data is corrupt, or other bytes follow it");
    }

    private static int readOne(InputStream in) throws IOException {
        byte[] one = in.readNBytes(1);
        return one.length == 0 ? -1 : Byte.toUnsignedInt(one[0]);
    }

    /** Keeps the last bytes, and passes a failure of the disk or the network by {@link #damage}, unchecked. */
    private final class Source extends InputStream {
        private final InputStream packed;

        Source(InputStream packed) {
            this.packed = packed;
        }

        @Override
        public int read() throws IOException {
            return readOne(this);
        }

        @Override
        public int read(byte[] into, int offset, int length) {
            try {
                int read = packed.read(into, offset, length);
                int kept = Math.clamp(read, 0, tail.length);
                if (kept > 0) {
                    System.arraycopy(tail, kept, tail, 0, tail.length - kept);
                    System.arraycopy(into, offset + read - kept, tail, tail.length - kept, kept);
                }
                return read;
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
