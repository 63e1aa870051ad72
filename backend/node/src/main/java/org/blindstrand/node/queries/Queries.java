package org.blindstrand.node.queries;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.OffsetDateTime;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import org.blindstrand.formats.Finding;
import org.blindstrand.node.background.TaskQueue;
import org.blindstrand.node.lab.Lab;
import org.blindstrand.node.storage.Vault;
import org.blindstrand.node.web.Paging;
import org.blindstrand.node.web.Problem;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** The tables of queries and their parts. */
@Component
public record Queries(JdbcClient db, TaskQueue tasks, TransactionTemplate transaction, Vault vault) {
    /** The background task that runs one part. */
    public static final String TASK = "query-part";

    public UUID add(Query.Wish wish, List<Query.Target> targets) {
        UUID id = UUID.randomUUID();
        transaction.executeWithoutResult(_ -> {
            db.sql(
                            "insert into queries (id, owner_id, dataset_id, records, only_new, sealed_label, network_id) values (?, ?, ?, ?, ?, ?, ?)")
                    .params(id, wish.owner(), wish.dataset(), wish.records().toByteArray(), wish.onlyNew())
                    .param(vault.sealJson(Vault.place(id, "label"), wish.label()))
                    .param(wish.network())
                    .update();
            for (Query.Target target : targets) {
                UUID part = Objects.requireNonNullElseGet(target.agreement(), UUID::randomUUID);
                Lab member = target.member();
                db.sql(
                                "insert into query_parts (query_id, id, agreement_id, member_name, member_fingerprint) values (?, ?, ?, ?, ?)")
                        .params(id, part)
                        .param(target.agreement())
                        .param(member == null ? null : member.name())
                        .param(member == null ? null : member.fingerprint())
                        .update();
                tasks.addUrgent(TASK, id + "/" + part);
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

    /** With an agreement or a network, only the queries that concern it. */
    public List<Query> page(UUID owner, @Nullable UUID agreement, @Nullable UUID network, Paging paging) {
        return db.sql("""
                select * from queries where owner_id = :owner and (created_at, id) < (:at, :id)
                and (cast(:network as uuid) is null or network_id = :network)
                and (cast(:agreement as uuid) is null or id in (select query_id from query_parts where agreement_id = :agreement))
                order by created_at desc, id desc limit :rows""")
                .param("owner", owner)
                .param("at", paging.createdAt())
                .param("id", paging.id())
                .param("network", network)
                .param("agreement", agreement)
                .param("rows", paging.rowsToFetch())
                .query((row, _) -> read(row))
                .list();
    }

    public List<Query.Part> parts(UUID query) {
        return parts(query, "order by member_name, id");
    }

    /** It reads no other part, of which a large network has many. */
    public Query.Part part(UUID query, UUID id) {
        return parts(query, "and id = ?", id).getFirst();
    }

    private List<Query.Part> parts(UUID query, String clause, Object... values) {
        return db.sql("select * from query_parts where query_id = ? " + clause)
                .param(query)
                .params(values)
                .query((row, _) -> new Query.Part(
                        row.getObject("id", UUID.class),
                        new Query.Target(
                                row.getObject("agreement_id", UUID.class),
                                row.getString("member_name") == null
                                        ? null
                                        : new Lab(row.getString("member_name"), row.getString("member_fingerprint"))),
                        row.getBoolean("is_waiting"),
                        row.getString("error_code"),
                        vault.openJson(Vault.place(query, "error"), row.getBytes("sealed_error"), String.class),
                        SealedFindings.open(vault, query, row.getBytes("sealed_findings")),
                        row.getLong("repeated_pairs")))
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
                select exists (select from query_parts join queries q on q.id = query_id
                               where agreement_id = ? and is_waiting and dataset_id = ? and (created_at, q.id) < (?, ?))""")
                .params(agreement, query.dataset(), query.createdAt(), query.id())
                .query(Boolean.class)
                .single();
    }

    public void setAgreement(UUID query, UUID part, UUID agreement) {
        db.sql("update query_parts set agreement_id = ? where query_id = ? and id = ?")
                .params(agreement, query, part)
                .update();
    }

    /** The earliest query that waits for the partner to query under an agreement which this lab holds. */
    Optional<UUID> awaiting(UUID agreement) {
        return db.sql(
                        "select query_id from query_parts join queries q on q.id = query_id where agreement_id = ? and is_waiting order by created_at limit 1")
                .param(agreement)
                .query(UUID.class)
                .optional();
    }

    public void setFindings(UUID query, UUID agreement, List<Finding> findings) {
        db.sql("update query_parts set sealed_findings = ? where query_id = ? and agreement_id = ?")
                .param(SealedFindings.seal(vault, query, findings))
                .params(query, agreement)
                .update();
    }

    /** A part that has stopped waiting stays as it is. */
    public void setOutcome(UUID query, UUID part, boolean isWaiting, @Nullable String code, @Nullable String detail) {
        db.sql(
                        "update query_parts set is_waiting = ?, error_code = ?, sealed_error = ? where query_id = ? and id = ? and is_waiting")
                .param(isWaiting)
                .param(code)
                .param(vault.sealJson(Vault.place(query, "error"), detail))
                .params(query, part)
                .update();
    }

    /** For a part that has begun all of its comparisons, and has no error of its own. */
    public void keepFailure(UUID query, UUID agreement, String code, String detail) {
        db.sql(
                        "update query_parts set error_code = ?, sealed_error = ? where query_id = ? and agreement_id = ? and not is_waiting and error_code is null")
                .params(code, vault.sealJson(Vault.place(query, "error"), detail), query, agreement)
                .update();
    }

    public void addRepeated(UUID query, UUID agreement, long pairs) {
        db.sql("update query_parts set repeated_pairs = repeated_pairs + ? where query_id = ? and agreement_id = ?")
                .params(pairs, query, agreement)
                .update();
    }

    /** Erases the texts that name these records. */
    public void eraseNames(UUID dataset, BitSet records) {
        List<UUID> withTexts = db.sql(
                        "select distinct query_id from query_parts join queries q on q.id = query_id where dataset_id = ? and coalesce(sealed_findings, sealed_error) is not null")
                .param(dataset)
                .query((row, _) -> row.getObject(1, UUID.class))
                .list();
        for (UUID query : withTexts) {
            for (Query.Part part : parts(query)) {
                List<Finding> findings = part.findings().stream()
                        .map(one -> SealedFindings.without(records, one))
                        .toList();
                String error = part.errorDetail() == null ? null : SealedFindings.without(records, part.errorDetail());
                if (!findings.equals(part.findings()) || !Objects.equals(error, part.errorDetail())) {
                    db.sql("update query_parts set sealed_findings = ?, sealed_error = ? where query_id = ? and id = ?")
                            .param(SealedFindings.seal(vault, query, findings))
                            .param(vault.sealJson(Vault.place(query, "error"), error))
                            .params(query, part.id())
                            .update();
                }
            }
        }
    }

    private Query read(ResultSet row) throws SQLException {
        UUID id = row.getObject("id", UUID.class);
        return new Query(
                id,
                row.getObject("owner_id", UUID.class),
                row.getObject("network_id", UUID.class),
                row.getObject("dataset_id", UUID.class),
                BitSet.valueOf(row.getBytes("records")),
                row.getBoolean("only_new"),
                vault.openJson(Vault.place(id, "label"), row.getBytes("sealed_label"), String.class),
                row.getObject("created_at", OffsetDateTime.class));
    }
}
