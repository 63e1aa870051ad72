package org.blindstrand.node.comparisons;

import java.util.List;
import java.util.UUID;
import org.blindstrand.node.receipts.Result;
import org.blindstrand.node.storage.Vault;
import org.blindstrand.node.web.Problem;
import org.blindstrand.node.web.Views;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The results that may pass one page, or whose size is a secret. They count once the comparison has succeeded. */
@Component
public record ResultPages(JdbcClient db, Vault vault) {
    /** It stores nothing unless the comparison is running. Every attempt has the same pages, so a repeat changes nothing. Returns the result as it is stored, which takes no heap. */
    public Result write(UUID comparison, Result result) {
        int size = result.pairs().size();
        // An empty result has a page too, or the database would show that there is no link.
        for (int from = 0; from == 0 || from < size; from += Result.PAGE) {
            var page = new Result(List.copyOf(result.pairs().subList(from, Math.min(size, from + Result.PAGE))));
            db.sql("""
                            insert into result_pages (comparison_id, number, sealed_page)
                            select id, ?, ? from comparisons where id = ? and state = 'running' on conflict do nothing""")
                    .params(
                            from / Result.PAGE,
                            Sealed.page(from / Result.PAGE).seal(vault, comparison, page),
                            comparison)
                    .update();
        }
        return read(comparison, size);
    }

    /** The list reads its pages when it is used, and throws a {@link Problem} if the comparison has been deleted by then. */
    Result read(UUID comparison, int pairs) {
        return new Result(Views.ofPages(
                pairs,
                Result.PAGE,
                number -> db.sql("select sealed_page from result_pages where comparison_id = ? and number = ?")
                        .params(comparison, number)
                        .query((row, _) ->
                                Sealed.page(number).open(vault, comparison, row).orElseThrow())
                        .optional()
                        .orElseThrow(() -> Problem.notFound("comparison"))
                        .pairs()));
    }

    void remove(UUID comparison) {
        db.sql("delete from result_pages where comparison_id = ?")
                .param(comparison)
                .update();
    }
}
