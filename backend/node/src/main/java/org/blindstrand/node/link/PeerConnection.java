package org.blindstrand.node.link;

import java.nio.channels.ByteChannel;

/**
 * A blocking, confidential and authenticated stream to another node, with the handshake done. One thread may read while
 * another writes.
 *
 * <p>A write sends all its bytes and needs no flush. A read returns -1 only after the peer's own {@link #close()}: a
 * stream that was cut or altered throws. A read or write that waits two minutes throws {@link
 * java.net.SocketTimeoutException}.
 */
public interface PeerConnection extends ByteChannel {
    /** The key that the other side proved to hold. On a connection that came in, it may be anybody's. */
    Fingerprint peer();

    /** The earlier of the two nodes' versions of the protocol. */
    int version();

    /** Returns at once and unblocks both directions. Writes that have returned are still delivered. */
    @Override
    void close();
}
