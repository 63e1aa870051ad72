package org.blindstrand.node.link;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import org.blindstrand.relay.ConnectionCounter;
import org.junit.jupiter.api.Test;

class ConnectionLimitsTest extends LinkFixture {
    private static final ConnectionLimits FOUR = new ConnectionLimits(LONG, LONG, 4);

    @Test
    void oneAddressGetsHalfOfTheConnections() throws Exception {
        URI url = listen(FOUR);
        dial(url);
        dial(url);

        assertThatThrownBy(() -> dial(url)).hasMessageContaining("status 503");
    }

    @Test
    void othersGetTheRestAndAnIpv6NetworkCountsAsOneAddress() {
        var connections = new ConnectionCounter(FOUR.connections(), FOUR.connectionsPerSource());

        assertThat(connections.tryTake(source("2001:db8::1"))).isTrue();
        assertThat(connections.tryTake(source("2001:db8::2"))).isTrue();
        assertThat(connections.tryTake(source("2001:db8::3"))).isFalse();
        assertThat(connections.tryTake(source("2001:db8:1::1"))).isTrue();
        assertThat(connections.tryTake(source("192.0.2.1"))).isTrue();
        assertThat(connections.tryTake(source("192.0.2.2"))).isFalse();
        connections.release(source("2001:db8::1"));
        assertThat(connections.tryTake(source("2001:db8::3"))).isTrue();
    }

    /** Nothing is connected to. */
    private static String source(String literal) {
        return ConnectionCounter.source(new InetSocketAddress(InetAddress.ofLiteral(literal), 1));
    }
}
