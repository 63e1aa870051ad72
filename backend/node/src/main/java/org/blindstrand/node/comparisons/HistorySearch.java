package org.blindstrand.node.comparisons;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.blindstrand.node.storage.Vault;
import org.blindstrand.node.web.Paging;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Finds comparisons by a text. The database cannot read names or labels, so the node opens them, newest first, until a page is full. */
@Component
record HistorySearch(JdbcClient db, Vault vault, OwnNames ownNames, DatasetNames datasetNames) {
    private static final String NEWEST_FIRST = """
             from comparisons where owner_id = :owner and (created_at, id) < (:createdAt, :id) and :state in ('', state)
            order by created_at desc, id desc""";

    // The terms are not cast to JSON, which would refuse a table that prices NUL.
    private static final String SEARCHED = """
            select id, partner_name, sealed_notes, sealed_partner_names,
                   substring(terms from '"metric":"([^"]*)"') = any(string_to_array(:metrics, ',')) as has_metric,
            """ + OwnNames.COLUMNS;

    private record Matches(boolean dataset, BitSet records) {}

    /** Call it in a transaction, outside of which the driver would fetch all rows at once. An empty state stands for any. */
    List<UUID> find(UUID owner, String text, String state, Paging paging) {
        JdbcClient.StatementSpec query = db.sql(
                        text.isEmpty() ? "select id" + NEWEST_FIRST + " limit :rows" : SEARCHED + NEWEST_FIRST)
                .withFetchSize(32)
                .param("owner", owner)
                .param("createdAt", paging.createdAt())
                .param("id", paging.id())
                .param("state", state)
                .param("metrics", String.join(",", MetricSearch.namesMatching(text)))
                .param("rows", paging.rowsToFetch());
        String wanted = text.toUpperCase(Locale.ROOT);
        Predicate<@Nullable String> test =
                name -> name != null && name.toUpperCase(Locale.ROOT).contains(wanted);
        Map<UUID, Matches> matchesByDataset = new HashMap<>();
        return query.query(rows -> {
            List<UUID> found = new ArrayList<>();
            while (found.size() < paging.rowsToFetch() && rows.next()) {
                UUID id = rows.getObject("id", UUID.class);
                if (text.isEmpty() || hasText(id, rows, test) || hasOwnName(id, rows, test, matchesByDataset)) {
                    found.add(id);
                }
            }
            return found;
        });
    }

    private boolean hasText(UUID id, ResultSet row, Predicate<@Nullable String> test) throws SQLException {
        Notes notes = Sealed.NOTES.open(vault, id, row).orElse(Notes.NONE);
        return row.getBoolean("has_metric")
                || Stream.of(notes.label(), row.getString("partner_name")).anyMatch(test)
                || Sealed.PARTNER_NAMES.open(vault, id, row).orElse(List.of()).stream()
                        .anyMatch(test);
    }

    /** A dataset's names are opened once, however many comparisons it has been in. */
    private boolean hasOwnName(
            UUID id, ResultSet row, Predicate<@Nullable String> test, Map<UUID, Matches> matchesByDataset)
            throws SQLException {
        UUID dataset = row.getObject("dataset_id", UUID.class);
        if (dataset == null) {
            return test.test(datasetNames.of(id, row))
                    || ownNames.of(id, row).stream().anyMatch(test);
        }
        Matches matches = matchesByDataset.get(dataset);
        if (matches == null) {
            matches = new Matches(test.test(datasetNames.of(id, row)), ownNames.matching(dataset, test));
            matchesByDataset.put(dataset, matches);
        }
        return matches.dataset()
                || (!matches.records().isEmpty()
                        && OwnNames.numbers(row).stream().anyMatch(matches.records()::get));
    }
}
