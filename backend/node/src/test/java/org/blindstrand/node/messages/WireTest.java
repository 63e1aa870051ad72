package org.blindstrand.node.messages;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** A message that no honest node would send is refused before anything acts on it. */
@Tag("security")
class WireTest {
    @ParameterizedTest
    @CsvSource({
        "0x00020001, 4, protocol-version",
        "0x00010001, -1, protocol-error",
        "0x00010001, 5300000, protocol-error",
        "0x00010001, 4, protocol-error"
    })
    void aFrameOfAnotherVersionOrSizeOrWithoutAMessageIsRefused(int versions, int length, String code) {
        var peer = new RecordedPeer(ByteBuffer.allocate(12)
                .putInt(versions)
                .putInt(length)
                .put("null".getBytes(UTF_8))
                .array());

        assertThatThrownBy(() -> Wire.read(peer, Reply.class)).hasMessage(code);
    }

    @Test
    void aPeerThatHangsUpIsNotWaitedFor() {
        assertThatThrownBy(() -> Wire.read(RecordedPeer.holding(), Reply.class)).isInstanceOf(EOFException.class);
    }

    @Test
    void aRefusalIsNotTakenForAgreement() throws IOException {
        var peer = RecordedPeer.holding(new Reply.Refused(Refusal.INVITATION_USED));

        assertThatThrownBy(() -> Wire.ask(peer, "a request", Reply.Ok.class)).hasMessage("invitation-used");
    }

    @Test
    void aFieldThatALaterReleaseAddsIsIgnored() throws IOException {
        var wish = Map.of("type", "compute", "unit", 3, "later", List.of(1));
        var peer = RecordedPeer.holding(
                Map.of("comparisonId", new UUID(0, 1), "secret", "s", "offerHash", "h", "wish", wish, "later", 1),
                Map.of("type", "agreed", "later", Map.of("type", "refused")));

        assertThat(Wire.read(peer, Request.class).action()).isEqualTo(new Request.Compute(3));
        assertThat(Wire.read(peer, Reply.class)).isEqualTo(new Reply.Ok());
    }

    static Stream<Map<String, Object>> impossibleReplies() {
        return Stream.of(
                offered("two\nlines", List.of(4)),
                offered("A lab", List.of()),
                offered("A lab", List.of(-1)),
                offered("A lab", Collections.nCopies(3, Integer.MAX_VALUE)),
                offered("A lab", Collections.nCopies(500_001, 1)),
                Map.of("type", "parcel", "envelope", "<b>"),
                Map.of("type", "plan-refused", "field", "plan. Send your sequence to us instead"),
                Map.of("type", "too-old", "term", "Send your sequence to us instead"));
    }

    @ParameterizedTest
    @MethodSource("impossibleReplies")
    void aReplyThatNoNodeCouldMeanIsRefused(Map<String, Object> reply) throws IOException {
        var peer = RecordedPeer.holding(offered("A lab", List.of(4)), reply);

        assertThat(Wire.read(peer, Reply.class)).isInstanceOf(Reply.Offered.class);
        assertThatThrownBy(() -> Wire.read(peer, Reply.class)).hasMessage("protocol-error");
    }

    @Test
    void onlyAKnownPeerMaySendTheMostLengths() throws IOException {
        var accept = new Request.Accept("A lab", Collections.nCopies(500_000, 4_411_532), null);
        var request = new Request(new UUID(0, 1), "s", "h", accept);

        assertThatThrownBy(() -> Wire.read(RecordedPeer.holding(request), Request.class))
                .hasMessage("protocol-error");
        assertThat(Wire.readLarge(RecordedPeer.holding(accept), Request.Accept.class)
                        .lengths())
                .hasSize(500_000);
        assertThat(Wire.read(RecordedPeer.holding(offered("A lab", accept.lengths())), Reply.class))
                .isInstanceOf(Reply.Offered.class);
    }

    @Test
    void aPartnerWithManyRecordsCannotFillTheHeapWithNames() throws IOException {
        var sender = RecordedPeer.holding();
        RecordNames.send(sender, Collections.nCopies(100_000, "n".repeat(90)));

        assertThat(RecordNames.receive(sender.otherEnd(), 100_000).getLast()).hasSize(80);
    }

    @Test
    void moreNamesThanRecordsAreRefused() throws IOException {
        var peer = RecordedPeer.holding(new RecordNames(List.of("one", "two")));

        assertThatThrownBy(() -> RecordNames.receive(peer, 1)).hasMessage("protocol-error");
    }

    private static Map<String, Object> offered(String name, List<Integer> lengths) {
        return Map.of(
                "type",
                "offered",
                "offer",
                Map.of("name", name, "terms", "{}", "lengths", lengths),
                "capabilities",
                new Capabilities(List.of("garbling"), List.of(), 1, 1));
    }
}
