package org.blindstrand.node.messages;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import org.blindstrand.node.web.Json;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("security")
class MemberReportTest {
    private static final String SOUND = """
            {"records":[{"id":"000000000000000a","name":"one","metadata":{"source":"cheese"}},\
            {"id":"000000000000000b","name":"","metadata":{}}],\
            "ownLinks":[{"first":0,"second":1,"value":2.0}],\
            "partnerLinks":[{"record":1,"end":"00000000-0000-0000-0000-000000000001",\
            "to":"00000000-0000-0000-0000-000000000002","value":3.0}]}""";

    @Test
    void itsJsonAndItsIdsAreAsTheManualGivesThem() throws IOException {
        UUID end = MemberReport.endOf(new UUID(0, 1), "000000000000000a");

        assertThat(Json.MAPPER.writeValueAsString(read(SOUND, MemberReport.class)))
                .isEqualTo(SOUND);
        assertThat(end).hasToString("4bb0177a-bda0-e1d8-b55c-a5e18525d267");
        assertThat(MemberReport.addressOf("f".repeat(64), end)).hasToString("9a796c5a-4e71-c9c1-2e84-be05a22d4e8e");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            000000000000000b | 000000000000000a
            000000000000000b | =HYPERLINK(1234)
            "second":1       | "second":2
            "record":1       | "record":-1
            2.0              | 1e999
            3.0              | 1e999
            "source"         | "two\\nlines"
            "cheese"         | null
            "end"            | "other"
            """)
    void aMalformedReportIsRefused(String sound, String broken) {
        assertThatThrownBy(() -> read(SOUND.replace(sound, broken), MemberReport.class))
                .isInstanceOf(RefusedException.class);
    }

    @Test
    void anotherLabsTextIsCutAndStaysOnOneLine() throws IOException {
        String text = "a\\n\\u202e" + "x".repeat(5000);
        MemberReport.Entry entry = read(SOUND.replace("one", text).replace("cheese", text), MemberReport.class)
                .records()
                .getFirst();

        assertThat(List.of(entry.name(), entry.metadata().get("source")))
                .allSatisfy(kept -> assertThat(kept).startsWith("a  x").hasSizeLessThanOrEqualTo(200));
        assertThatThrownBy(() -> read("{\"names\":{\"a\":\"=1+1\"}}", MemberReport.Names.class))
                .isInstanceOf(RefusedException.class);
    }

    @Test
    void anObserverCannotCountTheRecords() {
        assertThat(IntStream.of(0, 1000, 2000, 2400).map(count -> LongMessage.of(withRecords(count)).length))
                .containsExactly(64 << 10, 64 << 10, 128 << 10, 128 << 10);
    }

    @Test
    void aSizeBeyondTheLimitIsRefusedBeforeAnythingIsRead() {
        assertThatThrownBy(() ->
                        LongMessage.read(new RecordedPeer(new byte[0]), LongMessage.MOST_BYTES + 1, MemberReport.class))
                .isInstanceOf(RefusedException.class);
        assertThatThrownBy(() -> new Request.Report("0".repeat(64), -1, false))
                .isInstanceOf(IllegalArgumentException.class);
        assertThatThrownBy(() -> new Request.Report("text", 1, false)).isInstanceOf(IllegalArgumentException.class);
    }

    private static MemberReport withRecords(int count) {
        return new MemberReport(
                IntStream.range(0, count)
                        .mapToObj(record -> new MemberReport.Entry("%016x".formatted(record), "", Map.of()))
                        .toList(),
                List.of(),
                List.of());
    }

    private static <T> T read(String json, Class<T> type) throws IOException {
        byte[] bytes = json.getBytes(UTF_8);
        return LongMessage.read(new RecordedPeer(bytes), bytes.length, type);
    }
}
