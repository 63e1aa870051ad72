package org.blindstrand.node.datasets;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.UUID;
import java.util.function.Predicate;
import org.blindstrand.formats.ReadOptions;
import org.blindstrand.formats.SequenceFile;
import org.blindstrand.formats.panels.Panel;
import org.blindstrand.node.access.Account;
import org.blindstrand.node.api.AppendCountsDto;
import org.blindstrand.node.api.DatasetChangeDto;
import org.blindstrand.node.api.DatasetDto;
import org.blindstrand.node.api.DatasetListDto;
import org.blindstrand.node.api.DatasetRecordDto;
import org.blindstrand.node.api.DatasetRecordListDto;
import org.blindstrand.node.api.DatasetsApi;
import org.blindstrand.node.api.ExampleDto;
import org.blindstrand.node.api.ExampleListDto;
import org.blindstrand.node.api.PanelDto;
import org.blindstrand.node.api.PreparationDto;
import org.blindstrand.node.api.PreparationListDto;
import org.blindstrand.node.api.RecordChangeDto;
import org.blindstrand.node.api.RecordIndexesDto;
import org.blindstrand.node.api.RecordLookupDto;
import org.blindstrand.node.panels.Panels;
import org.blindstrand.node.web.Json;
import org.blindstrand.node.web.Paging;
import org.blindstrand.node.web.PlainText;
import org.blindstrand.node.web.Problem;
import org.jspecify.annotations.Nullable;
import org.springframework.core.io.Resource;
import org.springframework.util.function.SingletonSupplier;
import org.springframework.web.bind.annotation.RestController;

@RestController
class DatasetsController implements DatasetsApi {
    private final Uploads uploads;
    private final Datasets datasets;
    private final DatasetView view;
    private final Panels panels;
    private final Preparations preparations;
    private final RecordChanges changes;
    private final DatasetChanges datasetChanges;
    private final SingletonSupplier<List<ExampleDto>> examples = SingletonSupplier.of(
            () -> Example.all().stream().map(DatasetsController::describe).toList());

    DatasetsController(
            Uploads uploads,
            Datasets datasets,
            DatasetView view,
            Panels panels,
            Preparations preparations,
            RecordChanges changes,
            DatasetChanges datasetChanges) {
        this.datasetChanges = datasetChanges;
        this.changes = changes;
        this.preparations = preparations;
        this.panels = panels;
        this.uploads = uploads;
        this.datasets = datasets;
        this.view = view;
    }

    @Override
    public DatasetDto uploadDataset(
            Resource body,
            @Nullable String name,
            @Nullable String format,
            @Nullable String absent,
            @Nullable Integer retentionDays,
            @Nullable String samples,
            @Nullable String fileName,
            Integer recordLimit) {
        if (format != null && !format.equals("text")) {
            throw Problem.invalidRequest("`format` must be `text`, or be left out.");
        }
        checked(recordLimit);
        String givenName = name == null || name.isBlank() ? null : PlainText.requireName(name);
        try (InputStream in = body.getInputStream()) {
            return getDataset(
                    uploads.add(
                            Account.caller().id(),
                            givenName,
                            Retention.days(retentionDays),
                            in,
                            new ReadOptions(
                                    format != null,
                                    isReference(absent),
                                    samples(samples),
                                    fileName(fileName == null && "files".equals(samples) ? givenName : fileName))),
                    recordLimit);
        } catch (IOException e) {
            throw brokeOff();
        }
    }

    @Override
    public DatasetDto appendRecords(
            UUID id,
            Resource body,
            @Nullable String absent,
            @Nullable String existing,
            @Nullable Integer replaces,
            @Nullable String samples,
            @Nullable String fileName,
            Integer recordLimit) {
        checked(recordLimit);
        if (existing != null && !existing.equals("replace")) {
            throw Problem.invalidField("existing", "`existing` must be `replace`, or be left out.");
        }
        try (InputStream in = body.getInputStream()) {
            Merge.Outcome outcome = uploads.append(
                    Account.caller().id(),
                    id,
                    new Uploads.Replacing(existing != null, replaces),
                    in,
                    new ReadOptions(false, isReference(absent), samples(samples), fileName(fileName)));
            int replaced = outcome.replaced().cardinality();
            return getDataset(id, recordLimit)
                    .appended(new AppendCountsDto(outcome.names().size() - replaced, outcome.skipped(), replaced));
        } catch (IOException e) {
            throw brokeOff();
        }
    }

    @Override
    public DatasetListDto listDatasets(
            @Nullable String q, Integer limit, @Nullable String cursor, Integer recordLimit) {
        return view.search(
                Account.caller().id(), q == null ? "" : q.strip(), Paging.of(cursor, limit), checked(recordLimit));
    }

    @Override
    public DatasetRecordListDto listRecords(
            UUID id, @Nullable String q, @Nullable String name, Integer from, Integer limit) {
        if (from < 0 || limit < 1 || limit > DatasetView.MOST_RECORDS) {
            throw Problem.invalidRequest(
                    "`from` must not be negative, and `limit` must be from 1 to " + DatasetView.MOST_RECORDS + ".");
        }
        Predicate<String> isWanted = DatasetView.containing(q == null ? "" : q.strip());
        return view.searchRecords(
                Account.caller().id(), id, name == null ? isWanted : isWanted.and(name::equals), from, limit);
    }

