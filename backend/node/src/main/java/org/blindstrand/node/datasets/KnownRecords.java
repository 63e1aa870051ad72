package org.blindstrand.node.datasets;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Gatherers;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.crypto.Mac;
import org.blindstrand.formats.FormatException;
import org.blindstrand.formats.RecordNames;
import org.blindstrand.formats.Selection.Part;
import org.blindstrand.formats.SequenceFile.Format;
import org.blindstrand.formats.samples.Sample;

/** A dataset's records as an appended file could know them: by their names and digests. The caller holds the dataset's lock. */
final class KnownRecords {
    /** Nameless records are numbered by where they came to lie, so they are all one family. */
    private static final String NUMBERED = RecordNames.numbered(0);

    private final StoredDataset dataset;
    private final Mac mac;
    private final Map<Integer, String> names = new HashMap<>();
    private final Map<String, Integer> byName = new HashMap<>();

    /** Those whose names have a suffix or a number, by what is left without it. */
    private final Map<String, List<Integer>> byStem = new HashMap<>();

    private final Map<ByteBuffer, List<Integer>> byFirstName = new HashMap<>();

    KnownRecords(StoredDataset dataset, Mac mac) {
        this.dataset = dataset;
        this.mac = mac;
        dataset.names().between(0, dataset.count()).forEach(record -> {
            String name = record.getValue();
            names.put(record.getKey(), name);
            byName.put(name, record.getKey());
            Stream.of(RecordNames.stem(name), family(name))
                    .distinct()
                    .filter(stem -> !stem.equals(name))
                    .forEach(stem ->
                            byStem.computeIfAbsent(stem, _ -> new ArrayList<>()).add(record.getKey()));
        });
        dataset.db()
                .sql("select first_name_tag, number from records where dataset_id = ? and first_name_tag is not null")
                .param(dataset.id())
                .query(row -> {
                    byFirstName
                            .computeIfAbsent(ByteBuffer.wrap(row.getBytes(1)), _ -> new ArrayList<>())
                            .add(row.getInt(2));
                });
    }

    /** What a renamed record keeps of its first name, so that its file is still known when it comes again. */
    static byte[] tag(Mac mac, String name) {
        return mac.doFinal(("\0first name\0" + family(name)).getBytes(StandardCharsets.UTF_8));
    }

    static String family(String name) {
        String stem = RecordNames.stem(name);
        return RecordNames.isNumbered(stem) ? NUMBERED : stem;
    }

    Set<String> names() {
        return byName.keySet();
    }

    String name(int number) {
        return Objects.requireNonNull(names.get(number));
    }

    Optional<Integer> named(String name) {
        return Optional.ofNullable(byName.get(name));
    }

    /** Those that have this name, with or without a duplicate's suffix. */
    List<Integer> namesakes(String name) {
        return Stream.concat(named(name).stream(), byStem.getOrDefault(name, List.of()).stream())
                .toList();
    }

    /** Those that came with this name, and have been renamed since. */
    List<Integer> formerly(String name) {
        return byFirstName.isEmpty() ? List.of() : byFirstName.getOrDefault(ByteBuffer.wrap(tag(mac, name)), List.of());
    }

    /**
     * Those of an earlier release are worked out now, and kept.
     *
     * @param absentIsReference whether to leave out the records of which that has not been said, as they equal none of which it has
     */
    Map<Integer, ByteBuffer> digests(BitSet numbers, boolean absentIsReference) {
        Map<Integer, ByteBuffer> digests = new HashMap<>();
        var missing = (BitSet) numbers.clone();
        dataset.forEachRow("digest", numbers, row -> {
            byte[] digest = row.getBytes(2);
            if (digest != null) {
                digests.put(row.getInt(1), ByteBuffer.wrap(digest));
                missing.clear(row.getInt(1));
            }
        });
        List<Part> parts = dataset.whole(missing);
        var samples = new SampleStore(dataset, parts);
        parts.stream().gather(Gatherers.windowFixed(StoredDataset.PAGE)).forEach(page -> {
            byte[][] worked =
                    page.stream().map(part -> digest(samples.read(part))).toArray(byte[][]::new);
            int[] listed = page.stream().mapToInt(Part::index).toArray();
            dataset.db().sql("""
                            update records r set digest = u.digest from unnest(?::integer[], ?::bytea[]) u (number, digest)
                            where dataset_id = ? and r.number = u.number""").params(listed, worked, dataset.id()).update();
            IntStream.range(0, listed.length).forEach(i -> digests.put(listed[i], ByteBuffer.wrap(worked[i])));
        });
        if (absentIsReference && dataset.format() == Format.VCF) {
            digests.keySet().removeIf(number -> !samples.sourceOf(number).absentIsReference());
        }
        return digests;
    }

    /** Of a VCF file's sample, release 1 kept only the variants. */
    private byte[] digest(Sample sample) {
        try {
            return sample.digest(mac);
        } catch (FormatException _) {
            return sample.hash(mac);
        }
    }
}
