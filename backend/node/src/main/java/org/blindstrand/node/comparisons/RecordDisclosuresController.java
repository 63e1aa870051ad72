package org.blindstrand.node.comparisons;

import jakarta.servlet.http.HttpServletResponse;
import java.util.List;
import java.util.UUID;
import org.blindstrand.node.access.Account;
import org.blindstrand.node.api.RecordDisclosureListDto;
import org.blindstrand.node.api.RecordDisclosuresApi;
import org.blindstrand.node.api.RecordReportDto;
import org.blindstrand.node.disclosures.RecordEntries;
import org.blindstrand.node.web.Json;
import org.blindstrand.node.web.Paging;
import org.blindstrand.node.web.Tsv;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.RestController;

@RestController
record RecordDisclosuresController(
        RecordEntries entries, RecordReports reports, RecordDisclosuresView view, HttpServletResponse response)
        implements RecordDisclosuresApi {
    private static final int MOST_PAIRS_LISTED = 100;
    private static final int ENTRIES_AT_ONCE = 1000;

    @Override
    public RecordDisclosureListDto listRecordDisclosures(
            UUID id, Integer index, Integer limit, @Nullable String cursor) {
        Account caller = Account.caller();
        entries.require(caller.id(), id, index);
        Paging paging = Paging.of(cursor, limit);
        List<RecordEntries.Entry> found = entries.about(caller.id(), id, index, paging);
        return new RecordDisclosureListDto(paging.items(found).stream()
                        .map(entry -> view.describe(caller.name(), entry, MOST_PAIRS_LISTED))
                        .toList())
                .reports(
                        cursor != null
                                ? null
                                : reports.of(id, index).stream()
                                        .map(report -> Json.convert(report, RecordReportDto.class))
                                        .toList())
                .next(next(paging, found));
    }

    @Override
    public String exportRecordDisclosures(UUID id, Integer index) {
        Account caller = Account.caller();
        entries.require(caller.id(), id, index);
        return Tsv.download(response, "disclosures-" + id + "-" + index, out -> {
            out.write(RecordDisclosuresView.HEADER);
            for (RecordReports.Report report : reports.of(id, index)) {
                RecordDisclosuresView.writeRow(report, out);
            }
            String cursor = null;
            do {
                Paging paging = Paging.of(cursor, ENTRIES_AT_ONCE);
                List<RecordEntries.Entry> found = entries.about(caller.id(), id, index, paging);
                for (RecordEntries.Entry entry : paging.items(found)) {
                    RecordDisclosuresView.writeRows(view.describe(caller.name(), entry, Integer.MAX_VALUE), out);
                }
                cursor = next(paging, found);
            } while (cursor != null);
        });
    }

    private static @Nullable String next(Paging paging, List<RecordEntries.Entry> found) {
        return paging.next(found, RecordEntries.Entry::at, RecordEntries.Entry::comparisonId);
    }
}
