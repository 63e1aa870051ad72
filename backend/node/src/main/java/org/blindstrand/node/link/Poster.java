package org.blindstrand.node.link;

import java.io.IOException;
import java.net.URI;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Makes HTTP requests to addresses that users have chosen, under the same policy as calls to other nodes. */
public final class Poster implements AutoCloseable {
    private final AddressPolicy policy;
    private final Outbound outbound;

    public record Reply(int status, @Nullable String retryAfter) {}

    Poster(ConnectionLimits limits, AddressPolicy policy, ProxySettings proxy) {
        this.policy = policy;
        this.outbound = new Outbound(limits, policy, proxy);
    }

    /** Refuses what can be judged without looking the name up. Each post checks where the name leads. */
    public void requireAllowed(URI url) throws AddressRefusedException {
        if (AddressPolicy.literal(url.getHost()).isPresent()) {
            policy.checkUnresolved(url.getHost());
        }
    }

    /** No message of an exception holds more of the address than its host. */
    public Reply post(URI url, Map<String, String> headers, byte[] json) throws IOException {
        return outbound.post(url, headers, json);
    }

    /** Returns the body of a short reply, whatever its status. */
    public byte[] get(URI url) throws IOException {
        return outbound.get(url);
    }

    @Override
    public void close() {
        outbound.close();
    }
}
