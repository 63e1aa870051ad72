package org.blindstrand.node;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.blindstrand.node.Joined.PLENTY;
import static org.blindstrand.node.TestNode.id;
import static org.blindstrand.node.TwoLabs.ALPHA;
import static org.blindstrand.node.TwoLabs.BETA;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.blindstrand.relay.Relay;
import org.blindstrand.relay.RelayLimits;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Beta queries Alpha directly and a third lab through a relay, night after night, while all three collections grow. */
@Tag("slow")
class NightlyTest {
    private static final int SITES = 600;
    private static final int THRESHOLD = 3;

    private final Random random = new Random(18);
    private final String reference = TwoLabs.bases(18, SITES);
    private final List<String> ours = new ArrayList<>();
    private final Map<String, List<String>> theirs =
            Map.of("Alpha lab", new ArrayList<>(), "Relayed lab", new ArrayList<>());

    @Test
    void threeNightsGiveTheCleartextLinksWithNoPairComparedTwice() throws Exception {
        try (var relay = new Relay("127.0.0.1", 0, false, RelayLimits.DEFAULT)) {
            Supplier<TestNode> start = () -> new TestNode(
                    "Relayed lab",
                    TwoLabs.ROOT.resolve("relayed"),
                    Map.of("blindstrand.relay.url", "http://127.0.0.1:" + relay.port()));
            String own = BETA.upload(grow(ours, 4));
            Joined direct = agree(ALPHA, "Alpha lab");
            Joined relayed;
            Map<String, Object> night;
            try (TestNode third = start.get()) {
                // It connects to its relay in the background.
                relayed = await().atMost(Duration.ofMinutes(1))
                        .ignoreExceptionsInstanceOf(AssertionError.class)
                        .until(() -> agree(third, "Relayed lab"), Objects::nonNull);
                night = Map.of("datasetId", own, "agreementIds", List.of(direct.joined(), relayed.joined()));
                expectEverything(BETA.post("/queries", night).expect(201), own);
                growAll(own, direct, relayed);
            }

            JsonNode second = BETA.post("/queries", night).expect(201);
            await().atMost(Duration.ofMinutes(2))
                    .untilAsserted(() -> assertThat(BETA.get("/queries/" + id(second))
                                    .expect(200)
                                    .get("parts"))
                            .extracting(part -> part.at("/partner/name").asString() + " "
                                    + part.get("state").asString() + " "
                                    + part.at("/error/code").asString(""))
                            .containsExactlyInAnyOrder("Alpha lab succeeded ", "Relayed lab waiting peer-unreachable"));

            try (TestNode third = start.get()) {
                expectEverything(second, own);
                relayed = new Joined(
                        third, BETA, relayed.dataset(), relayed.invitation(), relayed.held(), relayed.joined());
                growAll(own, direct, relayed);
                // Two scripts that start at once must share the work.
                JsonNode twin = BETA.post("/queries", night).expect(201);
                expectEverything(BETA.post("/queries", night).expect(201), own);
                expectEverything(twin, own);

                for (Joined both : List.of(direct, relayed)) {
                    int pairs = ours.size() * both.atHolder().get("records").asInt();
                    await().atMost(Duration.ofMinutes(1))
                            .untilAsserted(() -> assertThat(both.holder()
                                            .db()
                                            .sql(
                                                    "select sum(cardinality(proposer_lengths) * cardinality(responder_lengths)) from comparisons where agreement_id = ?::uuid and began_at is not null")
                                            .param(both.held())
                                            .query(Integer.class)
                                            .single())
                                    .isEqualTo(pairs));
                }
            }
        }
    }

    private Joined agree(TestNode holder, String name) {
        theirs.get(name).clear();
        String panel = id(holder.post("/panels?kind=reference", "application/octet-stream", reference)
                .expect(201));
        Map<String, ?> terms = Map.of(
                "metric", "snp-distance", "panel", panel, "reveal", Map.of("what", "links", "threshold", THRESHOLD));
        return Joined.of(holder, BETA, grow(theirs.get(name), 6), terms, PLENTY, Map.of());
    }

    private void growAll(String own, Joined direct, Joined relayed) {
        BETA.post("/datasets/" + own + "/records", "application/octet-stream", grow(ours, 2))
                .expect(200);
        direct.append(grow(theirs.get("Alpha lab"), 3));
        relayed.append(grow(theirs.get("Relayed lab"), 1));
    }

    /** Each genome has up to three substitutions, away from the ends, and lacks a few bases at its start. */
    private String grow(List<String> collection, int count) {
        var file = new StringBuilder();
        for (int i = 0; i < count; i++) {
            char[] genome = reference.toCharArray();
            random.ints(random.nextInt(1, 4), 1, 14)
                    .forEach(step -> genome[40 * step] = reference.charAt(40 * step) == 'A' ? 'C' : 'A');
            file.append(">isolate-")
                    .append(collection.size())
                    .append('\n')
                    .append(new String(genome).substring(random.nextInt(10)))
                    .append('\n');
            collection.add(new String(genome));
        }
        return file.toString();
    }

    private void expectEverything(JsonNode query, String own) {
        JsonNode ended = Joined.ended(BETA, query);
        assertThat(ended.get("state").asString()).as(ended.toString()).isEqualTo("succeeded");
        List<String> expected = new ArrayList<>();
        theirs.forEach((lab, genomes) -> IntStream.range(0, ours.size())
                .forEach(one -> IntStream.range(0, genomes.size()).forEach(other -> {
                    long distance = IntStream.range(0, SITES)
                            .filter(site -> ours.get(one).charAt(site)
                                    != genomes.get(other).charAt(site))
                            .count();
                    if (distance <= THRESHOLD) {
                        expected.add("isolate-%d, %s %d: %d".formatted(one, lab, other, distance));
                    }
                })));
        JsonNode links = BETA.get("/links?datasetId=" + own).expect(200).get("items");
        List<JsonNode> newestFirst = new ArrayList<>();
        for (String cursor = ""; cursor != null; ) {
            JsonNode page = BETA.get("/links?newestFirst=true&limit=3&datasetId=" + own + cursor)
                    .expect(200);
            page.get("items").forEach(newestFirst::add);
            cursor = page.has("next") ? "&cursor=" + page.get("next").asString() : null;
        }
        assertThat(links).containsExactlyElementsOf(newestFirst.reversed());

        assertThat(expected)
                .hasSizeBetween(
                        1,
                        ours.size()
                                        * theirs.values().stream()
                                                .mapToInt(List::size)
                                                .sum()
                                - 1);
        assertThat(links)
                .extracting(link -> "%s, %s %s: %s"
                        .formatted(
                                link.get("recordName").asString(),
                                link.at("/partner/name").asString(),
                                link.get("partnerRecord"),
                                link.get("value")))
                .containsExactlyInAnyOrderElementsOf(expected);
        // One of our records joins its links with both partners in one cluster.
        assertThat(links.valueStream()
                        .collect(Collectors.groupingBy(
                                link -> link.get("record"),
                                Collectors.mapping(link -> link.get("cluster"), Collectors.toSet())))
                        .values())
                .allSatisfy(clusters -> assertThat(clusters).hasSize(1));
    }
}
