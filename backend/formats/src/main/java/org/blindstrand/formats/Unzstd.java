package org.blindstrand.formats;

import com.github.luben.zstd.ZstdDecompressCtx;
import com.github.luben.zstd.ZstdException;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.ReadableByteChannel;

/**
 * Unpacks every frame of a Zstandard file, within the library's default window of 128 MiB. The library's own stream would not
 * do: it can take a cut in a later frame for the end of the file.
 */
final class Unzstd extends InputStream {
    private static final int BUFFER = 1 << 16;

    private final ReadableByteChannel source;
    private final ZstdDecompressCtx decoder = new ZstdDecompressCtx();
    private final ByteBuffer packed = ByteBuffer.allocateDirect(BUFFER).flip();
    private final ByteBuffer plain = ByteBuffer.allocateDirect(BUFFER).flip();
    private boolean betweenFrames;

    Unzstd(InputStream in) {
        source = Channels.newChannel(in);
    }

    @Override
    public int read() throws IOException {
        return fill() ? Byte.toUnsignedInt(plain.get()) : -1;
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        if (length > 0 && !fill()) {
            return -1;
        }
        int read = Math.min(length, plain.remaining());
        plain.get(into, offset, read);
        return read;
    }

    @Override
    public void close() {
        decoder.close();
    }

    private boolean fill() throws IOException {
        while (!plain.hasRemaining()) {
            boolean ended = false;
            if (!packed.hasRemaining()) {
                ended = source.read(packed.clear()) < 0;
                packed.flip();
            }
            if (ended && betweenFrames) {
                return false;
            }
            try {
                betweenFrames = decoder.decompressDirectByteBufferStream(plain.clear(), packed);
            } catch (ZstdException e) {
                throw new IOException(e.getMessage(), e);
            } finally {
                plain.flip();
            }
            if (ended && !betweenFrames && !plain.hasRemaining()) {
                throw new EOFException();
            }
        }
        return true;
    }
}
