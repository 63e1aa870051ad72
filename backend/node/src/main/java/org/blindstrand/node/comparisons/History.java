package org.blindstrand.node.comparisons;

import java.util.List;
import java.util.UUID;
import org.blindstrand.node.api.ComparisonDto;
import org.blindstrand.node.api.ComparisonListDto;
import org.blindstrand.node.api.ComparisonStateDto;
import org.blindstrand.node.web.ErrorCode;
import org.blindstrand.node.web.Paging;
import org.blindstrand.node.web.Problem;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Isolation;
import org.springframework.transaction.annotation.Transactional;

/** Finds and deletes an account's comparisons. */
@Component
class History {
    // `strpos` has no wildcards to escape. The terms are not cast to JSON, which would refuse a table that prices NUL.
    private static final String PAGE = """
            select id from comparisons
            where owner_id = :owner and (created_at, id) < (:createdAt, :id)
              and :state in ('', state)
              and exists (
                  select from unnest(
                      array[dataset_name, partner_name, substring(terms from '"metric":"([^"]*)"')] || record_names) name
                  where strpos(lower(name), lower(:text)) > 0)
            order by created_at desc, id desc limit :rows
            """;

    private final JdbcClient db;
    private final Comparisons comparisons;

    History(JdbcClient db, Comparisons comparisons) {
        this.db = db;
        this.comparisons = comparisons;
    }

    /** Reads one snapshot, so that a comparison that ends or is deleted meanwhile cannot spoil the page. */
    @Transactional(readOnly = true, isolation = Isolation.REPEATABLE_READ)
    ComparisonListDto search(UUID owner, String text, @Nullable ComparisonStateDto state, Paging paging) {
        if (text.indexOf('\0') >= 0) {
            throw Problem.invalidRequest("`q` must not hold a NUL character.");
        }
        List<ComparisonDto> found = db
                .sql(PAGE)
                .param("owner", owner)
                .param("createdAt", paging.createdAt())
                .param("id", paging.id())
                .param("state", state == null ? "" : state.getValue())
                .param("text", text)
                .param("rows", paging.rowsToFetch())
                .query((row, _) -> row.getObject("id", UUID.class))
                .list()
                .stream()
                .map(id -> comparisons.get(owner, id))
                .toList();
        return new ComparisonListDto(paging.items(found))
                .next(paging.next(found, ComparisonDto::getCreatedAt, ComparisonDto::getId));
    }

    void delete(UUID owner, UUID id) {
        int deleted = db.sql(
                        "delete from comparisons where owner_id = ? and id = ? and state not in ('invited', 'running')")
                .params(owner, id)
                .update();
        if (deleted == 0) {
            throw new Problem(
                    ErrorCode.NOT_ENDED,
                    "The comparison is `" + comparisons.get(owner, id).getState()
                            + "`. Cancel it before you delete it.");
        }
    }
}
