package org.blindstrand.node.link;

import java.io.IOException;
import java.util.List;
import org.blindstrand.relay.ConnectionCounter;
import org.blindstrand.relay.RelayRoutes;
import org.eclipse.jetty.ee11.websocket.server.JettyServerUpgradeRequest;
import org.eclipse.jetty.ee11.websocket.server.JettyServerUpgradeResponse;
import org.eclipse.jetty.ee11.websocket.server.JettyWebSocketServlet;
import org.eclipse.jetty.ee11.websocket.server.JettyWebSocketServletFactory;
import org.eclipse.jetty.http.HttpStatus;
import org.jspecify.annotations.Nullable;

/** The route at which other nodes call. */
final class PeerServlet extends JettyWebSocketServlet {
    static final String ROUTE = RelayRoutes.PEER;

    private static final long serialVersionUID = 1L;

    private final transient IncomingConnections incoming;

    PeerServlet(IncomingConnections incoming) {
        this.incoming = incoming;
    }

    @Override
    protected void configure(JettyWebSocketServletFactory factory) {
        factory.setInputBufferSize(64 << 10);
        factory.setCreator(this::upgrade);
    }

    private @Nullable WebSocketCarrier upgrade(JettyServerUpgradeRequest request, JettyServerUpgradeResponse response)
            throws IOException {
        String source = ConnectionCounter.source(request.getRemoteSocketAddress());
        if (!incoming.hasRoom(source)) {
            response.sendError(HttpStatus.SERVICE_UNAVAILABLE_503, "Too many peer connections");
            return null;
        }
        response.setExtensions(List.of()); // Ciphertext does not compress.
        // The connection counts only once the socket is open. An upgrade that fails half-way would never release it.
        return new WebSocketCarrier(incoming.limits().stall(), carrier -> {
            if (!incoming.take(source, () -> carrier)) {
                carrier.abort(new IOException("Too many peer connections"));
            }
        });
    }
}
