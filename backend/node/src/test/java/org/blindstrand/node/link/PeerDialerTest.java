package org.blindstrand.node.link;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import java.net.ConnectException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.ByteBuffer;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PeerDialerTest extends LinkFixture {
    @ParameterizedTest
    @CsvSource({
        "http://localhost:81, ws://localhost:81/peer/v1",
        "HTTPS://localhost/, wss://localhost/peer/v1",
        "https://[::1]:8/a%20b/c/, wss://[::1]:8/a%20b/c/peer/v1"
    })
    void findsThePeerRoute(URI base, URI route) throws Exception {
        assertThat(Outbound.socketAddress(base, PeerServlet.ROUTE)).isEqualTo(route);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "ftp://localhost",
                "ws://localhost",
                "localhost:80",
                "/lab",
                "http:///lab",
                "http://localhost:65536",
                "http://user@localhost",
                "http://localhost/other?",
                "http://localhost/other#"
            })
    void refusesOtherAddresses(URI base) {
        assertThatThrownBy(() -> Outbound.socketAddress(base, PeerServlet.ROUTE))
                .hasMessageContaining("http(s)://host");
    }

    @Test
    void obeysTheAddressPolicy() throws Exception {
        URI ownServer = listen(PATIENT);
        try (var dialer = new PeerDialer(
                responder, PATIENT, new AddressPolicy(List.of("node.example.org")), ProxySettings.NONE)) {
            assertThatThrownBy(() -> dialer.dial(ownServer, proposer.fingerprint()))
                    .isInstanceOf(AddressRefusedException.class);
        }
        assertThat(accepted).isEmpty();
    }

    @Test
    void reachesANodeUnderAPathPrefix() throws Exception {
        assertThat(dial(listen(PATIENT).resolve("/lab")).peer()).isEqualTo(proposer.fingerprint());
    }

    @Test
    void followsNoRedirect() throws Exception {
        URI moved = listen(PATIENT).resolve("/moved");
        assertThatThrownBy(() -> dial(moved)).hasMessageContaining("status 302");
    }

    @Test
    void givesUpOnAServerThatNeverAnswers() throws Exception {
        try (ServerSocket mute = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            URI url =
                    new URI("http", null, mute.getInetAddress().getHostAddress(), mute.getLocalPort(), "", null, null);
            assertThatThrownBy(
                            () -> dialer(new ConnectionLimits(SHORT, LONG, 1)).dial(url, proposer.fingerprint()))
                    .isInstanceOf(ConnectException.class);
        }
    }

    @Test
    void aFullNodeTurnsCallersAwayUntilAPlaceIsFree() throws Exception {
        URI url = listen(new ConnectionLimits(LONG, LONG, 1), connection -> connection.read(ByteBuffer.allocate(1)));
        PeerConnection first = dial(url);
        assertThatThrownBy(() -> dial(url)).hasMessageContaining("status 503");
        first.close();
        await().ignoreExceptions().until(() -> dial(url).isOpen());
    }
}
