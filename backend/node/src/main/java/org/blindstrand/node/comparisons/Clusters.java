package org.blindstrand.node.comparisons;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeSet;

/** Single-linkage clusters of records, by union-find. */
public final class Clusters<T extends Comparable<T>> {
    private final Map<T, T> parents = new HashMap<>();

    public void link(T one, T other) {
        T root = root(one);
        parents.put(root(other), root);
    }

    /** The largest come first, and equally large ones go by their first record. A record without a link is in none. */
    public List<List<T>> list() {
        Map<T, List<T>> byRoot = new LinkedHashMap<>();
        for (T record : new TreeSet<>(parents.keySet())) {
            byRoot.computeIfAbsent(root(record), _ -> new ArrayList<>()).add(record);
        }
        return byRoot.values().stream()
                .sorted(Comparator.comparingInt(cluster -> -cluster.size()))
                .toList();
    }

    private T root(T record) {
        T at = record;
        T parent = parents.computeIfAbsent(at, _ -> record);
        while (!parent.equals(at)) {
            T grandparent = Objects.requireNonNull(parents.get(parent));
            parents.put(at, grandparent);
            at = parent;
            parent = grandparent;
        }
        return at;
    }
}
