package org.blindstrand.node.datasets;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.nio.ByteBuffer;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.function.IntFunction;
import org.blindstrand.formats.Coverage;
import org.blindstrand.formats.FormatException;
import org.blindstrand.formats.Selection.Part;
import org.blindstrand.formats.SequenceFile.Format;
import org.blindstrand.formats.panels.Laid;
import org.blindstrand.formats.panels.Layout;
import org.blindstrand.node.storage.Vault;
import org.blindstrand.node.web.ErrorCode;
import org.blindstrand.node.web.Problem;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;

/**
 * A dataset's records on one panel. Each is laid once, before consent, and stored encrypted: the time that an alignment takes depends on the
 * genome, and the other lab could see it during a run. Not for several threads.
 */
final class LaidRecords {
    private final JdbcClient db;
    private final Vault vault;
    private final UUID dataset;
    private final Format format;
    private final Layout layout;
    private final SymbolStore symbols;

    private CallStore.@Nullable File openFile;
    private @Nullable IntFunction<Laid> openSamples;

    LaidRecords(JdbcClient db, Vault vault, UUID dataset, Format format, Layout layout, SymbolStore symbols) {
        this.db = db;
        this.vault = vault;
        this.dataset = dataset;
        this.format = format;
        this.layout = layout;
        this.symbols = symbols;
    }

    /** Lays those that have not been laid yet. */
    Coverage cover(List<Part> parts) {
        Map<String, byte[]> counts = new HashMap<>();
        db.sql("select part, sealed_counts from laid_records where dataset_id = ? and layout = ?")
                .params(dataset, layout.key())
                .query(row -> {
                    counts.put(row.getString(1), vault.open(rowId(row.getString(1) + "/counts"), row.getBytes(2)));
                });
        parts.stream()
                .sorted(Comparator.comparingInt(Part::index))
                .forEachOrdered(part -> counts.computeIfAbsent(keyOf(part), _ -> countsOf(lay(part))));
        return new Coverage(
                layout.comparable(),
                parts.stream()
                        .map(part -> {
                            var three = ByteBuffer.wrap(Objects.requireNonNull(counts.get(keyOf(part))));
                            return new Coverage.Entry(part, three.getInt(), three.getInt(), three.getInt());
                        })
                        .toList());
    }

    byte[] read(Part part) {
        return db.sql("select sealed_symbols from laid_records where dataset_id = ? and layout = ? and part = ?")
                .params(dataset, layout.key(), keyOf(part))
                .query((row, _) -> vault.open(rowId(keyOf(part)), row.getBytes(1)))
                .optional()
                .orElseGet(() -> lay(part).symbols());
    }

    /** Only for a dataset that no open comparison uses. A day's grace covers a user who is still choosing terms. */
    void forgetOtherLayouts() {
        db.sql("delete from laid_records where dataset_id = ? and layout <> ? and laid_at < now() - interval '1 day'")
                .params(dataset, layout.key())
                .update();
    }

    private Laid lay(Part part) {
        Laid laid;
        try {
            laid = format == Format.VCF ? sample(part.index()) : layout.lay(symbols.read(part));
        } catch (FormatException e) {
            throw new Problem(
                    ErrorCode.DATASET_UNFIT,
                    FormatException.place(part.index() + 1, part.name()) + ": " + e.getMessage());
        }
        String key = keyOf(part);
        db.sql(
                        "insert into laid_records (dataset_id, layout, part, sealed_counts, sealed_symbols) values (?, ?, ?, ?, ?) on conflict do nothing")
                .params(
                        dataset,
                        layout.key(),
                        key,
                        vault.seal(rowId(key + "/counts"), countsOf(laid)),
                        vault.seal(rowId(key), laid.symbols()))
                .update();
        return laid;
    }

    private Laid sample(int record) {
        CallStore.File file = openFile;
        if (file == null || openSamples == null || !file.holds(record)) {
            file = new CallStore(db, vault)
                    .of(dataset, record)
                    .orElseThrow(
                            () -> new FormatException("it was stored without its genotypes. Upload its file again."));
            openSamples = layout.lay(file.calls(), file.absentIsReference());
            openFile = file;
        }
        return openSamples.apply(record - file.firstRecord());
    }

    private static byte[] countsOf(Laid laid) {
        return ByteBuffer.allocate(3 * Integer.BYTES)
                .putInt(laid.called())
                .putInt(laid.differences())
                .putInt(laid.lacking())
                .array();
    }

    private static String keyOf(Part part) {
        return part.index() + ":" + part.start() + "-" + part.end();
    }

    private UUID rowId(String part) {
        return UUID.nameUUIDFromBytes((dataset + "/" + layout.key() + "/" + part).getBytes(US_ASCII));
    }
}
