package org.blindstrand.node.link;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.EOFException;
import java.io.IOException;
import java.net.SocketTimeoutException;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.security.KeyStore;
import java.security.cert.X509Certificate;
import java.util.Arrays;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLEngine;
import javax.net.ssl.SSLException;
import javax.net.ssl.TrustManagerFactory;
import javax.net.ssl.X509KeyManager;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LinkSecurityTest extends LinkFixture {
    @Test
    void eachSideLearnsTheOthersKey() throws Exception {
        assertThat(dial(listen(PATIENT)).peer()).isEqualTo(proposer.fingerprint());
        assertThat(accepted.take().peer()).isEqualTo(responder.fingerprint());
    }

    @Test
    void refusesAnotherKeyThanThePinnedOne() throws Exception {
        URI url = listen(PATIENT);
        assertThatThrownBy(() -> dialer(PATIENT).dial(url, responder.fingerprint()))
                .isInstanceOf(WrongKeyException.class);
        assertThat(accepted).isEmpty();
    }

    @Test
    void refusesACallerWithoutACertificate() throws Exception {
        Carrier carrier = dialer(PATIENT).open(listen(PATIENT));
        SSLEngine anonymous = stockClient(stockContext(null), "TLSv1.3");
        assertThatThrownBy(() -> readToEnd(TlsConnection.handshake(anonymous, carrier, LONG)))
                .isInstanceOf(SSLException.class)
                .hasMessageContaining("certificate_required");
        assertThat(accepted).isEmpty();
    }

    @Test
    void refusesOlderTls() throws Exception {
        Carrier carrier = dialer(PATIENT).open(listen(PATIENT));
        SSLEngine old = stockClient(stockContext(responder), "TLSv1.2");
        assertThatThrownBy(() -> TlsConnection.handshake(old, carrier, LONG)).hasMessageContaining("protocol_version");
    }

    @Test
    void neverResumesASession() throws Exception {
        URI url = listen(PATIENT, connection -> connection.write(ByteBuffer.allocate(1)));
        SSLContext remembering = stockContext(responder);
        long[] created = new long[2];
        for (int i = 0; i < created.length; i++) {
            SSLEngine engine = stockClient(remembering, "TLSv1.3");
            assertThat(readToEnd(TlsConnection.handshake(engine, dialer(PATIENT).open(url), LONG)))
                    .hasSize(1);
            created[i] = engine.getSession().getCreationTime(); // A resumed session keeps its creation time.
        }
        assertThat(created[1]).isGreaterThan(created[0]);
    }

    @Test
    void theCarrierSeesNeitherDataNorKeys() throws Exception {
        String secret = "GATTACAGATTACA";
        byte[] data = secret.repeat(5000).getBytes(ISO_8859_1);
        Wiretap tap = new Wiretap(dialer(PATIENT).open(listen(PATIENT)));
        PeerConnection dialled = secure(tap);
        PeerConnection served = accepted.take();

        dialled.write(ByteBuffer.wrap(data));
        served.write(ByteBuffer.wrap(Channels.newInputStream(served).readNBytes(data.length)));
        served.close();

        assertThat(readToEnd(dialled)).isEqualTo(data);
        assertThat(tap.seen())
                .hasSizeGreaterThan(2 * data.length)
                .doesNotContain(secret, publicKey(proposer), publicKey(responder));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 3, 4, 5, 20_000, 99_999})
    void aChangedByteIsAnErrorAndIsNeverDelivered(int offset) throws Exception {
        byte[] data = noise(100_000);
        Wiretap tap = new Wiretap(
                dialer(PATIENT).open(listen(PATIENT, connection -> connection.write(ByteBuffer.wrap(data)))));
        PeerConnection dialled = secure(tap);
        tap.flipIncomingByteAfter(offset);

        ByteBuffer received = ByteBuffer.allocate(data.length);
        assertThatThrownBy(() -> {
                    while (dialled.read(received) > 0) {
                        assertThat(Arrays.copyOf(received.array(), received.position()))
                                .isEqualTo(Arrays.copyOf(data, received.position()));
                    }
                })
                .isInstanceOf(SSLException.class);
        assertThat(dialled.isOpen()).isFalse();
    }

    @Test
    void aCarrierThatEndsPolitelyCannotForgeTheEndOfTheStream() throws Exception {
        Carrier carrier = dialer(PATIENT).open(listen(PATIENT));
        secure(carrier).write(ByteBuffer.allocate(10));
        carrier.finish(ByteBuffer.allocate(0));
        assertThatThrownBy(() -> readToEnd(accepted.take())).isInstanceOf(EOFException.class);
    }

    @Test
    void aSilentCallerIsDropped() throws Exception {
        Carrier carrier = dialer(PATIENT).open(listen(new ConnectionLimits(SHORT, LONG.multipliedBy(2), 1)));
        assertThatThrownBy(() -> carrier.readFully(ByteBuffer.allocate(1000)))
                .isInstanceOf(IOException.class)
                .isNotInstanceOf(SocketTimeoutException.class);
    }

    private static SSLContext stockContext(Identity own) throws Exception {
        KeyStore trusted = KeyStore.getInstance("PKCS12");
        trusted.load(null, null);
        trusted.setCertificateEntry("proposer", certificate(proposer));
        TrustManagerFactory trust = TrustManagerFactory.getInstance("PKIX");
        trust.init(trusted);
        SSLContext context = SSLContext.getInstance("TLS");
        context.init(own == null ? null : own.keyManagers(), trust.getTrustManagers(), null);
        return context;
    }

    private static SSLEngine stockClient(SSLContext context, String protocol) {
        SSLEngine engine = context.createSSLEngine("localhost", 443); // Only the key of the session cache.
        engine.setUseClientMode(true);
        engine.setEnabledProtocols(new String[] {protocol});
        return engine;
    }

    private static X509Certificate certificate(Identity identity) {
        return ((X509KeyManager) identity.keyManagers()[0]).getCertificateChain("node")[0];
    }

    private static String publicKey(Identity identity) {
        return new String(certificate(identity).getPublicKey().getEncoded(), ISO_8859_1);
    }
}
