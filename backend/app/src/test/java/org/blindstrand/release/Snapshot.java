package org.blindstrand.release;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.blindstrand.app.ServedNode;
import tools.jackson.databind.JsonNode;

/** What a node answers on some routes, as one entry for each value, under its route and its place in the reply. */
record Snapshot(Map<String, String> values) {
    static Snapshot of(ServedNode node, Collection<String> routes) {
        var snapshot = new Snapshot(new LinkedHashMap<>());
        routes.forEach(route -> snapshot.add(route + " ", node.get(route)));
        return snapshot;
    }

    /** A later snapshot may have new fields, but no value of this one may have changed or gone. */
    List<String> changesIn(Snapshot later) {
        return values.entrySet().stream()
                .filter(entry -> !entry.getValue().equals(later.values.get(entry.getKey())))
                .map(entry ->
                        entry.getKey() + " was " + entry.getValue() + " and is " + later.values.get(entry.getKey()))
                .toList();
    }

    private void add(String place, JsonNode value) {
        if (value.isObject()) {
            value.forEachEntry((name, field) -> add(place + "/" + name, field));
        } else if (value.isArray()) {
            values.put(place, value.size() + " items");
            for (int i = 0; i < value.size(); i++) {
                add(place + "/" + i, value.get(i));
            }
        } else {
            values.put(place, value.toString());
        }
    }
}
