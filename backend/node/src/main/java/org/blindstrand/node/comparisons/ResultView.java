package org.blindstrand.node.comparisons;

import org.blindstrand.engine.PairResult;
import org.blindstrand.node.api.PairResultDto;
import org.blindstrand.node.api.ResultDto;
import org.blindstrand.node.receipts.Result;
import org.blindstrand.node.web.Paging;
import org.blindstrand.node.web.Views;
import org.jspecify.annotations.Nullable;

/** A result as the API gives it: whole, or a page at a time. A cursor is the index of a page's first pair. */
final class ResultView {
    private ResultView() {}

    static ResultDto page(Result result, @Nullable String cursor) {
        int total = result.pairs().size();
        if (cursor != null && (!cursor.matches("0|[1-9][0-9]{0,8}") || Integer.parseInt(cursor) >= total)) {
            throw Paging.unknownCursor();
        }
        int from = cursor == null ? 0 : Integer.parseInt(cursor);
        return part(result, from, Math.min(total, from + Result.PAGE));
    }

    /** For a list of comparisons. A result of several pages gives only its size and its first cursor. */
    static ResultDto brief(Result result) {
        return result.pairs().size() > Result.PAGE ? part(result, 0, 0) : page(result, null);
    }

    /** Its pairs are read while the reply is written. */
    static ResultDto whole(Result result) {
        return new ResultDto(
                Views.of(result.pairs().size(), index -> describe(result.pairs().get(index))));
    }

    private static ResultDto part(Result result, int from, int to) {
        int total = result.pairs().size();
        return new ResultDto(result.pairs().subList(from, to).stream()
                        .map(ResultView::describe)
                        .toList())
                .total(total > Result.PAGE ? total : null)
                .next(to < total ? Integer.toString(to) : null);
    }

    private static PairResultDto describe(PairResult pair) {
        return new PairResultDto(pair.proposer(), pair.responder())
                .value(pair.value())
                .within(pair.within())
                .sites(pair.sites());
    }
}
