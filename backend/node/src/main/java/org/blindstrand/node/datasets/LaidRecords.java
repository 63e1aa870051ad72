package org.blindstrand.node.datasets;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import org.blindstrand.formats.Coverage;
import org.blindstrand.formats.Selection;
import org.blindstrand.formats.Selection.Part;
import org.blindstrand.formats.panels.Dosages;
import org.blindstrand.formats.panels.Layout;
import org.blindstrand.formats.panels.Misfit;
import org.blindstrand.formats.panels.PanelRecord;
import org.blindstrand.formats.panels.SparseGenome;
import org.blindstrand.node.crypto.Hashes;
import org.blindstrand.node.storage.Columns;
import org.blindstrand.node.storage.Vault;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;

/** The encrypted rows of a dataset's records on one layout. Each list of parts is at most a page long. */
final class LaidRecords {
    private final JdbcClient db;
    private final Vault vault;
    private final UUID dataset;
    private final Layout layout;
    private final UUID key;
    private final @Nullable List<Integer> named;

    LaidRecords(StoredDataset dataset, Layout layout, @Nullable Selection selection) {
        db = dataset.db();
        vault = dataset.vault();
        this.dataset = dataset.id();
        this.layout = layout;
        Selection region = Objects.requireNonNullElse(selection, Selection.ALL);
        var hash = ByteBuffer.wrap(Hashes.sha256()
                .digest((layout.key() + "/" + region.from() + "-" + region.to()).getBytes(StandardCharsets.US_ASCII)));
        key = new UUID(hash.getLong(), hash.getLong());
        named = region.records();
    }

    /** Whether the selection names its records, each once, and all of them have been laid. */
    boolean hasAllNamed() {
        if (named == null || named.isEmpty() || named.stream().anyMatch(Objects::isNull)) {
            return false;
        }
        BitSet laid = db.sql(
                        "select array_agg(number) as numbers from laid_records where dataset_id = ? and layout = ? and number between ? and ?")
                .params(dataset, key, Collections.min(named), Collections.max(named))
                .query((row, _) -> Columns.bits(row, "numbers"))
                .single();
        for (int number : named) {
            if (number < 0 || !laid.get(number)) {
                return false;
            }
            laid.clear(number);
        }
        return true;
    }

    /** Returns the records that have not been laid yet. */
    List<Part> missing(List<Part> parts) {
        Set<Integer> laid = column("null", parts, (_, _) -> true).keySet();
        return parts.stream().filter(part -> !laid.contains(part.index())).toList();
    }

    /** The counts of the records that have been laid, by their indexes. */
    Map<Integer, Coverage.Entry> counts(List<Part> parts) {
        Map<Integer, Part> byIndex = parts.stream().collect(Collectors.toMap(Part::index, part -> part));
        return column(
                "sealed_counts",
                parts,
                (number, bytes) -> entryOf(
                        Objects.requireNonNull(byIndex.get(number)), vault.open(rowId(number, "counts"), bytes)));
    }

    /** The genomes that have been laid on a reference, by their indexes. */
    Map<Integer, SparseGenome> genomes(List<Part> parts) {
        return column(
                "sealed_genome", parts, (number, bytes) -> layout.unpack(vault.open(rowId(number, "genome"), bytes)));
    }

    /** Of those that have been laid on sites, by their indexes. Only a person who came in a file of their own has any. */
    Map<Integer, Optional<Dosages>> dosages(List<Part> parts) {
        return column(
                "sealed_genome",
                parts,
                (number, bytes) -> Optional.ofNullable(bytes)
                        .map(stored ->
                                new Dosages(layout.panel().size(), vault.open(rowId(number, "genome"), stored))));
    }

    /** Gathers rows for one statement. */
    final class Batch {
        private final List<Integer> numbers = new ArrayList<>();
        private final List<byte[]> counts = new ArrayList<>();
        private final List<byte @Nullable []> genomes = new ArrayList<>();

        void add(int number, PanelRecord laid) {
            numbers.add(number);
            counts.add(vault.seal(rowId(number, "counts"), countsOf(laid)));
            genomes.add(
                    switch (laid.view()) {
                        case SparseGenome genome -> vault.seal(rowId(number, "genome"), genome.pack());
                        case Dosages dosages -> vault.seal(rowId(number, "genome"), dosages.pack());
                        default -> null;
                    });
        }

        /** The insert waits for a withdrawal that is under way, so the second statement sees each that did not see these rows. */
        void store() {
            db.sql("""
                            insert into laid_records (dataset_id, layout, number, sealed_counts, sealed_genome)
                            select ?, ?, * from unnest(?::integer[], ?::bytea[], ?::bytea[]) on conflict do nothing;
                            delete from laid_records where dataset_id = ? and layout = ? and number = any (array(
                                select number from records where dataset_id = ? and number = any (?) and withdrawn_at is not null))""")
                    .params(dataset, key)
                    .param(numbers.toArray(Integer[]::new))
                    .param(counts.toArray(byte[][]::new))
                    .param(genomes.toArray(byte[][]::new))
                    .params(dataset, key, dataset, numbers.toArray(Integer[]::new))
                    .update();
        }
    }

    /** Only for a dataset that no open comparison uses. A day's grace covers a user who is still choosing terms. */
    void forgetOtherLayouts() {
        db.sql("delete from laid_records where dataset_id = ? and layout <> ? and laid_at < now() - interval '1 day'")
                .params(dataset, key)
                .update();
    }

    private <T> Map<Integer, T> column(String name, List<Part> parts, BiFunction<Integer, byte[], T> reader) {
        Map<Integer, T> values = new HashMap<>();
        db.sql("select number, " + name + " from laid_records where dataset_id = ? and layout = ? and number = any (?)")
                .params(dataset, key, parts.stream().mapToInt(Part::index).toArray())
                .query(row -> {
                    values.put(row.getInt(1), reader.apply(row.getInt(1), row.getBytes(2)));
                });
        return values;
    }

    @SuppressWarnings(
            "EnumOrdinal") // The order of these numbers is stored. Changing it needs a new version of the layout's
    // rules.
    private static byte[] countsOf(PanelRecord laid) {
        Misfit misfit = laid.misfit();
        return ByteBuffer.allocate(5 * Integer.BYTES)
                .putInt(laid.called())
                .putInt(laid.differences())
                .putInt(laid.view() instanceof SparseGenome genome ? genome.runs() : 0)
                .putInt(laid.lacking())
                .putInt(misfit == null ? -1 : misfit.ordinal())
                .array();
    }

    @SuppressWarnings(
            "EnumOrdinal") // The order of these numbers is stored. Changing it needs a new version of the layout's
    // rules.
    private static Coverage.Entry entryOf(Part part, byte[] counts) {
        var five = ByteBuffer.wrap(counts).asIntBuffer();
        Misfit misfit = five.get(4) < 0 ? null : Misfit.values()[five.get(4)];
        return new Coverage.Entry(part, five.get(0), five.get(1), five.get(2), five.get(3), misfit);
    }

    private UUID rowId(int number, String column) {
        return Vault.place(dataset, key + "/" + number + "/" + column);
    }
}
