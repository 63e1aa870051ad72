package org.blindstrand.node.metadata;

import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Gatherers;
import org.blindstrand.node.storage.Vault;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The values of each column, encrypted a page of records at a time. An empty text is no value. */
@Component
record ValuePages(JdbcClient db, Vault vault) {
    private static final int SIZE = 250;
    private static final int PAGES_AT_ONCE = 100;

    /** Those of the records that have a value. */
    Map<Integer, String> read(UUID column, BitSet records) {
        Map<Integer, String> values = new HashMap<>();
        records.stream()
                .map(record -> record / SIZE)
                .distinct()
                .boxed()
                .gather(Gatherers.windowFixed(PAGES_AT_ONCE))
                .forEach(pages -> open(column, pages).forEach((page, cells) -> {
                    for (int i = 0; i < SIZE; i++) {
                        if (records.get(page * SIZE + i) && !cells[i].isEmpty()) {
                            values.put(page * SIZE + i, cells[i]);
                        }
                    }
                }));
        return values;
    }

    /** The caller holds the dataset's lock. */
    void write(UUID column, Map<Integer, String> values) {
        Map<Integer, List<Integer>> byPage =
                values.keySet().stream().collect(Collectors.groupingBy(record -> record / SIZE));
        byPage.keySet().stream().gather(Gatherers.windowFixed(PAGES_AT_ONCE)).forEach(pages -> {
            Map<Integer, String[]> before = open(column, pages);
            byte[][] sealed = pages.stream()
                    .map(page -> {
                        String[] cells = before.computeIfAbsent(page, _ -> emptyPage());
                        byPage.getOrDefault(page, List.of())
                                .forEach(record -> cells[record % SIZE] = values.getOrDefault(record, ""));
                        return vault.sealJson(place(column, page), cells);
                    })
                    .toArray(byte[][]::new);
            db.sql("""
                    insert into metadata_pages select ?, * from unnest(?::integer[], ?::bytea[])
                    on conflict (column_id, page) do update set sealed_values = excluded.sealed_values""")
                    .param(column)
                    .param(pages.toArray(Integer[]::new))
                    .param(sealed)
                    .update();
        });
    }

    private Map<Integer, String[]> open(UUID column, Collection<Integer> pages) {
        Map<Integer, String[]> opened = new HashMap<>();
        db.sql("select page, sealed_values from metadata_pages where column_id = ? and page = any (?)")
                .param(column)
                .param(pages.toArray(Integer[]::new))
                .query(row -> {
                    int page = row.getInt(1);
                    opened.put(page, vault.openJson(place(column, page), row.getBytes(2), String[].class));
                });
        return opened;
    }

    private static String[] emptyPage() {
        return Collections.nCopies(SIZE, "").toArray(String[]::new);
    }

    private static UUID place(UUID column, int page) {
        return Vault.place(column, "values/" + page);
    }
}
