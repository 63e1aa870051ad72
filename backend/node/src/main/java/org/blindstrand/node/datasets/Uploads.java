package org.blindstrand.node.datasets;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.function.BiFunction;
import org.blindstrand.formats.Finding;
import org.blindstrand.formats.FormatException;
import org.blindstrand.formats.Listing;
import org.blindstrand.formats.ReadOptions;
import org.blindstrand.formats.RecordName;
import org.blindstrand.formats.RecordNames;
import org.blindstrand.formats.Selection;
import org.blindstrand.formats.SequenceFile.Format;
import org.blindstrand.formats.SequenceFiles;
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

    /**
     * What a file may replace.
     *
     * @param byName whether each record replaces a different one of its name
     * @param index that of the record which the file's one sample replaces
     */
    record Replacing(boolean byName, @Nullable Integer index) {}

    private final UploadQueue queue;
    private final Path scratch;
    private final Preparations preparations;
    private final JdbcClient db;
    private final TransactionTemplate transaction;
    private final Vault vault;
    private final HashKey hashKey;
    private final ApplicationEventPublisher events;
    private final RecordChanges recordChanges;
    private final DatasetChanges datasetChanges;

    Uploads(
            JdbcClient db,
            TransactionTemplate transaction,
            Vault vault,
            HashKey hashKey,
            ApplicationEventPublisher events,
            Preparations preparations,
            RecordChanges recordChanges,
            DatasetChanges datasetChanges,
            UploadQueue queue,
            DataFolder folder)
            throws IOException {
        this.preparations = preparations;
        scratch = Files.createDirectories(folder.resolve("scratch"));
        this.queue = queue;
        this.db = db;
        this.transaction = transaction;
        this.vault = vault;
        this.hashKey = hashKey;
        this.events = events;
        this.recordChanges = recordChanges;
        this.datasetChanges = datasetChanges;
    }

    /**
     * @param name null to name the dataset after its first record
     * @param retentionDays null for no period
     */
    UUID add(UUID owner, @Nullable String name, @Nullable Integer retentionDays, InputStream in, ReadOptions options)
            throws IOException {
        var progress = preparations.reading(owner, null, options.fileName() == null ? name : options.fileName());
        return store(in, options, progress, (upload, file) -> {
            UUID id = UUID.randomUUID();
            List<String> names = file.names();
            String first = PlainText.isName(names.getFirst()) ? names.getFirst() : DatasetTexts.UNNAMED;
            db.sql(
                            "insert into datasets (id, owner_id, format, sealed_profile, sealed_texts, record_count) values (?, ?, ?, ?, ?, ?)")
                    .params(id, owner, file.format().name().toLowerCase(Locale.ROOT))
                    .param(SymbolStatistics.empty(upload.kind(file.format()), file.format())
                            .seal(vault, id))
                    .param(new DatasetTexts(name == null ? first : name, file.findings()).seal(vault, id))
                    .param(names.size())
                    .update();
            if (retentionDays != null) {
                datasetChanges.setRetention(owner, id, retentionDays);
            }
            List<byte[]> hashes = upload.attach(
                    StoredDataset.of(db, vault, owner, id),
                    0,
                    Merge.Outcome.all(names).names(),
                    file);
            describe(id, 0, Merge.Outcome.all(names), file);
            events.publishEvent(new Datasets.Hashed(id, hashes));
            return id;
        });
    }

    /** A repeat stores nothing, but it too has the records offered, in case the first request broke off before that. */
    Merge.Outcome append(UUID owner, UUID id, Replacing replacing, InputStream in, ReadOptions options)
            throws IOException {
        if (StoredDataset.of(db, vault, owner, id).format() == Format.TEXT) {
            throw new Problem(
                    ErrorCode.INVALID_FILE, "A dataset of text holds one record. Upload the file as a new dataset.");
        }
        Merge.Outcome outcome = store(
                in,
                new AbsentSites(db, id).areReference() ? options.withAbsentAsReference() : options,
                preparations.reading(owner, id, options.fileName()),
                (upload, file) -> merge(StoredDataset.locked(db, vault, owner, id), replacing, upload, file));
        if (!outcome.replaced().isEmpty()) {
            events.publishEvent(new Datasets.Shrunk(owner, id));
        }
        events.publishEvent(new Datasets.Grown(id));
        return outcome;
    }

    /** The file is held against the dataset as it is under the lock, so of two appends at once the second sees the first. */
    private Merge.Outcome merge(StoredDataset dataset, Replacing replacing, Upload upload, Listing file) {
        if (!dataset.format().goesWith(file.format())) {
            throw new Problem(
                    ErrorCode.INVALID_FILE,
                    "A dataset holds either the samples of VCF files or sequences, and not both. Allele tables go with neither.");
        }
        var known = new KnownRecords(dataset, hashKey.newMac());
        Integer index = replacing.index();
        var merge = new Merge(known, upload, file, replacing.byName() || index != null);
        int first = dataset.count();
        Merge.Outcome outcome = index == null
                ? merge.byName(first)
                : merge.inPlaceOf(dataset.select(new Selection(List.of(index), null, null))
                        .getFirst()
                        .index());
        if (outcome.names().isEmpty()) {
            return outcome;
        }
        Set<String> names = new HashSet<>(known.names());
        names.addAll(outcome.names().values());
        RecordNames.requireRoom(
                names.size(), names.stream().mapToLong(String::length).sum());

        announceReplacements(dataset, outcome);
        recordChanges.erase(dataset, outcome.replaced(), "record.replaced");
        DatasetTexts texts = dataset.texts();
        // A withdrawal could not find a name in the findings that its record is not stored under.
        List<String> unused = file.records().stream()
                .filter(name -> !names.contains(name.given()) && !names.contains(name.longer()))
                .map(RecordName::given)
                .toList();
        List<Finding> found = texts.withFindings(file.findings())
                .withoutFindingsThatQuote(unused)
                .findings();
        dataset.store(texts.withFindings(findings(dataset, texts.findings(), found, upload.kind(file.format()))));
        db.sql("update datasets set record_count = record_count + ? where id = ?")
                .params(outcome.names().size(), dataset.id())
                .update();
        List<byte[]> hashes = upload.attach(dataset, first, outcome.names(), file);
        describe(dataset.id(), first, outcome, file);
        events.publishEvent(new Datasets.Appended(dataset.owner(), dataset.id(), first, hashes));
        return outcome;
    }

    /** A replacement has the name of the record that it replaces. */
    private void announceReplacements(StoredDataset dataset, Merge.Outcome outcome) {
        if (outcome.replaced().isEmpty()) {
            return;
        }
        Map<String, Integer> added = new HashMap<>();
        outcome.names().values().forEach(name -> added.put(name, dataset.count() + added.size()));
        Map<Integer, Integer> successors = new HashMap<>();
        dataset.names()
                .of(outcome.replaced())
                .forEach((number, name) -> successors.put(number, Objects.requireNonNull(added.get(name))));
        events.publishEvent(new Datasets.Replacing(dataset.id(), successors));
    }

    private void describe(UUID dataset, int firstRecord, Merge.Outcome outcome, Listing file) {
        if (!file.metadata().isEmpty()) {
            Map<Integer, Integer> rows = new HashMap<>();
            outcome.names().keySet().forEach(place -> rows.put(firstRecord + rows.size(), place));
            events.publishEvent(new Datasets.Described(dataset, file.metadata(), rows));
        }
    }

    /** The joiner runs in a transaction. If it does not attach the upload, its samples are deleted. */
    private <T> T store(
            InputStream in, ReadOptions options, Preparations.Progress progress, BiFunction<Upload, Listing, T> joiner)
            throws IOException {
        var upload = new Upload(db, vault, hashKey.newMac(), options.absentIsReference());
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
                    bytes -> {
                        permit.grow(bytes);
                        progress.advance(0);
                    },
                    sample -> {
                        upload.add(sample);
                        progress.advance(1);
                    });
            upload.finish();
            return transaction.execute(_ -> joiner.apply(upload, file));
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
    private static List<Finding> findings(
            StoredDataset dataset, List<Finding> earlier, List<Finding> found, Kind kind) {
        String which = " (In the file that begins at record " + (dataset.count() + 1) + ".)";
        List<Finding> findings = new ArrayList<>(earlier);
        found.forEach(finding -> findings.add(finding.withText(finding.text() + which)));
        if (kind != dataset.profile().kind()) {
            findings.add(Finding.warning(
                    "mixed-kinds",
                    null,
                    "These look like " + kind.code() + " sequences, and the earlier records do not." + which));
        }
        return findings.subList(Math.max(0, findings.size() - MOST_FINDINGS), findings.size());
    }
}
