package org.blindstrand.relay;

import java.io.IOException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.io.ArrayByteBufferPool;
import org.eclipse.jetty.server.ForwardedRequestCustomizer;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.NetworkConnectionLimit;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.component.LifeCycle;
import org.eclipse.jetty.websocket.server.ServerUpgradeRequest;
import org.eclipse.jetty.websocket.server.ServerUpgradeResponse;
import org.eclipse.jetty.websocket.server.WebSocketUpgradeHandler;
import org.jspecify.annotations.Nullable;

/** Joins two nodes that can each only dial out. It forwards their ciphertext, and keeps nothing. */
public final class Relay implements AutoCloseable {
    private static final int PIECE_BYTES = 256 << 10;
    private static final Pattern MAILBOX = Pattern.compile(RelayRoutes.MAILBOXES + "([0-9a-f]{32})" + RelayRoutes.PEER);

    private final Server server = new Server();
    private final ServerConnector connector;
    private final RelayLimits limits;
    private final ConnectionCounter connections;
    private final Mailboxes mailboxes;

    /** Behind a proxy, a caller's address is taken from the proxy's headers. */
    public Relay(String host, int port, boolean behindProxy, RelayLimits limits) throws IOException {
        this.limits = limits;
        connections = new ConnectionCounter(limits.connections(), limits.connectionsPerSource());
        mailboxes = new Mailboxes(limits, connections);
        var http = new HttpConfiguration();
        http.setSendServerVersion(false);
        if (behindProxy) {
            http.addCustomizer(new ProxyHeaders());
            http.addCustomizer(new ForwardedRequestCustomizer());
        }
        connector = new ServerConnector(server, new HttpConnectionFactory(http));
        connector.setHost(host);
        connector.setPort(port);
        connector.setIdleTimeout(limits.ringing().toMillis());
        server.addConnector(connector);
        server.addBean(new NetworkConnectionLimit(4 * limits.connections(), server));
        server.addBean(new ArrayByteBufferPool(0, 16 << 10, PIECE_BYTES));
        WebSocketUpgradeHandler sockets = WebSocketUpgradeHandler.from(server, container -> {
            container.setInputBufferSize(PIECE_BYTES);
            container.setMaxFrameSize(PIECE_BYTES);
            container.setMaxTextMessageSize(1);
            container.setIdleTimeout(limits.idle());
            container.addMapping("/relay/*", this::upgrade);
        });
        sockets.setHandler(new Health());
        server.setHandler(sockets);
        connector.open();
        LifeCycle.start(server);
    }

    public int port() {
        return connector.getLocalPort();
    }

    private @Nullable Object upgrade(ServerUpgradeRequest request, ServerUpgradeResponse response, Callback done) {
        response.setExtensions(List.of()); // Ciphertext does not compress.
        String source = ConnectionCounter.source(request.getConnectionMetaData().getRemoteSocketAddress());
        try {
            if (!connections.hasRoom(source)) {
                throw new UpgradeRefusedException(HttpStatus.SERVICE_UNAVAILABLE_503);
            }
            return route(request, source);
        } catch (UpgradeRefusedException e) {
            response.setStatus(e.status);
            done.succeeded();
            return null;
        }
    }

    private Object route(ServerUpgradeRequest request, String source) throws UpgradeRefusedException {
        String path = request.getHttpURI().getPath();
        Matcher mailbox = MAILBOX.matcher(path);
        if (mailbox.matches()) {
            return mailboxes.call(mailbox.group(1), source);
        }
        if (path.startsWith(RelayRoutes.CALLS)) {
            return mailboxes.answer(path.substring(RelayRoutes.CALLS.length()), source);
        }
        String secret = request.getHeaders().get(RelayRoutes.SECRET_HEADER);
        if (!path.equals(RelayRoutes.LISTEN) || secret == null) {
            throw new UpgradeRefusedException(HttpStatus.NOT_FOUND_404);
        }
        if (!limits.admits(request.getHeaders().get(RelayRoutes.TOKEN_HEADER))) {
            throw new UpgradeRefusedException(HttpStatus.FORBIDDEN_403);
        }
        return new ListenSocket(mailboxes, connections, source, RelayRoutes.mailbox(secret));
    }

    @Override
    public void close() {
        LifeCycle.stop(server);
    }

    private static final class Health extends Handler.Abstract.NonBlocking {
        @Override
        public boolean handle(Request request, Response response, Callback done) {
            boolean probe = request.getHttpURI().getPath().startsWith("/actuator/health");
            response.setStatus(probe ? HttpStatus.OK_200 : HttpStatus.NOT_FOUND_404);
            done.succeeded();
            return true;
        }
    }
}
