package org.blindstrand.node.messages;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("security")
class HoldingsTest {
    @ParameterizedTest
    @ValueSource(ints = {0, 1000, 1001})
    void anyNumberArrives(int count) throws IOException {
        var peer = new RecordedPeer(new byte[0]);
        List<Holdings.Holding> sent = Stream.generate(() -> new Holdings.Holding(UUID.randomUUID(), true, 1, "a", "b"))
                .limit(count)
                .toList();
        Holdings.send(peer, sent);

        assertThat(Holdings.receive(peer.otherEnd()))
                .hasSize(count)
                .allSatisfy((_, holding) -> assertThat(holding.succeeded()).isTrue());
    }

    @Test
    void aPartnerCannotSendNumbersThatOverflowOrTextsThatFillTheHeap() {
        var id = UUID.randomUUID();
        String tooLong = "0".repeat(33);
        List<Runnable> makers = List.of(
                () -> new Holdings.Holding(id, true, -1, "", ""),
                () -> new Holdings.Holding(id, true, Long.MAX_VALUE, "", ""),
                () -> new Holdings.Holding(id, true, 1, tooLong, ""),
                () -> new Holdings.Holding(id, true, 1, "", tooLong));

        assertThat(makers)
                .allSatisfy(maker -> assertThatThrownBy(maker::run).isInstanceOf(IllegalArgumentException.class));
    }
}
