package org.blindstrand.node.datasets;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import org.blindstrand.formats.Finding;
import org.blindstrand.formats.FormatException;
import org.blindstrand.formats.Listing;
import org.blindstrand.formats.ReadOptions;
import org.blindstrand.formats.Selection.Part;
import org.blindstrand.formats.SequenceFile.Format;
import org.blindstrand.formats.SequenceFiles;
import org.blindstrand.node.storage.Columns;
import org.blindstrand.node.storage.DataFolder;
import org.blindstrand.node.storage.HashKey;
import org.blindstrand.node.storage.Vault;
import org.blindstrand.node.web.ErrorCode;
import org.blindstrand.node.web.PlainText;
import org.blindstrand.node.web.Problem;
import org.jspecify.annotations.Nullable;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/**
 * Stores files as new datasets, or appends them to one. Symbols are stored as they arrive, outside any transaction, so a slow
 * client holds no connection to the database. One short transaction then makes all of them part of the dataset.
 */
@Component
class Uploads {
    private static final int MOST_FINDINGS = 100;

    private record Earlier(Format format, int count, List<Finding> findings, SymbolStatistics profile) {}

    private interface Joiner {
        void join(Upload upload, Listing file);
    }

    private final UploadQueue queue = new UploadQueue(Duration.ofMinutes(1));
    private final Path scratch;
    private final Preparations preparations;
    private final JdbcClient db;
    private final TransactionTemplate transaction;
    private final Vault vault;
    private final HashKey hashKey;
    private final ApplicationEventPublisher events;

    Uploads(
            JdbcClient db,
            TransactionTemplate transaction,
            Vault vault,
            HashKey hashKey,
            ApplicationEventPublisher events,
            Preparations preparations,
            DataFolder folder)
            throws IOException {
        this.preparations = preparations;
        scratch = Files.createDirectories(folder.resolve("scratch"));
        this.db = db;
        this.transaction = transaction;
        this.vault = vault;
        this.hashKey = hashKey;
        this.events = events;
    }

    /** @param name null to name the dataset after its first record */
    UUID add(UUID owner, @Nullable String name, InputStream in, ReadOptions options) throws IOException {
        UUID id = UUID.randomUUID();
        store(
                in,
                options,
                List.of(),
                preparations.reading(owner, null, options.fileName() == null ? name : options.fileName()),
                (upload, file) -> {
                    String first = file.names().getFirst();
                    SymbolStatistics profile =
                            upload.after(SymbolStatistics.empty(upload.kind(file.format()), file.format()), 0, file);
                    db.sql("""
                            insert into datasets
                                (id, owner_id, name, format, sealed_profile, record_count, findings)
                            values (?, ?, ?, ?, ?, ?, ?::jsonb)""")
                            .params(
                                    id,
                                    owner,
                                    name != null ? name : PlainText.isName(first) ? first : "Unnamed dataset")
                            .params(file.format().name().toLowerCase(Locale.ROOT), profile.seal(vault, id))
                            .param(file.names().size())
                            .param(Columns.toJson(file.findings()))
                            .update();
                    upload.attach(id, 0, file.names(), profile.kind());
                    events.publishEvent(new Datasets.Hashed(id, upload.hashes));
                });
        return id;
    }

    void append(UUID owner, UUID id, InputStream in, ReadOptions options) throws IOException {
        Earlier before = earlier(owner, id);
        if (before.format() == Format.TEXT) {
            throw new Problem(
                    ErrorCode.INVALID_FILE, "A dataset of text holds one record. Upload the file as a new dataset.");
        }
        int first = before.count();
        List<String> names = new StoredDataset(db, owner, id, before.format(), first)
                .select(null).stream().map(Part::name).toList();
        store(
                in,
                new AbsentSites(db, id).areReference() ? options.withAbsentAsReference() : options,
                names,
                preparations.reading(owner, id, options.fileName()),
                (upload, file) -> {
                    if (!before.format().goesWith(file.format())) {
                        throw new Problem(
                                ErrorCode.INVALID_FILE,
                                "A dataset holds either the samples of VCF files or sequences, and not both. Allele tables go with neither.");
                    }
                    // The upload's names and limits were checked against the dataset as it was when the upload began.
                    int changed = db.sql("""
                            update datasets
                            set sealed_profile = ?, record_count = record_count + ?, findings = ?::jsonb
                            where id = ? and record_count = ?""")
                            .param(upload.after(before.profile(), first, file).seal(vault, id))
                            .param(file.names().size())
                            .param(Columns.toJson(findings(before, upload, file)))
                            .params(id, first)
                            .update();
                    if (changed == 0) {
                        throw new Problem(
                                ErrorCode.CHANGED_MEANWHILE,
                                "The dataset was appended to or deleted during this upload. Nothing was stored; send the file again.");
                    }
                    upload.attach(id, first, file.names(), before.profile().kind());
                    events.publishEvent(new Datasets.Appended(owner, id, first, upload.hashes));
                });
        events.publishEvent(new Datasets.Grown(id));
    }

