package org.blindstrand.node.datasets;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import javax.crypto.Mac;
import org.blindstrand.engine.Sequence;
import org.blindstrand.engine.Terms;
import org.blindstrand.formats.EncodedRecords;
import org.blindstrand.formats.FormatException;
import org.blindstrand.formats.Reference;
import org.blindstrand.formats.Selection;
import org.blindstrand.formats.Selection.Part;
import org.blindstrand.formats.SequenceFile;
import org.blindstrand.formats.SequenceFile.Format;
import org.blindstrand.formats.SequenceRecord;
import org.blindstrand.node.api.DatasetDto.KindEnum;
import org.blindstrand.node.api.SelectionDto;
import org.blindstrand.node.storage.Columns;
import org.blindstrand.node.storage.HashKey;
import org.blindstrand.node.storage.Vault;
import org.blindstrand.node.web.ErrorCode;
import org.blindstrand.node.web.Problem;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.RowMapper;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** The lab's sequences, encrypted at rest. Symbols leave this package only in the form that the engine takes. */
@Component
public final class Datasets {
    private record Contents(Format format, List<String> names, List<Integer> lengths) {}

    private final JdbcClient db;
    private final TransactionTemplate transaction;
    private final Vault vault;
    private final HashKey hashKey;

    Datasets(JdbcClient db, TransactionTemplate transaction, Vault vault, HashKey hashKey) {
        this.db = db;
        this.transaction = transaction;
        this.vault = vault;
        this.hashKey = hashKey;
    }

    /**
     * Throws a {@link Problem} if the owner has no such dataset, the selection does not fit it, or what is selected holds
     * a symbol that the terms forbid.
     */
    public EncodedRecords encode(UUID owner, UUID id, @Nullable SelectionDto selection, Terms terms) {
        Contents contents = contents(owner, id);
        EncodedRecords records = encode(id, contents, select(contents, selection), terms);
        if (contents.format() != Format.VCF) {
            return records;
        }
        return Reference.caution(reference(owner, id).orElse(null), terms)
                .map(records::withNotice)
                .orElse(records);
    }

    /** Reads only the selected records from index {@code from} up to but not including {@code to}. */
    public List<Sequence> encode(UUID owner, UUID id, @Nullable SelectionDto selection, Terms terms, int from, int to) {
        Contents contents = contents(owner, id);
        return encode(id, contents, select(contents, selection).subList(from, to), terms)
                .sequences();
    }

    /** The reference that a VCF file declares, if the other lab may see its name: never a path or a lab's own name. */
    public Optional<String> publicReference(UUID owner, UUID id) {
        return reference(owner, id).filter(Reference::isPublic).map(Reference::name);
    }

    /** Throws a {@link Problem} if the owner has no such dataset. */
    public String name(UUID owner, UUID id) {
        return one("select name from datasets where owner_id = ? and id = ?", owner, id, (row, _) -> row.getString(1));
    }

    /** A guess from the symbols. */
    public KindEnum kind(UUID owner, UUID id) {
        return profile(owner, id).kind();
    }

    /** Release 1 stored no hashes. Throws a {@link Problem} if the owner has no such dataset. */
    public void hashRecordsIfMissing(UUID owner, UUID id) {
        String hasHashes =
                "select exists (select from dataset_records where dataset_id = d.id) from datasets d where owner_id = ? and id = ?";
        if (!one(hasHashes, owner, id, (row, _) -> row.getBoolean(1))) {
            Contents contents = contents(owner, id);
            var symbols = new SymbolStore(db, vault, id, contents.lengths());
            storeHashes(id, contents.format(), select(contents, null).stream().map(symbols::read));
        }
    }

    UUID add(UUID owner, String name, SequenceFile file) {
        UUID id = UUID.randomUUID();
        byte[] profile = Profile.of(file).seal(vault, id);
        transaction.executeWithoutResult(_ -> {
            db.sql("""
                            insert into datasets
                                (id, owner_id, name, format, sealed_profile, record_names, record_lengths, notices)
                            values (?, ?, ?, ?, ?, ?, ?, ?)""")
                    .params(id, owner, name, file.format().name().toLowerCase(Locale.ROOT), profile)
                    .param(file.names().toArray(String[]::new))
                    .param(file.lengths().toArray(Integer[]::new))
                    .param(file.notices().toArray(String[]::new))
                    .update();
            new SymbolStore(db, vault, id, file.lengths()).write(file.records());
            storeHashes(id, file.format(), file.records().stream().map(SequenceRecord::symbols));
        });
        return id;
    }

    void delete(UUID owner, UUID id) {
        transaction.executeWithoutResult(_ -> {
            // A new comparison's foreign key needs this row too, so none can slip in after the count.
            one("select 1 from datasets where owner_id = ? and id = ? for update", owner, id, (_, _) -> true);
            long open = db.sql(
                            "select count(*) from comparisons where dataset_id = ? and state in ('invited', 'running')")
                    .param(id)
                    .query(Long.class)
                    .single();
            if (open > 0) {
                throw new Problem(
                        ErrorCode.DATASET_IN_USE,
                        "Open comparisons that use this dataset: " + open + ". Cancel them, or wait until they end.");
            }
            db.sql("delete from datasets where id = ?").param(id).update();
        });
    }

    private void storeHashes(UUID id, Format format, Stream<byte[]> records) {
        Mac mac = hashKey.newMac();
        db.sql("""
                insert into dataset_records (dataset_id, number, hash)
                select ?, n - 1, hash from unnest(?) with ordinality u(hash, n) on conflict do nothing""")
                .param(id)
                .param(records.map(symbols -> RecordHash.of(mac, format, symbols))
                        .toArray(byte[][]::new))
                .update();
    }

    private Contents contents(UUID owner, UUID id) {
        return one(
                "select format, record_names, record_lengths from datasets where owner_id = ? and id = ?",
                owner,
                id,
                (row, _) -> new Contents(
                        Format.valueOf(row.getString("format").toUpperCase(Locale.ROOT)),
                        Columns.texts(row, "record_names"),
                        Columns.integers(row, "record_lengths")));
    }

    private Optional<Reference> reference(UUID owner, UUID id) {
        return profile(owner, id).declaredReference();
    }

    private Profile profile(UUID owner, UUID id) {
        return one(
                "select sealed_profile from datasets where owner_id = ? and id = ?",
                owner,
                id,
                (row, _) -> Profile.open(vault, id, row.getBytes(1)));
    }

    private EncodedRecords encode(UUID id, Contents contents, List<Part> parts, Terms terms) {
        try {
            return EncodedRecords.of(
                    terms, contents.format(), parts, new SymbolStore(db, vault, id, contents.lengths())::read);
        } catch (FormatException e) {
            throw new Problem(ErrorCode.INVALID_SYMBOL, e);
        }
    }

    private <T> T one(String sql, UUID owner, UUID id, RowMapper<T> mapper) {
        return db.sql(sql).params(owner, id).query(mapper).optional().orElseThrow(() -> Problem.notFound("dataset"));
    }

    private static List<Part> select(Contents contents, @Nullable SelectionDto asked) {
        Selection selection =
                asked == null ? Selection.ALL : new Selection(asked.getRecords(), asked.getFrom(), asked.getTo());
        try {
            return selection.of(contents.format(), contents.names(), contents.lengths());
        } catch (FormatException e) {
            throw new Problem(ErrorCode.INVALID_SELECTION, e);
        }
    }
}
