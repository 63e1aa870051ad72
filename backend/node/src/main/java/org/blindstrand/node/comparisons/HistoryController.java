package org.blindstrand.node.comparisons;

import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.Writer;
import java.util.UUID;
import org.blindstrand.node.access.Account;
import org.blindstrand.node.api.ComparisonListDto;
import org.blindstrand.node.api.ComparisonStateDto;
import org.blindstrand.node.api.HistoryApi;
import org.blindstrand.node.api.ResultDto;
import org.blindstrand.node.audit.ResultReads;
import org.blindstrand.node.lab.ThisLab;
import org.blindstrand.node.receipts.Result;
import org.blindstrand.node.web.ErrorCode;
import org.blindstrand.node.web.Paging;
import org.blindstrand.node.web.Problem;
import org.blindstrand.node.web.Tsv;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.RestController;

@RestController
record HistoryController(
        ComparisonView view,
        Results results,
        ThisLab lab,
        Transitions transitions,
        Comparisons comparisons,
        ResultReads reads,
        HttpServletResponse response)
        implements HistoryApi {
    private interface Form {
        void write(ResultTableView table, Writer out) throws IOException;
    }

    @Override
    public ComparisonListDto listComparisons(
            @Nullable String q, @Nullable ComparisonStateDto state, Integer limit, @Nullable String cursor) {
        ComparisonListDto page =
                view.search(Account.caller().id(), q == null ? "" : q.strip(), state, Paging.of(cursor, limit));
        page.getItems().stream()
                .filter(comparison -> comparison.getResult() != null)
                .forEach(comparison -> reads.recordListed(Account.caller().name(), comparison.getId()));
        return page;
    }

    @Override
    public void deleteComparison(UUID id) {
        ComparisonState state = comparisons.state(Account.caller().id(), id);
        if (!state.hasEnded()) {
            throw new Problem(
                    ErrorCode.NOT_ENDED, "The comparison is " + state.code() + ". Cancel it before you delete it.");
        }
        transitions.delete(id);
    }

    @Override
    public ResultDto listPairs(UUID id, @Nullable String cursor) {
        return ResultView.page(read(id, "pairs"), cursor);
    }

    @Override
    public String exportResult(UUID id) {
        return download(id, "result.tsv", "comparison", ResultTableView::writePairs);
    }

    @Override
    public String exportMatrix(UUID id) {
        return download(id, "matrix.tsv", "matrix", ResultTableView::writeMatrix);
    }

    @Override
    public String exportClusters(UUID id) {
        return download(id, "clusters.tsv", "clusters", (table, out) -> table.writeClusters(out, lab.name()));
    }

    private Result read(UUID id, String route) {
        ComparisonState state = comparisons.state(Account.caller().id(), id);
        Result result = results.withNoes(id)
                .orElseThrow(() -> new Problem(
                        ErrorCode.NO_RESULT,
                        state == ComparisonState.SUCCEEDED
                                ? "The terms give the result to the other lab alone."
                                : "The comparison is `" + state.code() + "`, so it has no result."));
        reads.record(Account.caller().name(), id, route);
        return result;
    }

    private String download(UUID id, String route, String name, Form form) {
        UUID owner = Account.caller().id();
        Result result = read(id, route);
        var table = new ResultTableView(view.get(owner, id), result);
        return Tsv.download(response, name + "-" + id, out -> form.write(table, out));
    }
}
