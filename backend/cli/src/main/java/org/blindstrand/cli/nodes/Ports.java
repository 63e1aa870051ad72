package org.blindstrand.cli.nodes;

import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.ServerSocket;
import org.blindstrand.cli.BadInputException;

/** Loopback ports. */
final class Ports {
    static final String HOST = "127.0.0.1";
    static final int MAX = 0xffff;

    private Ports() {}

    /** Port 0 is valid: it lets the system choose a free one. */
    static void requireValid(int port) {
        if (port < 0 || port > MAX) {
            throw new BadInputException("--port must be from 0 to " + MAX + ".");
        }
    }

    /** Reports a port in use at once. A node would notice it only after starting its database. */
    static void requireFree(int port) throws IOException {
        try {
            new ServerSocket(port, 1, InetAddress.ofLiteral(HOST)).close();
        } catch (BindException e) {
            throw new IOException(
                    "Port " + port + " cannot be used (" + e.getMessage() + "). Choose another with --port.", e);
        }
    }
}
