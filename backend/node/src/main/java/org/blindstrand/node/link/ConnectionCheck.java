package org.blindstrand.node.link;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import org.springframework.beans.factory.BeanFactory;
import org.springframework.util.FileSystemUtils;

/** Dials a node as this one would, and hangs up after the handshake. It shows a key of its own, which nobody knows. */
public record ConnectionCheck(BeanFactory settings) {

    public void dialPartner(URI address, Fingerprint expected) throws IOException {
        dial(address, expected, settings.getBean(AddressPolicy.class));
    }

    /** A node's own address need not be among those that it may dial. */
    public void dialSelf(URI address, Fingerprint expected) throws IOException {
        dial(address, expected, AddressPolicy.DEFAULT);
    }

    private void dial(URI address, Fingerprint expected, AddressPolicy policy) throws IOException {
        Path folder = Files.createTempDirectory("blindstrand");
        try (var dialer = new PeerDialer(
                Identity.loadOrCreate(folder.resolve("stranger.pem")),
                ConnectionLimits.DEFAULT,
                policy,
                settings.getBean(ProxySettings.class))) {
            dialer.dial(address, expected).close();
        } finally {
            FileSystemUtils.deleteRecursively(folder);
        }
    }
}
