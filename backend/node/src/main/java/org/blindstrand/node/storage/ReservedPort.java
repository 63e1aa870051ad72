package org.blindstrand.node.storage;

import java.io.Closeable;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.StandardProtocolFamily;
import java.net.StandardSocketOptions;
import java.nio.channels.SocketChannel;

/**
 * A free port for a server that binds it later, or again after a crash. A port that was merely free could go to any
 * outgoing connection meanwhile. The system gives this one to nobody, but a server on 127.0.0.1 may ask for it with
 * SO_REUSEADDR, as PostgreSQL and Jetty do. The socket that holds it never listens.
 */
public final class ReservedPort implements Closeable {
    private final SocketChannel holder = SocketChannel.open(StandardProtocolFamily.INET);

    public ReservedPort() throws IOException {
        // macOS lets two sockets share a port only if their addresses differ, so this one takes the wildcard.
        holder.setOption(StandardSocketOptions.SO_REUSEADDR, true).bind(new InetSocketAddress(0));
    }

    public int number() {
        return holder.socket().getLocalPort();
    }

    @Override
    public void close() throws IOException {
        holder.close();
    }
}
