package org.blindstrand.formats;

import java.io.IOException;
import java.io.InputStream;
import java.util.function.IntConsumer;

/** Reports each read, and refuses a file as soon as it passes the limit. Closing it leaves the source open. */
final class MeteredStream extends InputStream {
    private final InputStream in;
    private final String subject;
    private final long limit;
    private final IntConsumer onRead;
    private long left;

    MeteredStream(InputStream in, String subject, long limit, IntConsumer onRead) {
        this(in, subject, limit, limit, onRead);
    }

    /** @param left how much of the limit is not used yet */
    MeteredStream(InputStream in, String subject, long left, long limit, IntConsumer onRead) {
        this.in = in;
        this.subject = subject;
        this.left = left;
        this.limit = limit;
        this.onRead = onRead;
    }

    @Override
    public int read() throws IOException {
        int next = in.read();
        count(next < 0 ? 0 : 1);
        return next;
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        int read = in.read(into, offset, length);
        count(Math.max(read, 0));
        return read;
    }

    private void count(int bytes) {
        left -= bytes;
        if (left < 0) {
            throw new FormatException.TooLarge(subject + " is larger than the limit of " + (limit >> 20) + " MiB.");
        }
        onRead.accept(bytes);
    }
}
