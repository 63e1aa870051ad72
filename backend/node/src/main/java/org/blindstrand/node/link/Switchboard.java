package org.blindstrand.node.link;

import java.io.IOException;
import java.util.concurrent.ThreadFactory;
import org.blindstrand.relay.Places;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Serves the connections that come in, directly or through a relay, each on a thread of its own. */
final class Switchboard {
    private static final Logger log = LoggerFactory.getLogger(Switchboard.class);

    /** Platform threads, because garbling would hold a virtual thread's carrier for minutes. */
    private static final ThreadFactory THREADS =
            Thread.ofPlatform().name("peer-", 1).daemon().factory();

    interface Call {
        Carrier answer() throws IOException;
    }

    private final Identity identity;
    private final PeerHandler handler;
    private final LinkLimits limits;
    private final Places places;

    Switchboard(Identity identity, PeerHandler handler, LinkLimits limits) {
        this.identity = identity;
        this.handler = handler;
        this.limits = limits;
        this.places = new Places(limits.connections(), limits.connectionsPerSource());
    }

    LinkLimits limits() {
        return limits;
    }

    boolean hasRoom(String source) {
        return places.hasRoom(source);
    }

    /** Returns false, and leaves the call unanswered, if there is no place for it. */
    boolean take(String source, Call call) {
        boolean taken = places.tryTake(source);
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
            places.release(source);
        }
    }
}
