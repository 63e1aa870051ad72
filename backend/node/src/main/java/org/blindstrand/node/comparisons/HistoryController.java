package org.blindstrand.node.comparisons;

import jakarta.servlet.http.HttpServletResponse;
import java.util.UUID;
import org.blindstrand.node.access.Account;
import org.blindstrand.node.api.ComparisonListDto;
import org.blindstrand.node.api.ComparisonStateDto;
import org.blindstrand.node.api.HistoryApi;
import org.blindstrand.node.web.ErrorCode;
import org.blindstrand.node.web.Paging;
import org.blindstrand.node.web.Problem;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.web.bind.annotation.RestController;

@RestController
record HistoryController(
        ComparisonView view, Transitions transitions, Comparisons comparisons, HttpServletResponse response)
        implements HistoryApi {

    @Override
    public ComparisonListDto listComparisons(
            @Nullable String q, @Nullable ComparisonStateDto state, Integer limit, @Nullable String cursor) {
        return view.search(Account.caller().id(), q == null ? "" : q.strip(), state, Paging.of(cursor, limit));
    }

    @Override
    public void deleteComparison(UUID id) {
        ComparisonState state = comparisons.state(Account.caller().id(), id);
        if (!state.hasEnded()) {
            throw new Problem(
                    ErrorCode.NOT_ENDED, "The comparison is `" + state.code() + "`. Cancel it before you delete it.");
        }
        transitions.delete(id);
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
        return new ResultTableView(view.get(Account.caller().id(), id));
    }

    private String download(String name, String table) {
        response.setContentType("text/tab-separated-values;charset=UTF-8");
        response.setHeader(HttpHeaders.CONTENT_DISPOSITION, "attachment; filename=\"" + name + ".tsv\"");
        return table;
    }
}
