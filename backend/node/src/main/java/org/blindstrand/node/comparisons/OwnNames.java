package org.blindstrand.node.comparisons;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Predicate;
import org.blindstrand.formats.Selection;
import org.blindstrand.node.datasets.Records;
import org.blindstrand.node.storage.Columns;
import org.blindstrand.node.storage.Vault;
import org.blindstrand.node.web.Views;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * The names of this lab's records in a comparison. They are looked up in the dataset, so a withdrawal or a new name holds in
 * all comparisons at once. A withdrawn record's name is empty.
 */
@Component
record OwnNames(JdbcClient db, Vault vault, Records records) {
    /** What it and {@link DatasetNames} read from a row. */
    static final String COLUMNS = "owner_id, dataset_id, selection, sealed_dataset_name, sealed_own_names,"
            + " cardinality(case role when 'proposer' then proposer_lengths else responder_lengths end) as own_records";

    List<String> of(UUID comparison, ResultSet row) throws SQLException {
        return of(comparison, row, new HashMap<>());
    }

    /** A list of comparisons opens each name once, and keeps it in {@code opened} by dataset and number. */
    List<String> of(UUID comparison, ResultSet row, Map<UUID, Map<Integer, String>> opened) throws SQLException {
        UUID dataset = row.getObject("dataset_id", UUID.class);
        if (dataset == null) {
            return Sealed.OWN_NAMES.open(vault, comparison, row).orElse(List.of());
        }
        List<Integer> numbers = numbers(row);
        Map<Integer, String> names = opened.computeIfAbsent(dataset, _ -> new HashMap<>());
        var wanted = new BitSet();
        numbers.stream().filter(number -> !names.containsKey(number)).forEach(wanted::set);
        names.putAll(records.names(dataset, wanted));
        return pick(names, numbers);
    }

    /** The numbers of the dataset's records whose names pass the test. */
    BitSet matching(UUID dataset, Predicate<@Nullable String> test) {
        var found = new BitSet();
        all(dataset).forEach((number, name) -> found.set(number, test.test(name)));
        return found;
    }

    /** In the dataset. Without a selection they are its first, as more may have been appended since. */
    static List<Integer> numbers(ResultSet row) throws SQLException {
        Selection selection = Columns.json(row, "selection", Selection.class);
        List<Integer> selected = selection == null ? null : selection.records();
        return selected == null ? Views.of(row.getInt("own_records"), index -> index) : selected;
    }

    Map<Integer, String> all(UUID dataset) {
        return records.names(dataset, records.live(dataset));
    }

    static List<String> pick(Map<Integer, String> names, List<Integer> numbers) {
        return numbers.stream().map(number -> names.getOrDefault(number, "")).toList();
    }
}
