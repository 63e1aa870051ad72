package org.blindstrand.node.link;

import java.io.IOException;
import java.net.URI;
import java.util.List;
import org.blindstrand.engine.Suite;

/** Opens connections to other nodes. */
public final class PeerDialer implements AutoCloseable {
    private final Identity identity;
    private final LinkLimits limits;
    private final Outbound outbound;

    PeerDialer(Identity identity, LinkLimits limits, AddressPolicy policy, ProxySettings proxy) {
        this.identity = identity;
        this.limits = limits;
        this.outbound = new Outbound(limits, policy, proxy);
    }

    /**
     * Connects to the node at an http or https address. That may have a path prefix, as a mailbox at a relay does.
     *
     * @throws AddressRefusedException if the address policy forbids the host
     * @throws WrongKeyException if what answers holds another key than the expected one
     */
    public PeerConnection dial(URI nodeBaseUrl, Fingerprint expected) throws IOException {
        return PinnedTls.connect(open(nodeBaseUrl), identity, expected, SuiteNames.ALL, limits.handshake());
    }

    /** The same, in a suite that the two nodes have settled on before. */
    public PeerConnection dial(URI nodeBaseUrl, Fingerprint expected, Suite suite) throws IOException {
        PeerConnection connection =
                PinnedTls.connect(open(nodeBaseUrl), identity, expected, List.of(suite), limits.handshake());
        if (connection.suite() != suite) {
            connection.close();
            throw new IOException("The other node no longer speaks suite " + suite.number());
        }
        return connection;
    }

    Carrier open(URI nodeBaseUrl) throws IOException {
        return outbound.carrier(nodeBaseUrl, PeerServlet.ROUTE);
    }

    @Override
    public void close() {
        outbound.close();
    }
}
