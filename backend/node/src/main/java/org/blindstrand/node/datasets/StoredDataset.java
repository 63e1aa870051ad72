package org.blindstrand.node.datasets;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Gatherers;
import java.util.stream.IntStream;
import org.blindstrand.formats.FormatException;
import org.blindstrand.formats.Selection;
import org.blindstrand.formats.Selection.Part;
import org.blindstrand.formats.SequenceFile.Format;
import org.blindstrand.node.storage.Vault;
import org.blindstrand.node.web.ErrorCode;
import org.blindstrand.node.web.Problem;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.RowCallbackHandler;
import org.springframework.jdbc.core.simple.JdbcClient;

/**
 * One dataset as it stood when it was looked up, and the names and lengths of its records.
 *
 * @param count how many numbers it has given out, to withdrawn records too
 */
record StoredDataset(JdbcClient db, Vault vault, UUID owner, UUID id, Format format, int count, int withdrawn) {
    /** So many rows are read or written at once. */
    static final int PAGE = 10_000;

    /**
     * For a lookup by number. Given {@code withdrawn_at is null}, PostgreSQL may take the index of live records by their age, and so
     * read the whole dataset for each lookup. It does that until it has counted a new dataset's rows.
     */
    static final String IS_LIVE = "num_nulls(withdrawn_at) = 1";

    /** Throws a {@link Problem} if the owner has no such dataset. */
    static StoredDataset of(JdbcClient db, Vault vault, UUID owner, UUID id) {
        return find(db, vault, owner, id, "");
    }

    /** Keeps every other change to it waiting, on any replica, until the caller's transaction ends. Comparisons may still begin. */
    static StoredDataset locked(JdbcClient db, Vault vault, UUID owner, UUID id) {
        return find(db, vault, owner, id, " for no key update");
    }

    private static StoredDataset find(JdbcClient db, Vault vault, UUID owner, UUID id, String lock) {
        return db.sql(
                        "select owner_id, id, format, record_count, withdrawn_count from datasets where owner_id = ? and id = ?"
                                + lock)
                .params(owner, id)
                .query((row, _) -> of(db, vault, row))
                .optional()
                .orElseThrow(() -> Problem.notFound("dataset"));
    }

    static StoredDataset of(JdbcClient db, Vault vault, ResultSet row) throws SQLException {
        return new StoredDataset(
                db,
                vault,
                row.getObject("owner_id", UUID.class),
                row.getObject("id", UUID.class),
                Format.valueOf(row.getString("format").toUpperCase(Locale.ROOT)),
                row.getInt("record_count"),
                row.getInt("withdrawn_count"));
    }

    int liveCount() {
        return count - withdrawn;
    }

    BitSet live() {
        var live = new BitSet();
        live.set(0, count);
        if (withdrawn > 0) {
            live.andNot(new Records(db, vault).withdrawn(id));
        }
        return live;
    }

    NamePages names() {
        return new NamePages(db, vault, id);
    }

    DatasetTexts texts() {
        return DatasetTexts.open(vault, id, column("sealed_texts"));
    }

    SymbolStatistics profile() {
        return SymbolStatistics.open(vault, id, column("sealed_profile"));
    }

    void store(DatasetTexts texts) {
        db.sql("update datasets set sealed_texts = ? where id = ?")
                .params(texts.seal(vault, id), id)
                .update();
    }

    void store(SymbolStatistics profile) {
        db.sql("update datasets set sealed_profile = ? where id = ?")
                .params(profile.seal(vault, id), id)
                .update();
    }

    /** A selection that names no records means those from the first on, so it must name them once any has been withdrawn. */
    @Nullable
    Selection withoutWithdrawn(@Nullable Selection asked) {
        Selection selection = Objects.requireNonNullElse(asked, Selection.ALL);
        if (withdrawn == 0 || selection.records() != null) {
            return asked;
        } else if (liveCount() == 0) {
            throw new Problem(
                    ErrorCode.INVALID_SELECTION,
                    "All of this dataset's records have been withdrawn. Append some first.");
        }
        return new Selection(live().stream().boxed().toList(), selection.from(), selection.to());
    }

    /** Throws a {@link Problem} if the selection does not fit, or has a withdrawn record. */
    List<Part> select(@Nullable Selection asked) {
        Selection selection = Objects.requireNonNullElse(asked, Selection.ALL);
        List<Integer> named = selection.records();
        var numbers = new BitSet();
        if (named == null) {
            numbers.set(0, count);
        } else {
            named.stream()
                    .filter(number -> number != null && number >= 0 && number < count)
                    .forEach(numbers::set);
        }
        Map<Integer, Part> whole = whole(numbers).stream().collect(Collectors.toMap(Part::index, part -> part));
        try {
            return selection.of(
                    format,
                    count,
                    index -> Optional.ofNullable(whole.get(index)).orElseThrow(() -> wasWithdrawn(index)));
        } catch (FormatException e) {
            throw new Problem(ErrorCode.INVALID_SELECTION, e);
        }
    }

    /** Of the selected records, those from place {@code from} up to but not including {@code to}. */
    List<Part> select(@Nullable Selection asked, int from, int to) {
        if (from == to) {
            // The unit that chooses the nearest reads no record.
            return List.of();
        }
        Selection selection = Objects.requireNonNullElse(asked, Selection.ALL);
        return select(new Selection(numbers(selection, from, to), selection.from(), selection.to()));
    }

    /** The first so many of the selected records, without those that have been withdrawn since. */
    List<Part> selectRemaining(@Nullable Selection asked, int records) {
        Selection selection = Objects.requireNonNullElse(asked, Selection.ALL);
        List<Integer> left =
                numbers(selection, 0, records).stream().filter(live()::get).toList();
        return left.isEmpty() ? List.of() : select(new Selection(left, selection.from(), selection.to()));
    }

    /** Those of the records that have not been withdrawn, in their order. */
    List<Part> whole(BitSet numbers) {
        Map<Integer, String> names = names().of(numbers);
        List<Part> parts = new ArrayList<>();
        forEachRow("length", numbers, row -> {
            String name = names.get(row.getInt(1));
            if (name != null) {
                parts.add(new Part(row.getInt(1), name, 0, row.getInt(2)));
            }
        });
        return parts;
    }

    /** For those of the records that have not been withdrawn, in their order. A row has the number, and then these columns. */
    void forEachRow(String columns, BitSet numbers, RowCallbackHandler reader) {
        numbers.stream()
                .boxed()
                .gather(Gatherers.windowFixed(PAGE))
                .forEach(page -> db.sql("select number, " + columns
                                + " from records where dataset_id = ? and number = any (?) and " + IS_LIVE
                                + " order by number")
                        .params(id, page.toArray(Integer[]::new))
                        .query(reader));
    }

    static Problem wasWithdrawn(int index) {
        return new Problem(ErrorCode.INVALID_SELECTION, "The record with index " + index + " has been withdrawn.");
    }

    private static List<Integer> numbers(Selection selection, int from, int to) {
        List<Integer> named = selection.records();
        return named == null
                ? IntStream.range(from, to).boxed().toList()
                : named.subList(from, Math.min(to, named.size()));
    }

    private byte[] column(String name) {
        return db.sql("select " + name + " from datasets where id = ?")
                .param(id)
                .query((row, _) -> row.getBytes(1))
                .optional()
                .orElseThrow(() -> Problem.notFound("dataset"));
    }
}
