package org.blindstrand.node.queries;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.OffsetDateTime;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.blindstrand.formats.Finding;
import org.blindstrand.node.background.TaskQueue;
import org.blindstrand.node.storage.Columns;
import org.blindstrand.node.web.Paging;
import org.blindstrand.node.web.Problem;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** The tables of queries and their parts. */
@Component
public record Queries(JdbcClient db, TaskQueue tasks, TransactionTemplate transaction) {
    /** The background task that runs one part. */
    public static final String TASK = "query-part";

    public UUID add(
            UUID owner, UUID dataset, BitSet records, boolean onlyNew, @Nullable String label, Set<UUID> agreements) {
        UUID id = UUID.randomUUID();
        transaction.executeWithoutResult(_ -> {
            db.sql("insert into queries (id, owner_id, dataset_id, records, only_new, label) values (?, ?, ?, ?, ?, ?)")
                    .params(id, owner, dataset, records.toByteArray(), onlyNew)
                    .param(label)
                    .update();
            for (UUID agreement : agreements) {
                db.sql("insert into query_parts (query_id, agreement_id) values (?, ?)")
                        .params(id, agreement)
                        .update();
                tasks.add(TASK, id + "/" + agreement);
            }
        });
        return id;
    }

    public Optional<Query> find(UUID id) {
        return db.sql("select * from queries where id = ?")
                .param(id)
                .query((row, _) -> read(row))
                .optional();
    }

    public Query get(UUID owner, UUID id) {
        return find(id).filter(query -> query.owner().equals(owner)).orElseThrow(() -> Problem.notFound("query"));
    }

    public List<Query> page(UUID owner, Paging paging) {
        return db.sql(
                        "select * from queries where owner_id = ? and (created_at, id) < (?, ?) order by created_at desc, id desc limit ?")
                .params(owner, paging.createdAt(), paging.id(), paging.rowsToFetch())
                .query((row, _) -> read(row))
                .list();
    }

    public List<Query.Part> parts(UUID query) {
        return db.sql("select * from query_parts where query_id = ? order by agreement_id")
                .param(query)
                .query((row, _) -> new Query.Part(
                        row.getObject("agreement_id", UUID.class),
                        row.getBoolean("is_waiting"),
                        row.getString("error_code"),
                        row.getString("error_detail"),
                        Columns.findings(row)))
                .list();
    }

    /** In a transaction, the answer holds until that ends. */
    public boolean isWaiting(UUID query, UUID agreement) {
        return db.sql("select is_waiting from query_parts where query_id = ? and agreement_id = ? for share")
                .params(query, agreement)
                .query(Boolean.class)
                .single();
    }

    /** Whether an earlier query of the same dataset still has comparisons to begin under the agreement. */
    boolean isBehindAnother(Query query, UUID agreement) {
        return db.sql("""
                select exists (select from query_parts join queries on id = query_id
                               where agreement_id = ? and is_waiting and dataset_id = ? and (created_at, id) < (?, ?))""")
                .params(agreement, query.dataset(), query.createdAt(), query.id())
                .query(Boolean.class)
                .single();
    }

    public void setFindings(UUID query, UUID agreement, List<Finding> findings) {
        db.sql("update query_parts set findings = ?::jsonb where query_id = ? and agreement_id = ?")
                .param(Columns.toJson(findings))
                .params(query, agreement)
                .update();
    }

    /** A part that has stopped waiting stays as it is. */
    public void setOutcome(
            UUID query, UUID agreement, boolean isWaiting, @Nullable String code, @Nullable String detail) {
        db.sql(
                        "update query_parts set is_waiting = ?, error_code = ?, error_detail = ? where query_id = ? and agreement_id = ? and is_waiting")
                .param(isWaiting)
                .param(code)
                .param(detail)
                .params(query, agreement)
                .update();
    }

    private static Query read(ResultSet row) throws SQLException {
        return new Query(
                row.getObject("id", UUID.class),
                row.getObject("owner_id", UUID.class),
                row.getObject("dataset_id", UUID.class),
                BitSet.valueOf(row.getBytes("records")),
                row.getBoolean("only_new"),
                row.getString("label"),
                row.getObject("created_at", OffsetDateTime.class));
    }
}
