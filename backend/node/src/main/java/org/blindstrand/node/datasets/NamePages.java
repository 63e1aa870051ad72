package org.blindstrand.node.datasets;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Gatherers;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.blindstrand.node.storage.Vault;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;

/**
 * The names of one dataset's records. They are encrypted a page at a time, so a search through 100,000 opens a hundred rows. A withdrawn
 * record has none.
 */
record NamePages(JdbcClient db, Vault vault, UUID dataset) {
    static final int SIZE = 1000;

    private static final int PAGES_AT_ONCE = 20;

    SortedMap<Integer, String> of(BitSet numbers) {
        SortedMap<Integer, String> names = new TreeMap<>();
        numbers.stream()
                .map(number -> number / SIZE)
                .distinct()
                .boxed()
                .gather(Gatherers.windowFixed(PAGES_AT_ONCE))
                .forEach(pages -> read(pages).stream()
                        .filter(name -> numbers.get(name.getKey()))
                        .forEach(name -> names.put(name.getKey(), name.getValue())));
        return names;
    }

    /** From the number {@code from} up to but not including {@code to}. Pages are read as the stream reaches them. */
    Stream<Map.Entry<Integer, String>> between(int from, int to) {
        return IntStream.range(from / SIZE, Math.ceilDiv(to, SIZE))
                .boxed()
                .gather(Gatherers.windowFixed(PAGES_AT_ONCE))
                .flatMap(pages -> read(pages).stream())
                .filter(name -> name.getKey() >= from && name.getKey() < to);
    }

    /** The caller holds the dataset's lock. */
    void put(Map<Integer, String> names) {
        write(names.keySet().stream(), names::get);
    }

    /** The caller holds the dataset's lock. */
    void remove(BitSet numbers) {
        write(numbers.stream().boxed(), _ -> null);
    }

    List<Map.Entry<Integer, String>> open(int page, byte[] sealed) {
        @Nullable String[] names = vault.openJson(rowId(page), sealed, String[].class);
        List<Map.Entry<Integer, String>> numbered = new ArrayList<>();
        for (int i = 0; i < names.length; i++) {
            String name = names[i];
            if (name != null) {
                numbered.add(Map.entry(page * SIZE + i, name));
            }
        }
        return numbered;
    }

    private List<Map.Entry<Integer, String>> read(List<Integer> pages) {
        List<Map.Entry<Integer, String>> names = new ArrayList<>();
        db.sql("select page, sealed_names from record_names where dataset_id = ? and page = any (?) order by page")
                .params(dataset, pages.toArray(Integer[]::new))
                .query(row -> {
                    names.addAll(open(row.getInt(1), row.getBytes(2)));
                });
        return names;
    }

    private void write(Stream<Integer> numbers, Function<Integer, @Nullable String> nameOf) {
        numbers.collect(Collectors.groupingBy(number -> number / SIZE)).forEach((page, changed) -> {
            @Nullable String[] names = new String[SIZE];
            read(List.of(page)).forEach(name -> names[name.getKey() % SIZE] = name.getValue());
            changed.forEach(number -> names[number % SIZE] = nameOf.apply(number));
            int end = SIZE;
            while (end > 0 && names[end - 1] == null) {
                end--;
            }
            db.sql("""
                            insert into record_names values (?, ?, ?)
                            on conflict (dataset_id, page) do update set sealed_names = excluded.sealed_names""")
                    .params(dataset, page, vault.sealJson(rowId(page), Arrays.copyOf(names, end)))
                    .update();
        });
    }

    private UUID rowId(int page) {
        return Vault.place(dataset, "names/" + page);
    }
}
