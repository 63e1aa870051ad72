package org.blindstrand.node;

import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.concurrent.ThreadLocalRandom;

/** For servers that bind a port some time after it was chosen. Outgoing connections get ports from 32768 up, so none takes these. */
public final class FreePorts {
    private FreePorts() {}

    /** The first of three free ports in a row. */
    public static int three() throws IOException {
        while (true) {
            int port = ThreadLocalRandom.current().nextInt(10_000, 32_000);
            try (var _ = listen(port);
                    var _ = listen(port + 1);
                    var _ = listen(port + 2)) {
                return port;
            } catch (BindException _) {
                // One is taken, so try others.
            }
        }
    }

    private static ServerSocket listen(int port) throws IOException {
        return new ServerSocket(port, 1, InetAddress.ofLiteral("127.0.0.1"));
    }
}
