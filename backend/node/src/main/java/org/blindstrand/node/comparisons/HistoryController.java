package org.blindstrand.node.comparisons;

import jakarta.servlet.http.HttpServletResponse;
import java.util.UUID;
import org.blindstrand.node.access.Account;
import org.blindstrand.node.api.ComparisonListDto;
import org.blindstrand.node.api.ComparisonStateDto;
import org.blindstrand.node.api.HistoryApi;
import org.blindstrand.node.web.Paging;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.web.bind.annotation.RestController;

@RestController
class HistoryController implements HistoryApi {

    private final History history;
    private final Comparisons comparisons;
    private final HttpServletResponse response;

    HistoryController(History history, Comparisons comparisons, HttpServletResponse response) {
        this.response = response;
        this.history = history;
        this.comparisons = comparisons;
    }

    @Override
    public ComparisonListDto listComparisons(
            @Nullable String q, @Nullable ComparisonStateDto state, Integer limit, @Nullable String cursor) {
        return history.search(Account.caller().id(), q == null ? "" : q.strip(), state, Paging.of(cursor, limit));
    }

    @Override
    public void deleteComparison(UUID id) {
        history.delete(Account.caller().id(), id);
    }

    @Override
    public String exportResult(UUID id) {
        return download("comparison-" + id, table(id).byPair());
    }

    @Override
    public String exportMatrix(UUID id) {
        return download("matrix-" + id, table(id).asMatrix());
    }

    private ResultTableView table(UUID id) {
        return new ResultTableView(comparisons.get(Account.caller().id(), id));
    }

    private String download(String name, String table) {
        response.setContentType("text/tab-separated-values;charset=UTF-8");
        response.setHeader(HttpHeaders.CONTENT_DISPOSITION, "attachment; filename=\"" + name + ".tsv\"");
        return table;
    }
}