    /** Declares of the stored files that their absent sites match the reference. Their records are then laid again. */
    void takeAbsentAsReference(UUID owner, UUID id) {
        var absent = new AbsentSites(db, id);
        if (earlier(owner, id).format() != Format.VCF) {
            throw Problem.invalidField("absent", "Only a VCF file lacks sites, and this dataset is none.");
        } else if (!absent.hasGenotypes()) {
            throw Problem.invalidField("absent", "This dataset was stored without its genotypes. Upload it again.");
        }
        boolean changed = transaction.execute(_ -> {
            boolean isNews = absent.takeAsReference();
            if (isNews) {
                db.sql("delete from laid_records where dataset_id = ?")
                        .param(id)
                        .update();
            }
            return isNews;
        });
        if (changed) {
            events.publishEvent(new Datasets.CoverageDeclared(id));
        }
    }

    private void store(
            InputStream in,
            ReadOptions options,
            List<String> earlierNames,
            Preparations.Progress progress,
            Joiner joiner)
            throws IOException {
        var upload = new Upload(db, vault, hashKey.newMac());
        // A node that was killed during an upload has left its blocks behind.
        db.sql("delete from dataset_uploads where dataset_id is null and began_at < now() - interval '1 day'")
                .update();
        db.sql("insert into dataset_uploads (id, is_packed, absent_is_reference) values (?, true, ?)")
                .params(upload.id, options.absentIsReference())
                .update();
        try (progress;
                UploadQueue.Permit permit = queue.enter()) {
            Listing file = SequenceFiles.stream(
                    in,
                    options,
                    scratch,
                    earlierNames,
                    bytes -> {
                        permit.grow(bytes);
                        progress.advance(0);
                    },
                    sample -> {
                        upload.add(sample);
                        progress.advance(1);
                    });
            upload.finish();
            transaction.executeWithoutResult(_ -> joiner.join(upload, file));
        } catch (FormatException.TooLarge e) {
            throw new Problem(ErrorCode.TOO_LARGE, e);
        } catch (FormatException e) {
            throw new Problem(ErrorCode.INVALID_FILE, e);
        } finally {
            db.sql("delete from dataset_uploads where id = ? and dataset_id is null")
                    .param(upload.id)
                    .update();
        }
    }

    /** A file's findings count its own records, so each says where that file begins. Only the newest are kept. */
    private static List<Finding> findings(Earlier before, Upload upload, Listing file) {
        String which = " (In the file that begins at record " + (before.count() + 1) + ".)";
        List<Finding> findings = new ArrayList<>(before.findings());
        file.findings().forEach(finding -> findings.add(finding.withText(finding.text() + which)));
        Kind kind = upload.kind(file.format());
        if (kind != before.profile().kind()) {
            findings.add(Finding.warning(
                    "mixed-kinds",
                    null,
                    "These look like " + kind.code() + " sequences, and the earlier records do not." + which));
        }
        return findings.subList(Math.max(0, findings.size() - MOST_FINDINGS), findings.size());
    }

    private Earlier earlier(UUID owner, UUID id) {
        return db.sql("select * from datasets where owner_id = ? and id = ?")
                .params(owner, id)
                .query((row, _) -> new Earlier(
                        Format.valueOf(row.getString("format").toUpperCase(Locale.ROOT)),
                        row.getInt("record_count"),
                        Columns.findings(row),
                        SymbolStatistics.open(vault, id, row.getBytes("sealed_profile"))))
                .optional()
                .orElseThrow(() -> Problem.notFound("dataset"));
    }
}
