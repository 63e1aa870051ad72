package org.blindstrand.node.messages;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("security")
class LegendTest {
    @Test
    void anObserverCannotCountTheLinkedRecords() throws IOException {
        assertThat(sent(linked(0), 2500)).hasSameSizeAs(sent(linked(500), 2500));
    }

    @Test
    void itArrivesAsItWasSent() throws IOException {
        assertThat(Legend.receive(new RecordedPeer(sent(linked(2500), 2500)), 2500))
                .isEqualTo(linked(2500));
    }

    @Test
    void anIndexOutsideTheComparisonOrGivenTwiceIsRefused() throws IOException {
        Legend.Entry first = Legend.Entry.ofWithdrawn(0);
        for (Legend legend : List.of(
                linked(4), new Legend(List.of(first, first)), new Legend(List.of(Legend.Entry.ofWithdrawn(-1))))) {
            var peer = new RecordedPeer(sent(legend, 4));
            assertThatThrownBy(() -> Legend.receive(peer, 3)).isInstanceOf(RefusedException.class);
        }
    }

    @Test
    void aPseudonymIsSixteenHexDigits() {
        for (String other : List.of("abc", "=HYPERLINK(1234)")) {
            assertThatThrownBy(() -> new Legend.Entry(0, false, other, ""))
                    .isInstanceOf(IllegalArgumentException.class);
        }
    }

    private static Legend linked(int records) {
        return Legend.of(Collections.nCopies(records, "isolate"), Collections.nCopies(records, 7L));
    }

    private static byte[] sent(Legend legend, int records) throws IOException {
        var peer = new RecordedPeer(new byte[0]);
        legend.send(peer, records);
        ByteBuffer bytes = ByteBuffer.allocate(1 << 20);
        peer.otherEnd().read(bytes);
        return Arrays.copyOf(bytes.array(), bytes.position());
    }
}
