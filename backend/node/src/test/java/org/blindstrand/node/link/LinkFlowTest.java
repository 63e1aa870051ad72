package org.blindstrand.node.link;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import java.io.EOFException;
import java.io.IOException;
import java.net.SocketTimeoutException;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.ClosedChannelException;
import java.time.Duration;
import java.util.Random;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The two ends of a WebSocket differ, so most of this runs once for each. */
@Tag("slow")
class LinkFlowTest extends LinkFixture {
    enum End {
        DIALLED,
        SERVED
    }

    private PeerConnection near;
    private PeerConnection far;

    @ParameterizedTest
    @EnumSource
    void deliversEverythingWrittenBeforeACloseInAnySlices(End end) throws Exception {
        connect(end, PATIENT);
        byte[] data = noise(6_000_000);
        far.write(ByteBuffer.allocate(500_000)); // Never read: it must not turn the close into a reset.
        Future<?> writing = inBackground(() -> {
            Random random = new Random(1);
            for (int sent = 0; sent < data.length; ) {
                sent += near.write(ByteBuffer.wrap(data, sent, slice(random, data.length - sent)));
            }
            near.close();
            return null;
        });

        ByteBuffer received = ByteBuffer.allocate(data.length);
        Random random = new Random(2);
        while (received.position() < data.length) {
            received.limit(received.position() + slice(random, data.length - received.position()));
            assertThat(far.read(received)).isPositive();
        }
        writing.get();
        assertThat(received.flip().mismatch(ByteBuffer.wrap(data))).isEqualTo(-1);
        assertThat(far.read(ByteBuffer.allocate(1))).isEqualTo(-1);
    }

    @ParameterizedTest
    @EnumSource
    void aReaderThatPausesHoldsTheWriterBack(End end) throws Exception {
        connect(end, PATIENT);
        AtomicLong written = new AtomicLong();
        var _ = flood(written);
        long held = awaitStandstill(written);
        assertThat(held).isLessThan(64 << 20);

        Channels.newInputStream(far).skipNBytes(held);
        await().until(() -> written.get() > held);
    }

    @ParameterizedTest
    @EnumSource
    void closeUnblocksBothDirections(End end) throws Exception {
        connect(end, PATIENT);
        AtomicLong written = new AtomicLong();
        Future<?> writing = flood(written);
        Future<?> reading = inBackground(() -> readToEnd(near));
        awaitStandstill(written);

        near.close();

        assertThatThrownBy(() -> writing.get(5, TimeUnit.SECONDS)).hasCauseInstanceOf(ClosedChannelException.class);
        assertThatThrownBy(() -> reading.get(5, TimeUnit.SECONDS)).hasCauseInstanceOf(ClosedChannelException.class);
        assertThatThrownBy(() -> readToEnd(far)).isInstanceOf(EOFException.class);
    }

    @ParameterizedTest
    @EnumSource
    void aReaderThatClosesStopsTheWriter(End end) throws Exception {
        connect(end, PATIENT);
        AtomicLong written = new AtomicLong();
        Future<?> writing = flood(written);
        awaitStandstill(written);
        far.close();
        assertThatThrownBy(() -> writing.get(10, TimeUnit.SECONDS)).hasCauseInstanceOf(IOException.class);
    }

    @ParameterizedTest
    @EnumSource
    void aStalledPeerTimesOut(End end) throws Exception {
        connect(end, new ConnectionLimits(LONG, Duration.ofSeconds(2), 1));
        Future<?> reading = inBackground(() -> readToEnd(near));
        Future<?> writing = flood(new AtomicLong());
        assertThatThrownBy(reading::get).hasCauseInstanceOf(SocketTimeoutException.class);
        assertThatThrownBy(writing::get).hasCauseInstanceOf(SocketTimeoutException.class);
    }

    @Test
    void deliversAMessageThatIsSentAndClosedStraightAfterTheHandshake() throws Exception {
        URI url = listen(PATIENT);
        for (int attempt = 0; attempt < PATIENT.connectionsPerSource(); attempt++) {
            try (PeerConnection hasty = dial(url)) {
                hasty.write(ByteBuffer.wrap(noise(10)));
            }
            assertThat(readToEnd(accepted.take())).isEqualTo(noise(10));
        }
    }

    @Test
    void aWriteTimesOutByItself() throws Exception {
        connect(End.SERVED, new ConnectionLimits(LONG, Duration.ofSeconds(2), 1));
        assertThatThrownBy(flood(new AtomicLong())::get).hasCauseInstanceOf(SocketTimeoutException.class);
    }

    @Test
    void aCutSocketIsAnErrorInBothDirections() throws Exception {
        Carrier carrier = dialer(PATIENT).open(listen(PATIENT));
        secure(carrier);
        near = accepted.take();
        carrier.abort(new IOException("cut"));
        assertThatThrownBy(flood(new AtomicLong())::get).hasCauseInstanceOf(IOException.class);
        assertThatThrownBy(() -> readToEnd(near)).isInstanceOf(EOFException.class);
    }

    private void connect(End end, ConnectionLimits nearLimits) throws Exception {
        boolean dials = end == End.DIALLED;
        PeerConnection dialled =
                dialer(dials ? nearLimits : PATIENT).dial(listen(dials ? PATIENT : nearLimits), proposer.fingerprint());
        near = dials ? dialled : accepted.take();
        far = dials ? accepted.take() : dialled;
    }

    private Future<?> flood(AtomicLong written) {
        return inBackground(() -> {
            ByteBuffer block = ByteBuffer.allocate(256 << 10);
            while (true) {
                written.addAndGet(near.write(block.clear()));
            }
        });
    }

    private static long awaitStandstill(AtomicLong written) {
        AtomicLong last = new AtomicLong();
        await().atMost(LONG).pollInterval(SHORT).until(() -> {
            long now = written.get();
            return last.getAndSet(now) == now && now > 0;
        });
        return last.get();
    }

    /** From one byte to more than a message, each order of magnitude as often. */
    private static int slice(Random random, int most) {
        return Math.min(most, 1 + random.nextInt(1 << random.nextInt(21)));
    }
}
