package org.blindstrand.node.messages;

import java.io.IOException;
import java.nio.channels.ByteChannel;
import java.util.ArrayList;
import java.util.List;
import org.blindstrand.node.web.Json;
import org.blindstrand.node.web.PlainText;

/** The names that a lab chooses to share, in as many messages as they need. An empty list means that it shares none. */
public record RecordNames(List<String> names) {
    private static final int PER_MESSAGE = 100;
    private static final int MAX_CODE_POINTS = 200;

    /** Enough for the most code points in UTF-8, with quotes and a comma. */
    private static final int MAX_BYTES_A_NAME = 4 * MAX_CODE_POINTS + 3;

    /** The names of very many records are cut shorter, so that a partner cannot fill the heap with them. */
    private static final int MAX_BYTES_IN_ALL = 8_300_000;

    /** Names that were cut any shorter could not be told apart. */
    private static final int LEAST_BYTES_A_NAME = 83;

    public RecordNames {
        names = names.stream()
                .map(name -> cut(PlainText.printable(name), MAX_CODE_POINTS))
                .toList();
    }

    /** Each message is padded to a public size, or it would tell an observer how many records were linked. */
    public static void send(ByteChannel channel, List<String> names) throws IOException {
        int bytes = bytesAName(names.size());
        for (int from = 0; from == 0 || from < names.size(); from += PER_MESSAGE) {
            List<String> some = names.subList(from, Math.min(names.size(), from + PER_MESSAGE));
            Wire.writePadded(
                    channel,
                    new RecordNames(
                            some.stream().map(name -> fitted(name, bytes)).toList()),
                    bytes * (some.size() + 1));
        }
    }

    /** Returns one name for each record, or none. */
    public static List<String> receive(ByteChannel channel, int records) throws IOException {
        List<String> all = new ArrayList<>();
        do {
            List<String> more = Wire.read(channel, RecordNames.class).names();
            if (more.isEmpty() && all.isEmpty()) {
                break;
            } else if (more.size() != Math.min(PER_MESSAGE, records - all.size())) {
                throw new RefusedException(Refusal.PROTOCOL_ERROR);
            }
            more.forEach(name -> all.add(cut(name, bytesAName(records))));
        } while (all.size() < records);
        return all;
    }

    /** A name as it reaches the partner, in a comparison with so many of this lab's records. */
    public static String asShared(String name, int records) {
        return fitted(name, bytesAName(records));
    }

    private static int bytesAName(int records) {
        return Math.clamp(MAX_BYTES_IN_ALL / Math.max(1, records), LEAST_BYTES_A_NAME, MAX_BYTES_A_NAME);
    }

    /** Shortens the name until its JSON, with a comma, fits into that many bytes. */
    private static String fitted(String name, int bytes) {
        String kept = cut(PlainText.printable(name), MAX_CODE_POINTS);
        while (Json.MAPPER.writeValueAsBytes(kept).length >= bytes) {
            kept = kept.substring(0, kept.offsetByCodePoints(kept.length(), -1));
        }
        return kept;
    }

    private static String cut(String name, int codePoints) {
        int[] kept = name.codePoints().limit(codePoints).toArray();
        return new String(kept, 0, kept.length);
    }
}
