package org.blindstrand.node.messages;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("security")
class SharedColumnsTest {
    private static final List<String> TITLES = List.of("date", "Ort \"ü\"", "source");
    private static final int RECORDS = 2100;

    @Test
    void anyValuesArriveAsThePreviewShowsThemAndTakeTheSameBytes() throws IOException {
        var random = new Random(7);
        int[] letters = "a \t\n\"\\ü漢😀\u202E".codePoints().toArray();
        Map<Integer, Map<String, String>> values = new HashMap<>();
        for (int index = 0; index < RECORDS; index++) {
            Map<String, String> row = new HashMap<>();
            for (String title : TITLES) {
                int[] text = random.ints(random.nextInt(1 << random.nextInt(10)), 0, letters.length)
                        .map(letter -> letters[letter])
                        .toArray();
                row.put(title, new String(text, 0, text.length));
            }
            values.put(index, SharedColumns.fitted(TITLES, row));
        }
        var columns = SharedColumns.of(TITLES, values);

        SharedColumns received = SharedColumns.receive(new RecordedPeer(sent(columns)), RECORDS, _ -> true);

        assertThat(received).isEqualTo(columns);
        values.forEach((index, row) -> assertThat(received.valuesOf(index)).isEqualTo(row));
        assertThat(sent(columns)).hasSameSizeAs(sent(SharedColumns.of(List.of("a", "b", "c"), Map.of())));
    }

    @Test
    void onlyTheLongestValueIsCut() {
        Map<String, String> fitted =
                SharedColumns.fitted(TITLES, Map.of("Date", "2021-03-04", "source", "x".repeat(900), "age", "34"));

        assertThat(fitted).isEqualTo(Map.of("date", "2021-03-04", "source", "x".repeat(208) + "…"));
    }

    @Test
    void whatAPartnerSendsStaysPrintableText() throws IOException {
        byte[] bytes = sent(row("\u001b[2J\t\u202E<b>\t=1+1"));

        assertThat(SharedColumns.receive(new RecordedPeer(bytes), RECORDS, _ -> true)
                        .valuesOf(0)
                        .values())
                .containsExactly("[2J", "<b>", "=1+1");
    }

    @Test
    void valuesOfAnUnlinkedRecordAndMalformedRowsAreRefused() throws IOException {
        byte[] unlinked = sent(row("a\tb\tc"));
        assertThat(new String(unlinked, UTF_8)).contains("a\tb\tc");
        assertThatThrownBy(() -> SharedColumns.receive(new RecordedPeer(unlinked), RECORDS, index -> index != 0))
                .isInstanceOf(RefusedException.class);

        for (SharedColumns bad : List.of(
                row("a\tb"),
                SharedColumns.of(List.of("two\nlines"), Map.of()),
                SharedColumns.of(Collections.nCopies(13, "x"), Map.of()))) {
            byte[] bytes = sent(bad);
            assertThatThrownBy(() -> SharedColumns.receive(new RecordedPeer(bytes), RECORDS, _ -> true))
                    .isInstanceOf(RefusedException.class);
        }
    }

    @Test
    void aPartnerCannotFillTheHeap() throws IOException {
        int records = 81_000;
        String value = "x".repeat(198);
        var rows = new TreeMap<Integer, String>();
        var values = new HashMap<Integer, Map<String, String>>();
        IntStream.range(0, records).forEach(index -> {
            rows.put(index, "\t\t" + value);
            values.put(index, Map.of("source", value));
        });
        var peer = new RecordedPeer(new byte[0]);
        new SharedColumns(TITLES, rows).send(peer, records);

        assertThatThrownBy(() -> SharedColumns.receive(peer.otherEnd(), records, _ -> true))
                .isInstanceOf(RefusedException.class);
        assertThat(SharedColumns.of(TITLES, values).rows().size()).isEqualTo(80_000);
    }

    private static SharedColumns row(String text) {
        return new SharedColumns(TITLES, new TreeMap<>(Map.of(0, text)));
    }

    private static byte[] sent(SharedColumns columns) throws IOException {
        var peer = new RecordedPeer(new byte[0]);
        columns.send(peer, RECORDS);
        ByteBuffer bytes = ByteBuffer.allocate(2 << 20);
        peer.otherEnd().read(bytes);
        return Arrays.copyOf(bytes.array(), bytes.position());
    }
}