    @Override
    public RecordIndexesDto lookUpRecords(UUID id, RecordLookupDto body) {
        RecordLookup lookup = view.lookUp(Account.caller().id(), id, body.getNames());
        return new RecordIndexesDto(
                Boolean.TRUE.equals(body.getFirstWords()) ? lookup.orByFirstWord() : lookup.exactly());
    }

    @Override
    public DatasetRecordDto renameRecord(UUID id, Integer index, RecordChangeDto body) {
        UUID owner = Account.caller().id();
        changes.rename(owner, id, index, PlainText.requireName(body.getName()));
        return view.searchRecords(owner, id, _ -> true, index, 1).getItems().stream()
                .filter(record -> index.equals(record.getIndex()))
                .findFirst()
                .orElseThrow(() -> StoredDataset.wasWithdrawn(index));
    }

    @Override
    public DatasetDto withdrawRecord(UUID id, Integer index, Integer recordLimit) {
        return withdrawRecords(id, new RecordIndexesDto(List.of(index)), recordLimit);
    }

    @Override
    public DatasetDto withdrawRecords(UUID id, RecordIndexesDto body, Integer recordLimit) {
        checked(recordLimit);
        changes.withdraw(Account.caller().id(), id, body.getRecords());
        return getDataset(id, recordLimit);
    }

    @Override
    public PreparationListDto listPreparations() {
        return new PreparationListDto(preparations.of(Account.caller().id()).stream()
                .map(work -> new PreparationDto(work.id(), work.activity(), work.done(), work.startedAt())
                        .datasetId(work.datasetId())
                        .name(work.name())
                        .total(work.total()))
                .toList());
    }

    @Override
    public DatasetDto getDataset(UUID id, Integer recordLimit) {
        return view.get(Account.caller().id(), id, checked(recordLimit));
    }

    @Override
    public DatasetDto changeDataset(UUID id, DatasetChangeDto body, Integer recordLimit) {
        checked(recordLimit);
        String name = body.getName();
        if (name == null && body.getRetentionDays() == null && body.getAbsent() == null) {
            throw Problem.invalidRequest("Give `name`, `retentionDays` or `absent`.");
        }
        datasetChanges.change(
                Account.caller().id(),
                id,
                name == null ? null : PlainText.requireName(name),
                body.getRetentionDays(),
                isReference(body.getAbsent()));
        return getDataset(id, recordLimit);
    }

    @Override
    public void deleteDataset(UUID id) {
        datasets.delete(Account.caller().id(), id);
    }

    @Override
    public ExampleListDto listExamples() {
        return new ExampleListDto(examples.obtain());
    }

    @Override
    public DatasetDto loadExample(String key) {
        Example example = Example.of(key);
        try (InputStream in = example.open()) {
            return getDataset(
                    uploads.add(Account.caller().id(), example.name(), null, in, ReadOptions.DEFAULT),
                    DatasetView.MOST_RECORDS);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public PanelDto loadExamplePanel(String key) {
        Example example = Example.of(key);
        Panel panel = example.readPanel().orElseThrow(() -> Problem.notFound("panel"));
        return Json.convert(
                panels.add(Account.caller().id(), "Generated example " + panel.kind(), panel), PanelDto.class);
    }

    private static boolean isReference(@Nullable String absent) {
        if (absent != null && !absent.equals("reference")) {
            throw Problem.invalidRequest("`absent` must be `reference`, or be left out.");
        }
        return absent != null;
    }

    private static ReadOptions.@Nullable Samples samples(@Nullable String samples) {
        return switch (samples) {
            case null -> null;
            case "files" -> ReadOptions.Samples.FILES;
            case "records" -> ReadOptions.Samples.RECORDS;
            default -> throw Problem.invalidField("samples", "`samples` must be `files` or `records`, or be left out.");
        };
    }

    private static @Nullable String fileName(@Nullable String given) {
        if (given != null && (given.length() > 1000 || given.chars().anyMatch(Character::isISOControl))) {
            throw Problem.invalidField("fileName", "`fileName` must be at most 1,000 characters on one line.");
        }
        return given == null || given.isBlank() ? null : given;
    }

    private static int checked(int recordLimit) {
        if (recordLimit < 0 || recordLimit > DatasetView.MOST_RECORDS) {
            throw Problem.invalidField(
                    "recordLimit", "`recordLimit` must be from 0 to " + DatasetView.MOST_RECORDS + ".");
        }
        return recordLimit;
    }

    private static Problem brokeOff() {
        return Problem.invalidRequest("The upload broke off. Nothing was stored.");
    }

    private static ExampleDto describe(Example example) {
        SequenceFile file = example.read();
        int length = file.lengths().getFirst();
        return new ExampleDto(example.key(), example.name(), length, example.credit())
                .records(file.records().size())
                .metric(example.metric())
                .hasPanel(example.panel() != null);
    }
}
