package org.blindstrand.node;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;

/** A dataset that a test appends to, withdraws from and renames in, with what it should then hold in the clear. */
final class LivingDataset {
    record Isolate(int number, String genome) {}

    final TestNode node;
    final String id;

    /** By their present names. */
    final Map<String, Isolate> live = new TreeMap<>();

    private int numbers;

    /** Takes names and genomes in turn. */
    LivingDataset(TestNode node, String... isolates) {
        this.node = node;
        id = node.upload(note(isolates));
    }

    void append(String... isolates) {
        node.post("/datasets/" + id + "/records", "application/octet-stream", note(isolates))
                .expect(200);
    }

    void replace(String name, String genome) {
        node.post("/datasets/" + id + "/records?existing=replace", "application/octet-stream", note(name, genome))
                .expect(200);
    }

    void withdraw(String name) {
        assertThat(node.post(route(live.remove(name)) + "/withdraw", Map.of())
                        .response()
                        .statusCode())
                .isLessThan(300);
    }

    void rename(String name, String newName) {
        live.put(newName, live.remove(name));
        Visitor.operator(node)
                .call("PATCH", route(live.get(newName)), Map.of("name", newName))
                .expect(200);
    }

    /** Returns what restores the whole node to this moment. */
    Runnable backUp() {
        Backup backup = Backup.of(node);
        var saved = Map.copyOf(live);
        int savedNumbers = numbers;
        return () -> {
            backup.restore();
            live.clear();
            live.putAll(saved);
            numbers = savedNumbers;
        };
    }

    /** Both labs make the same further choices. */
    Joined offerTo(TestNode querier, Map<String, ?> terms, Map<String, ?> choices) {
        return Joined.on(node, querier, id, terms, choices, TestNode::invitation);
    }

    /** As the node lists them: its record, the partner's name or a question mark, and the value. */
    List<String> links() {
        return items().valueStream()
                .map(link -> link.get("recordName").asString() + " "
                        + link.path("partnerRecordName").asString("?") + " " + link.get("value"))
                .toList();
    }

    JsonNode items() {
        return node.get("/links?datasetId=" + id).expect(200).get("items");
    }

    /** The same, worked out in the clear. */
    List<String> linksWith(LivingDataset partner, int threshold) {
        List<String> links = new ArrayList<>();
        live.forEach((name, own) -> partner.live.forEach((theirName, theirs) -> {
            long distance = IntStream.range(0, own.genome().length())
                    .filter(site -> own.genome().charAt(site) != theirs.genome().charAt(site))
                    .count();
            if (distance <= threshold) {
                links.add(name + " " + theirName + " " + distance);
            }
        }));
        return links;
    }

    private String route(Isolate isolate) {
        return "/datasets/" + id + "/records/" + isolate.number();
    }

    private String note(String... isolates) {
        var file = new StringBuilder();
        for (int i = 0; i < isolates.length; i += 2) {
            live.put(isolates[i], new Isolate(numbers++, isolates[i + 1]));
            file.append('>')
                    .append(isolates[i])
                    .append('\n')
                    .append(isolates[i + 1])
                    .append('\n');
        }
        return file.toString();
    }
}
