package org.blindstrand.formats;

import java.io.IOException;
import java.io.InputStream;
import java.util.function.LongConsumer;

/** Reports how much has been read, and refuses a file as soon as that passes the limit. */
final class MeteredStream extends InputStream {
    private final InputStream in;
    private final String subject;
    private final LongConsumer onGrowth;
    private long total;

    MeteredStream(InputStream in, String subject, LongConsumer onGrowth) {
        this.in = in;
        this.subject = subject;
        this.onGrowth = onGrowth;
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
        total += bytes;
        if (total > (long) SequenceFiles.MAX_MEBIBYTES << 20) {
            throw new FormatException.TooLarge(
                    subject + " is larger than the limit of " + SequenceFiles.MAX_MEBIBYTES + " MiB.");
        }
        onGrowth.accept(total);
    }
}
