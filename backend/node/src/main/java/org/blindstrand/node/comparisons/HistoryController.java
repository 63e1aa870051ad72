package org.blindstrand.node.comparisons;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.UUID;
import org.blindstrand.node.access.Account;
import org.blindstrand.node.api.ComparisonListDto;
import org.blindstrand.node.api.ComparisonStateDto;
import org.blindstrand.node.api.HistoryApi;
import org.blindstrand.node.web.Paging;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.RestController;

@RestController
class HistoryController implements HistoryApi {
    private static final MediaType TSV = new MediaType("text", "tab-separated-values", UTF_8);

    private final History history;
    private final Comparisons comparisons;

    HistoryController(History history, Comparisons comparisons) {
        this.history = history;
        this.comparisons = comparisons;
    }

    @Override
    public ResponseEntity<ComparisonListDto> listComparisons(
            @Nullable String q, @Nullable ComparisonStateDto state, Integer limit, @Nullable String cursor) {
        return ResponseEntity.ok(
                history.search(Account.caller().id(), q == null ? "" : q.strip(), state, Paging.of(cursor, limit)));
    }

    @Override
    public ResponseEntity<Void> deleteComparison(UUID id) {
        history.delete(Account.caller().id(), id);
        return ResponseEntity.noContent().build();
    }

    @Override
    public ResponseEntity<String> exportResult(UUID id) {
        return download("comparison-" + id, table(id).byPair());
    }

    @Override
    public ResponseEntity<String> exportMatrix(UUID id) {
        return download("matrix-" + id, table(id).asMatrix());
    }

    private ResultTableView table(UUID id) {
        return new ResultTableView(comparisons.get(Account.caller().id(), id));
    }

    private static ResponseEntity<String> download(String name, String table) {
        return ResponseEntity.ok()
                .contentType(TSV)
                .header(HttpHeaders.CONTENT_DISPOSITION, "attachment; filename=\"" + name + ".tsv\"")
                .body(table);
    }
}
