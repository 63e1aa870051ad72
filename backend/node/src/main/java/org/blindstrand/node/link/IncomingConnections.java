package org.blindstrand.node.link;

import java.io.IOException;
import java.util.concurrent.ThreadFactory;
import org.blindstrand.relay.ConnectionCounter;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Serves the connections that come in, directly or through a relay, each on a thread of its own. */
final class IncomingConnections {
    private static final Logger log = LoggerFactory.getLogger(IncomingConnections.class);

    /** Platform threads, because garbling would hold a virtual thread's carrier for minutes. */
    private static final ThreadFactory THREADS =
            Thread.ofPlatform().name("peer-", 1).daemon().factory();

    interface Call {
        Carrier answer() throws IOException;
    }

    private final Identity identity;
    private final PeerHandler handler;
    private final ConnectionLimits limits;
    private final ConnectionCounter connections;

    IncomingConnections(Identity identity, PeerHandler handler, ConnectionLimits limits) {
        this.identity = identity;
        this.handler = handler;
        this.limits = limits;
        this.connections = new ConnectionCounter(limits.connections(), limits.connectionsPerSource());
    }

    ConnectionLimits limits() {
        return limits;
    }

    boolean hasRoom(String source) {
        return connections.hasRoom(source);
    }

    /** Returns false, and leaves the call unanswered, if there is no room for it. */
    boolean take(String source, Call call) {
        boolean taken = connections.tryTake(source);
        if (taken) {
            THREADS.newThread(() -> serve(source, call)).start();
        }
        return taken;
    }

    private void serve(String source, Call call) {
        try (PeerConnection connection = PinnedTls.accept(call.answer(), identity, limits.handshake())) {
            handler.serve(connection);
        } catch (IOException e) {
            log.debug("A peer connection ended early", e); // Anyone can cause this, so it must not fill the log.
        } catch (RuntimeException e) {
            log.error("Serving a peer failed", e);
        } finally {
            connections.release(source);
        }
    }
}
