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
        ResultView results,
        ThisLab lab,
        Transitions transitions,
        Comparisons comparisons,
        HttpServletResponse response)
        implements HistoryApi {
    private interface Form {
        void write(ResultTableView table, Writer out) throws IOException;
    }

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
    public ResultDto listPairs(UUID id, @Nullable String cursor) {
        return ResultView.page(results.require(Account.caller().id(), id), cursor);
    }

    @Override
    public String exportResult(UUID id) {
        return download(id, "comparison", ResultTableView::writePairs);
    }

    @Override
    public String exportMatrix(UUID id) {
        return download(id, "matrix", ResultTableView::writeMatrix);
    }

    @Override
    public String exportClusters(UUID id) {
        return download(id, "clusters", (table, out) -> table.writeClusters(out, lab.name()));
    }

    private String download(UUID id, String name, Form form) {
        UUID owner = Account.caller().id();
        Result result = results.require(owner, id);
        var table = new ResultTableView(view.get(owner, id), result);
        return Tsv.download(response, name + "-" + id, out -> form.write(table, out));
    }
}
