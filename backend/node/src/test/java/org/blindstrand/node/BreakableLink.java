package org.blindstrand.node;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import org.blindstrand.node.messages.Invitation;
import tools.jackson.databind.JsonNode;

/** A TCP proxy on loopback in front of one node, which a test can cut or take down. */
final class BreakableLink implements AutoCloseable {
    private static final InetAddress LOOPBACK = InetAddress.ofLiteral("127.0.0.1");

    final AtomicInteger connections = new AtomicInteger();
    final AtomicInteger cuts = new AtomicInteger();

    /** The most that the node has sent on one connection. */
    final AtomicLong mostBytes = new AtomicLong();

    private final ServerSocket listener = new ServerSocket(0, 50, LOOPBACK);
    private volatile long allowance = Long.MAX_VALUE;
    private volatile boolean failsAtCut;

    BreakableLink(TestNode node) throws IOException {
        Thread.ofVirtual().start(() -> {
            try {
                while (true) {
                    Socket caller = listener.accept();
                    connections.incrementAndGet();
                    Thread.ofVirtual().start(() -> serve(caller, node.url.getPort()));
                }
            } catch (IOException _) {
                // Closed.
            }
        });
    }

    /** The comparison's invitation, leading through this link. */
    String invitation(JsonNode proposed) throws IOException {
        Invitation real = Invitation.parse(TestNode.invitation(proposed));
        URI address = URI.create("http://127.0.0.1:" + listener.getLocalPort());
        return new Invitation(
                        address,
                        real.comparisonId(),
                        real.proposer(),
                        real.secret(),
                        real.offerHash(),
                        real.expiresAt())
                .reveal();
    }

    void cutEachConnectionAfter(long bytes) {
        allowance = bytes;
    }

    /** Once a connection has carried so much, nothing passes until the link is mended. */
    void goDownAfter(long bytes) {
        failsAtCut = true;
        allowance = bytes;
    }

    void mend() {
        failsAtCut = false;
        allowance = Long.MAX_VALUE;
    }

    private void serve(Socket caller, int port) {
        try (caller;
                Socket node = new Socket(LOOPBACK, port)) {
            caller.setTcpNoDelay(true);
            node.setTcpNoDelay(true);
            Thread.ofVirtual().start(() -> {
                try (node) {
                    caller.getInputStream().transferTo(node.getOutputStream());
                } catch (IOException _) {
                    // Either end has gone.
                }
            });
            relay(node.getInputStream(), caller.getOutputStream());
        } catch (IOException _) {
            // Closing both sockets passes the cut on.
        }
    }

    private void relay(InputStream from, OutputStream to) throws IOException {
        byte[] piece = new byte[64 << 10];
        long passed = 0;
        for (int count = from.read(piece); count >= 0; count = from.read(piece)) {
            passed += count;
            if (passed > allowance) {
                if (failsAtCut) {
                    allowance = 0;
                }
                cuts.incrementAndGet();
                return;
            }
            mostBytes.accumulateAndGet(passed, Math::max);
            to.write(piece, 0, count);
        }
    }

    @Override
    public void close() throws IOException {
        listener.close();
    }
}
