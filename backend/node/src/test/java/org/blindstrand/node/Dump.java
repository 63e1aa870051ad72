package org.blindstrand.node;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.springframework.jdbc.core.simple.JdbcClient;

/** What somebody without the storage key can read in a node's database: each column of each table, as text. */
record Dump(Map<String, String> columns) {
    /** A result's column or JSON field, or the salt with which a guess of a result could be confirmed. */
    private static final Pattern RESULT =
            Pattern.compile("^\\w+\\.(value|within|sites|\\w*result)=|\"(value|within|salt)\" ?:");

    static Dump of(JdbcClient db) {
        Map<String, String> columns = new TreeMap<>();
        for (String table : db.sql("select tablename from pg_tables where schemaname = 'public'")
                .query(String.class)
                .list()) {
            db.sql("select c.key, string_agg(c.value, ' ') from " + table + " t, json_each_text(to_json(t)) c"
                            + " where c.value is not null group by c.key")
                    .query(row -> {
                        columns.put(table + "." + row.getString(1), row.getString(2));
                    });
        }
        return new Dump(columns);
    }

    String text() {
        return String.join("\n", columns.values());
    }

    /** The columns that hold one of the texts, in any encoding. */
    List<String> holding(Collection<String> texts) {
        return where(column ->
                texts.stream().anyMatch(text -> !Traces.ofSecret(text, column).isEmpty()));
    }

    List<String> holdingResults() {
        return where(RESULT.asPredicate()).stream()
                .filter(name -> !name.contains(".sealed_"))
                .toList();
    }

    /** The test is given {@code table.column=values}. */
    List<String> where(Predicate<String> test) {
        return columns.keySet().stream()
                .filter(name -> test.test(name + "=" + columns.get(name)))
                .toList();
    }
}
