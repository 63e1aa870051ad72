package org.blindstrand.node.metadata;

import java.io.IOException;
import java.io.InputStream;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.blindstrand.formats.metadata.DateOrder;
import org.blindstrand.formats.metadata.MetadataTable;
import org.blindstrand.node.access.Account;
import org.blindstrand.node.api.MetadataApi;
import org.blindstrand.node.api.MetadataColumnDto;
import org.blindstrand.node.api.MetadataPageDto;
import org.blindstrand.node.api.MetadataRowDto;
import org.blindstrand.node.api.MetadataUploadDto;
import org.blindstrand.node.datasets.Records;
import org.blindstrand.node.web.FindingsView;
import org.blindstrand.node.web.Problem;
import org.jspecify.annotations.Nullable;
import org.springframework.core.io.Resource;
import org.springframework.web.bind.annotation.RestController;

@RestController
record MetadataController(Metadata metadata, MetadataUploads uploads, MetadataChanges changes, Records records)
        implements MetadataApi {
    private static final int MOST_ROWS = 5000;
    private static final int MOST_UNMATCHED_NAMES = 100;

    @Override
    public MetadataUploadDto uploadMetadata(
            UUID id, Resource body, @Nullable String dateOrder, @Nullable String nameColumn) {
        var options = new MetadataTable.Options(order(dateOrder), nameColumn);
        try (InputStream in = body.getInputStream()) {
            return describe(id, uploads.add(Account.caller().id(), id, in, options));
        } catch (IOException e) {
            throw Problem.invalidRequest("The upload broke off. Nothing was stored.");
        }
    }

    @Override
    public MetadataPageDto getMetadata(UUID id, @Nullable String q, Integer from, Integer limit) {
        if (from < 0 || limit < 0 || limit > MOST_ROWS) {
            throw Problem.invalidRequest(
                    "`from` must not be negative, and `limit` must be from 0 to " + MOST_ROWS + ".");
        }
        List<Map.Entry<Integer, String>> found =
                records.search(Account.caller().id(), id, q == null ? "" : q.strip(), from, limit + 1);
        List<Map.Entry<Integer, String>> listed = found.stream().limit(limit).toList();
        var numbers = new BitSet();
        listed.forEach(record -> numbers.set(record.getKey()));
        Map<Integer, Map<String, String>> values = metadata.of(id, numbers);
        List<MetadataRowDto> rows = listed.stream()
                .map(record -> new MetadataRowDto(
                        record.getKey(), record.getValue(), values.getOrDefault(record.getKey(), Map.of())))
                .toList();
        return new MetadataPageDto(columns(id), rows)
                .next(found.size() > limit ? found.getLast().getKey() : null);
    }

    @Override
    public void deleteMetadataColumn(UUID id, String column) {
        changes.deleteColumn(Account.caller().id(), id, column);
    }

    private MetadataUploadDto describe(UUID id, MetadataChanges.Outcome outcome) {
        MetadataTable table = outcome.table();
        int matched = table.matched().cardinality();
        List<String> unmatched = table.unmatched();
        return new MetadataUploadDto()
                .nameColumn(table.nameColumn())
                .matched(matched)
                .unmatched(unmatched.size())
                .unmatchedNames(unmatched.stream().limit(MOST_UNMATCHED_NAMES).toList())
                .recordsWithoutRow(outcome.records() - matched)
                .changed(outcome.counts().changed())
                .erased(outcome.counts().erased())
                .columns(columns(id))
                .findings(FindingsView.data(table.findings()))
                .notices(FindingsView.notices(table.findings()));
    }

    private List<MetadataColumnDto> columns(UUID id) {
        return metadata.columns(id).stream()
                .map(column ->
                        new MetadataColumnDto(column.name(), column.kind().code(), column.count()))
                .toList();
    }

    private static @Nullable DateOrder order(@Nullable String given) {
        return switch (given) {
            case null -> null;
            case "day-first" -> DateOrder.DAY_FIRST;
            case "month-first" -> DateOrder.MONTH_FIRST;
            default -> throw Problem.invalidField("dateOrder", "Must be `day-first` or `month-first`.");
        };
    }
}
