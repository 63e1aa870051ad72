package org.blindstrand.node.link;

import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.time.Duration;
import org.eclipse.jetty.ee11.servlet.ServletContextHandler;
import org.eclipse.jetty.ee11.websocket.server.config.JettyWebSocketServletContainerInitializer;
import org.eclipse.jetty.server.Server;

/** The peer route alone on a real Jetty: at the root, under /lab, and as a redirect under /moved. */
public final class PeerServer implements AutoCloseable {
    private final Server jetty = new Server(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));

    public PeerServer(Identity identity, PeerHandler handler) throws Exception {
        this(identity, new ConnectionLimits(Duration.ofSeconds(30), Duration.ofSeconds(30), 8), handler);
    }

    PeerServer(Identity identity, ConnectionLimits limits, PeerHandler handler) throws Exception {
        ServletContextHandler context = new ServletContextHandler();
        JettyWebSocketServletContainerInitializer.configure(context, null);
        context.addServlet(new PeerServlet(new IncomingConnections(identity, handler, limits)), PeerServlet.ROUTE);
        context.addServlet(
                new PeerServlet(new IncomingConnections(identity, handler, limits)), "/lab" + PeerServlet.ROUTE);
        context.addServlet(new Redirect(), "/moved/*");
        jetty.setHandler(context);
        jetty.start();
    }

    public URI url() {
        return jetty.getURI();
    }

    @Override
    public void close() throws Exception {
        jetty.stop();
    }

    private static final class Redirect extends HttpServlet {
        private static final long serialVersionUID = 1L;

        @Override
        protected void doGet(HttpServletRequest request, HttpServletResponse response) throws IOException {
            response.sendRedirect(PeerServlet.ROUTE);
        }
    }
}
