package org.blindstrand.node.link;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class PosterTest {
    @Test
    void aRequestGoesOnlyWhereTheAddressPolicyAllows() throws IOException {
        var received = new AtomicInteger();
        HttpServer server =
                HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0, "/", exchange -> {
                    received.incrementAndGet();
                    exchange.sendResponseHeaders(200, -1);
                    exchange.close();
                });
        server.start();
        try (var strict = new Poster(
                        ConnectionLimits.DEFAULT, new AddressPolicy(List.of("hooks.example.org")), ProxySettings.NONE);
                var open = new Poster(ConnectionLimits.DEFAULT, AddressPolicy.DEFAULT, ProxySettings.NONE)) {
            URI byName = URI.create("http://localhost:" + server.getAddress().getPort());
            URI byNumber = URI.create("http://127.0.0.1:" + server.getAddress().getPort());

            assertThatThrownBy(() -> strict.requireAllowed(byNumber)).isInstanceOf(AddressRefusedException.class);
            assertThatThrownBy(() -> strict.post(byName, Map.of(), new byte[2]))
                    .isInstanceOf(AddressRefusedException.class);
            assertThatThrownBy(() -> strict.get(byName)).isInstanceOf(AddressRefusedException.class);
            assertThat(received).hasValue(0);
            assertThat(open.get(byNumber)).isEmpty();
            assertThat(open.post(byNumber, Map.of(), new byte[2]).status()).isEqualTo(200);
        } finally {
            server.stop(0);
        }
    }
}
