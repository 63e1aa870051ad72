package org.blindstrand.node.messages;

import java.io.IOException;
import java.nio.channels.ByteChannel;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.blindstrand.node.web.Json;

/** What one lab has told the other about its records in one comparison. It lists no record of which there is nothing to tell. */
public record Legend(List<Entry> entries, SharedColumns columns) {
    private static final int PER_MESSAGE = 2000;
    private static final int PADDED_BYTES_A_RECORD = 32;

    /**
     * A withdrawn record has neither a pseudonym nor a name.
     *
     * @param index in the comparison
     * @param pseudonym 16 hex digits, or none
     * @param name empty unless it is shared
     */
    public record Entry(int index, boolean withdrawn, String pseudonym, String name) {
        public Entry {
            Objects.requireNonNull(name);
            if (!pseudonym.isEmpty()
                    && (pseudonym.length() != 16 || !pseudonym.chars().allMatch(HexFormat::isHexDigit))) {
                throw new IllegalArgumentException("This is not a pseudonym");
            }
        }

        public static Entry ofWithdrawn(int index) {
            return new Entry(index, true, "", "");
        }

        public boolean tellsAnything() {
            return withdrawn || !pseudonym.isEmpty() || !name.isEmpty();
        }
    }

    /** One message. */
    private record Part(List<Entry> entries) {
        Part {
            entries = List.copyOf(entries);
        }
    }

    public Legend {
        entries = List.copyOf(entries);
        columns = Objects.requireNonNullElse(columns, SharedColumns.NONE);
    }

    public Legend(List<Entry> entries) {
        this(entries, SharedColumns.NONE);
    }

    public Legend with(SharedColumns shared) {
        return new Legend(entries, shared);
    }

    /** As a conclusion gives it. Either list may be empty, and a pseudonym of 0 is none. */
    public static Legend of(List<String> names, List<Long> pseudonyms) {
        return new Legend(IntStream.range(0, Math.max(names.size(), pseudonyms.size()))
                .mapToObj(index -> new Entry(
                        index,
                        false,
                        pseudonyms.isEmpty() || pseudonyms.get(index) == 0
                                ? ""
                                : HexFormat.of().toHexDigits((long) pseudonyms.get(index)),
                        names.isEmpty() ? "" : names.get(index)))
                .filter(Entry::tellsAnything)
                .toList());
    }

    /** One for each record, or none if it names none. */
    public List<String> names(int records) {
        var names = new ArrayList<>(Collections.nCopies(records, ""));
        entries.forEach(entry -> names.set(entry.index(), entry.name()));
        return names.stream().allMatch(String::isEmpty) ? List.of() : names;
    }

    /** Each message is padded to a multiple of a public size, so that an observer cannot count the linked records. */
    public void send(ByteChannel channel, int records) throws IOException {
        Map<Integer, List<Entry>> byMessage =
                entries.stream().collect(Collectors.groupingBy(entry -> entry.index() / PER_MESSAGE));
        for (int from = 0; from < records; from += PER_MESSAGE) {
            var some = new Part(byMessage.getOrDefault(from / PER_MESSAGE, List.of()));
            int step = 1024 + PADDED_BYTES_A_RECORD * Math.min(PER_MESSAGE, records - from);
            Wire.writePadded(channel, some, step * Math.ceilDiv(Json.MAPPER.writeValueAsBytes(some).length, step));
        }
        columns.send(channel, records);
    }

    public static Legend receive(ByteChannel channel, int records) throws IOException {
        List<Entry> all = new ArrayList<>();
        for (int from = 0; from < records; from += PER_MESSAGE) {
            int least = from;
            for (Entry entry : Wire.readLarge(channel, Part.class).entries()) {
                if (entry.index() < least || entry.index() >= Math.min(records, from + PER_MESSAGE)) {
                    throw new RefusedException(Refusal.PROTOCOL_ERROR);
                }
                least = entry.index() + 1;
                all.add(
                        entry.withdrawn()
                                ? Entry.ofWithdrawn(entry.index())
                                : new Entry(
                                        entry.index(),
                                        false,
                                        entry.pseudonym(),
                                        RecordNames.asShared(entry.name(), records)));
            }
        }
        var linked = new BitSet();
        all.forEach(entry -> linked.set(entry.index(), !entry.pseudonym().isEmpty()));
        return new Legend(all, SharedColumns.receive(channel, records, linked::get));
    }
}
