package org.blindstrand.node.link;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.util.Base64;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProxyTest extends LinkFixture {
    private static final URI NODE = URI.create("http://node.example.org:81");

    private final List<String> requests = new CopyOnWriteArrayList<>();

    @Test
    void tunnelsWithItsPasswordThoughTheProxyIsNotOnTheAllowList() throws Exception {
        PeerDialer dialer = dialerThroughProxy(listen(PATIENT), "*.example.org");

        assertThat(dialer.dial(NODE, proposer.fingerprint()).peer()).isEqualTo(proposer.fingerprint());
        assertThat(requests)
                .singleElement()
                .asString()
                .startsWith("CONNECT node.example.org:81 ")
                .contains(
                        "Proxy-Authorization: Basic " + Base64.getEncoder().encodeToString("lab:p@ss".getBytes(UTF_8)));
    }

    @Test
    void theAllowListHoldsBehindAProxy() throws Exception {
        PeerDialer dialer = dialerThroughProxy(listen(PATIENT), "other.example.org");

        assertThatThrownBy(() -> dialer.dial(NODE, proposer.fingerprint())).isInstanceOf(AddressRefusedException.class);
        assertThat(requests).isEmpty();
    }

    /** On the policy alone. Nothing is connected to. */
    @ParameterizedTest
    @ValueSource(strings = {"169.254.0.1", "0xa9fe0001", "0251.0376.0.1", "[fe80::1]"})
    void aProxyIsNeverAskedForALinkLocalAddress(String host) {
        assertThatThrownBy(() -> AddressPolicy.DEFAULT.checkUnresolved(host))
                .isInstanceOf(AddressRefusedException.class);
    }

    @ParameterizedTest
    @CsvSource({
        "a.example.org,true",
        "example.net,false",
        "A.Example.net,false",
        "notexample.net,true",
        "192.0.2.7,false",
        "198.51.100.7,true",
        "localhost,false",
        "[::1],false"
    })
    void exceptionsFollowTheUsualRules(String host, boolean carried) {
        assertThat(new ProxySettings("proxy.example.org:3128", "", List.of(" .example.net", "192.0.2.0/24"))
                        .carries("http", host))
                .isEqualTo(carried);
    }

    @ParameterizedTest
    @CsvSource({",https,true", ",wss,true", ",http,false", ",ws,false", "other:3128,http,true", "'',https,false"})
    void theVariableForHttpsCarriesOnlyHttpsAndTheSettingOverridesIt(String setting, String scheme, boolean carried) {
        assertThat(new ProxySettings(setting, "proxy.example.org:3128", List.of()).carries(scheme, "lab-b"))
                .isEqualTo(carried);
    }

    /** The proxy leads every name to the test's own server. */
    private PeerDialer dialerThroughProxy(URI server, String allowed) throws IOException {
        var proxy = closedAfterwards(new ServerSocket(0, 1, InetAddress.ofLiteral("127.0.0.1")));
        var _ = inBackground(() -> {
            try (Socket caller = proxy.accept();
                    Socket node = new Socket(server.getHost(), server.getPort())) {
                var request = new StringBuilder();
                while (request.indexOf("\r\n\r\n") < 0) {
                    request.append((char) caller.getInputStream().read());
                }
                requests.add(request.toString());
                caller.getOutputStream().write("HTTP/1.1 200 OK\r\n\r\n".getBytes(US_ASCII));
                var _ = inBackground(() -> caller.getInputStream().transferTo(node.getOutputStream()));
                return node.getInputStream().transferTo(caller.getOutputStream());
            }
        });
        var settings = new ProxySettings("http://lab:p%40ss@127.0.0.1:" + proxy.getLocalPort(), "", List.of());
        return closedAfterwards(new PeerDialer(responder, PATIENT, new AddressPolicy(List.of(allowed)), settings));
    }
}
