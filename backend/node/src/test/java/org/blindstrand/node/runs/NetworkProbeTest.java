package org.blindstrand.node.runs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.ByteChannel;
import org.blindstrand.node.messages.Measurement;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The responder's measurement, on a simulated network with a clock of its own. */
class NetworkProbeTest {
    /** It has TCP's slow start: a window of 10 segments that doubles with each round trip. */
    private static final class SimulatedNetwork implements ByteChannel {
        private final double bytesANano;
        private final long roundTrip;
        private double window = 14_600;
        private long stall;
        long now;
        long bytes;

        SimulatedNetwork(int megabits, double roundTripMs, int stallMs) {
            bytesANano = megabits / 8e3;
            roundTrip = (long) (roundTripMs * 1e6);
            stall = stallMs * 1_000_000L;
        }

        @Override
        public int write(ByteBuffer request) {
            int length = request.remaining();
            double left = length == Integer.BYTES ? 65_536.0 * request.getInt() : -1;
            request.position(request.limit());
            now += left >= 0 ? roundTrip : 0;
            if (left > 0) {
                now += stall;
                stall = 0;
            }
            for (; left > window && window < bytesANano * roundTrip; window *= 2) {
                left -= window;
                now += roundTrip;
            }
            now += (long) (Math.max(0, left) / bytesANano);
            return length;
        }

        @Override
        public int read(ByteBuffer into) {
            int length = into.remaining();
            into.position(into.limit());
            bytes += length;
            return length;
        }

        @Override
        public boolean isOpen() {
            return true;
        }

        @Override
        public void close() {}
    }

    @ParameterizedTest
    @CsvSource({
        "10000, 0.1, 0, 9000, 0.5",
        "10000, 0.1, 100, 9000, 0.6",
        "1000, 2, 0, 900, 1.1",
        "1000, 30, 0, 800, 1.6",
        "100, 1, 0, 90, 0.35",
        "100, 30, 0, 90, 1",
        "100, 150, 0, 70, 4",
        "1, 30, 0, 1, 1"
    })
    void itFindsTheRateQuicklyAndNeverOverstatesIt(
            int megabits, double roundTripMs, int stallMs, int least, double mostSeconds) throws IOException {
        var network = new SimulatedNetwork(megabits, roundTripMs, stallMs);

        Measurement found = NetworkProbe.measure(network, () -> network.now);

        assertThat(found.megabits()).isBetween(least, megabits);
        assertThat(found.roundTripMs()).isEqualTo(Math.round(roundTripMs));
        assertThat(network.now / 1e9).isLessThan(mostSeconds);
        assertThat(network.bytes).isLessThanOrEqualTo((least > 400 ? 512 : 24) << 20);
    }
}
