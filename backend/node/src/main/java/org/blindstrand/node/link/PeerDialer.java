package org.blindstrand.node.link;

import java.io.IOException;
import java.net.URI;
import org.blindstrand.engine.Plan;

/** Opens connections to other nodes. */
public final class PeerDialer implements AutoCloseable {
    private final Identity identity;
    private final ConnectionLimits limits;
    private final Outbound outbound;

    PeerDialer(Identity identity, ConnectionLimits limits, AddressPolicy policy, ProxySettings proxy) {
        this.identity = identity;
        this.limits = limits;
        this.outbound = new Outbound(limits, policy, proxy);
    }

    /**
     * Connects to the node at an http or https address. That may have a path prefix, as a mailbox at a relay does.
     *
     * @throws AddressRefusedException if the address policy forbids the host
     * @throws WrongKeyException if what answers holds another key than the expected one
     * @throws OldPartnerException if it speaks an earlier version of the protocol
     */
    public PeerConnection dial(URI nodeBaseUrl, Fingerprint expected) throws IOException {
        PeerConnection connection =
                PinnedTls.connect(open(nodeBaseUrl), identity, expected, Plan.PROTOCOL_VERSION, limits.handshake());
        if (connection.version() < Plan.PROTOCOL_VERSION) {
            connection.close();
            throw new OldPartnerException(connection.version());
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
