package org.blindstrand.node.link;

import java.io.IOException;
import java.nio.ByteBuffer;

/** An ordered, blocking byte stream that is trusted with nothing. It has one reader and one writer at a time. */
interface Carrier {
    /** Fills the buffer. The stream's end is an {@link java.io.EOFException}, since only TLS may say where data ends. */
    void readFully(ByteBuffer target) throws IOException;

    /** Sends all the bytes. The buffer may be reused afterwards. */
    void write(ByteBuffer source) throws IOException;

    /** Unblocks the reader, then sends the last bytes and closes in the background. No write may be under way. */
    void finish(ByteBuffer last);

    /** Drops the connection now. Reads and writes throw the cause. */
    void abort(IOException cause);
}
