package org.blindstrand.node.webhooks;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.blindstrand.node.clusters.ClusterScope;
import org.blindstrand.node.clusters.ClustersChanged;
import org.blindstrand.node.storage.Vault;
import org.blindstrand.node.web.Json;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import tools.jackson.core.type.TypeReference;

/** What each waiting post of changed clusters will say. It is stored, sealed, since the clusters may change again before a retry. */
@Component
record ClusterNews(JdbcClient db, Vault vault) {
    /** A first sync can find thousands of clusters, and receivers refuse large posts. */
    private static final int MOST_NAMES = 100;

    private record Named(int count, List<String> names) {
        static Named of(List<String> all) {
            return new Named(all.size(), all.stream().limit(MOST_NAMES).toList());
        }
    }

    UUID keep(UUID webhook, ClustersChanged changed) {
        ClusterScope scope = changed.scope();
        Map<String, Object> data = new LinkedHashMap<>();
        data.put(parameterOf(scope.kind()), scope.id());
        if (scope.kind() == ClusterScope.Kind.REPORTS) {
            data.put("view", "network");
        }
        data.put("new", Named.of(changed.created()));
        data.put("grown", Named.of(changed.grown()));
        data.put("merged", Named.of(changed.merged()));
        UUID id = UUID.randomUUID();
        // The lock keeps a webhook that is being deleted from failing the transaction that stores the clusters.
        db.sql("insert into cluster_news select ?, id, ? from webhooks where id = ? for key share")
                .params(id, vault.sealJson(id, data), webhook)
                .update();
        return id;
    }

    Optional<Map<String, Object>> find(UUID id) {
        return db.sql("select sealed_data from cluster_news where id = ?")
                .param(id)
                .query((row, _) -> Json.MAPPER.readValue(
                        vault.open(id, row.getBytes("sealed_data")), new TypeReference<Map<String, Object>>() {}))
                .optional();
    }

    void delete(UUID id) {
        db.sql("delete from cluster_news where id = ?").param(id).update();
    }

    private static String parameterOf(ClusterScope.Kind kind) {
        return switch (kind) {
            case NETWORK, REPORTS -> "networkId";
            case AGREEMENT -> "agreementId";
            case COMPARISON -> "comparisonId";
            case DATASET -> "datasetId";
        };
    }
}
