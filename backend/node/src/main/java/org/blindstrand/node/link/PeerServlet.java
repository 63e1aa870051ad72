package org.blindstrand.node.link;

import java.io.IOException;
import java.util.List;
import org.blindstrand.relay.Places;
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

    private final transient Switchboard switchboard;

    PeerServlet(Switchboard switchboard) {
        this.switchboard = switchboard;
    }

    @Override
    protected void configure(JettyWebSocketServletFactory factory) {
        factory.setInputBufferSize(64 << 10);
        factory.setCreator(this::upgrade);
    }

    private @Nullable JettySocket upgrade(JettyServerUpgradeRequest request, JettyServerUpgradeResponse response)
            throws IOException {
        String source = Places.source(request.getRemoteSocketAddress());
        if (!switchboard.hasRoom(source)) {
            response.sendError(HttpStatus.SERVICE_UNAVAILABLE_503, "Too many peer connections");
            return null;
        }
        response.setExtensions(List.of()); // Ciphertext does not compress.
        // The place is taken only once the socket is open: an upgrade that fails half-way would never give it back.
        return new JettySocket(switchboard.limits().stall(), carrier -> {
            if (!switchboard.take(source, () -> carrier)) {
                carrier.abort(new IOException("Too many peer connections"));
            }
        });
    }
}
