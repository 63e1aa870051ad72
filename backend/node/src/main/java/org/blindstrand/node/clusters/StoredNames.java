package org.blindstrand.node.clusters;

import java.math.BigDecimal;
import java.sql.Types;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.blindstrand.node.storage.Vault;
import org.blindstrand.node.web.Coded;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Stores the clusters of a scope and a threshold as one encrypted value, so that the database cannot count them. */
@Component
record StoredNames(JdbcClient db, Vault vault) {
    private static final String ROW = " where scope_id = :id and kind = :kind and threshold_key = :key";

    /** @param clusters the oldest first */
    record Book(UUID revision, List<NamedCluster> clusters) {}

    record Level(String key, @Nullable BigDecimal threshold) {}

    Optional<UUID> revision(ClusterScope scope, String key) {
        return sql("select revision from cluster_names" + ROW, scope, key)
                .query((row, _) -> row.getObject(1, UUID.class))
                .optional();
    }

    Optional<Book> read(ClusterScope scope, String key) {
        return sql("select sealed_clusters from cluster_names" + ROW, scope, key)
                .query((row, _) -> vault.openJson(place(scope, key), row.getBytes(1), Book.class))
                .optional();
    }

    /** Returns false, having stored nothing, unless the stored revision is still the expected one. Null expects none. */
    boolean replace(ClusterInput input, Level level, @Nullable UUID expected, Book book) {
        String statement = expected == null
                ? "insert into cluster_names values (:owner, :kind, :id, :key, :threshold, cast(:datasets as uuid[]), :revision, :sealed) on conflict do nothing"
                : "update cluster_names set datasets = cast(:datasets as uuid[]), revision = :revision, sealed_clusters = :sealed"
                        + ROW + " and revision = :expected";
        return sql(statement, input.scope(), level.key())
                        .param("owner", input.scope().owner())
                        .param("threshold", level.threshold(), Types.NUMERIC)
                        .param(
                                "datasets",
                                input.datasets().stream().map(UUID::toString).toArray(String[]::new))
                        .param("revision", book.revision())
                        .param("expected", expected)
                        .param("sealed", vault.sealJson(place(input.scope(), level.key()), book))
                        .update()
                > 0;
    }

    /** The thresholds at which the scope has names. */
    List<Level> levels(ClusterScope scope) {
        return sql(
                        "select threshold_key, threshold from cluster_names where scope_id = :id and kind = :kind",
                        scope,
                        "")
                .query((row, _) -> new Level(row.getString(1), row.getBigDecimal(2)))
                .list();
    }

    List<ClusterScope> scopesWith(UUID dataset) {
        return db.sql("select distinct owner_id, kind, scope_id from cluster_names where ? = any (datasets)")
                .param(dataset)
                .query((row, _) -> new ClusterScope(
                        row.getObject(1, UUID.class),
                        Coded.parse(ClusterScope.Kind.class, row.getString(2)),
                        row.getObject(3, UUID.class)))
                .list();
    }

    void delete(ClusterScope.Kind kind, UUID id) {
        db.sql("delete from cluster_names where scope_id = ? and kind = ?")
                .params(id, kind.code())
                .update();
    }

    void deleteThoseOnlyOf(UUID dataset) {
        db.sql("delete from cluster_names where datasets = array[?::uuid]")
                .param(dataset)
                .update();
    }

    private JdbcClient.StatementSpec sql(String statement, ClusterScope scope, String key) {
        return db.sql(statement)
                .param("id", scope.id())
                .param("kind", scope.kind().code())
                .param("key", key);
    }

    private static UUID place(ClusterScope scope, String key) {
        return Vault.place(scope.id(), "clusters/" + scope.kind().code() + "/" + key);
    }
}
