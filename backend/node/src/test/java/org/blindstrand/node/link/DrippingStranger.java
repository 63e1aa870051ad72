package org.blindstrand.node.link;

import java.io.IOException;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.time.Duration;

/** A caller without a secret, whose request never ends. */
public final class DrippingStranger {
    private DrippingStranger() {}

    /** Returns how long the node put up with it. */
    public static Duration call(URI node, Fingerprint key, Path ownKey) throws IOException, InterruptedException {
        try (var dialer = new PeerDialer(
                        Identity.loadOrCreate(ownKey),
                        ConnectionLimits.DEFAULT,
                        AddressPolicy.DEFAULT,
                        ProxySettings.NONE);
                PeerConnection connection = dialer.dial(node, key)) {
            long start = System.nanoTime();
            connection.write(ByteBuffer.allocate(8)
                    .putShort((short) 1)
                    .putShort((short) 1)
                    .putInt(100_000)
                    .flip());
            try {
                while (true) {
                    connection.write(ByteBuffer.wrap(new byte[] {' '}));
                    Thread.sleep(200);
                }
            } catch (IOException _) {
                return Duration.ofNanos(System.nanoTime() - start);
            }
        }
    }
}
