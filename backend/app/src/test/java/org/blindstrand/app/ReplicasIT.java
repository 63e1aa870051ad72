package org.blindstrand.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.text.similarity.LevenshteinDistance;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** Two labs with two replicas each, on one database a lab. */
@Tag("slow")
class ReplicasIT {
    private static final Map<String, String> SETTINGS =
            Map.of("BLINDSTRAND_RUNS_CAPACITY", "1", "LOGGING_LEVEL_ORG_BLINDSTRAND_NODE_RUNS", "debug");
    private static final Pattern UNIT = Pattern.compile("Unit (\\d+) of (\\S+) (begins|is done)");
    /** A unit takes at most 32 by 32 of them. */
    private static final int RECORDS = 96;

    /** The large comparison's id on each side. */
    private final Set<String> watched = new HashSet<>();

    @TempDir
    Path folder;

    @Test
    void aReplicaOfEachLabIsKilledAndEveryPairComesOnceWithNoFinishedUnitRunAgain() throws Exception {
        try (var alpha = new ServedNode(folder.resolve("alpha"), SETTINGS);
                var beta = new ServedNode(folder.resolve("beta"), SETTINGS)) {
            alpha.awaitReady();
            beta.awaitReady();
            try (var alpha2 = alpha.replica(folder.resolve("alpha2"));
                    var beta2 = beta.replica(folder.resolve("beta2"))) {
                alpha2.awaitReady();
                beta2.awaitReady();
                alpha2.joinsTheProxy();
                raceForALimit(alpha, beta, beta2);
                compare(alpha, alpha2, beta, beta2);
            }
        }
    }

    /** The proxy deals the queries out to both of the holder's replicas. Each counts one bit. */
    private static void raceForALimit(ServedNode holder, ServedNode querier, ServedNode querier2) {
        Map<String, ?> offer = Map.of(
                "datasetId", holder.upload("ACGT"),
                "terms", Map.of("reveal", Map.of("what", "within", "threshold", 1)),
                "partnerFingerprint", querier.get("/node").get("fingerprint").asString(),
                "limitBits", 3);
        JsonNode offered = holder.call("/agreements", offer, 201);
        String route = "/agreements/"
                + querier.call(
                                "/agreements/join",
                                Map.of("invitation", offered.get("invitation").asString()),
                                201)
                        .get("id")
                        .asString()
                + "/queries";
        Map<String, ?> query = Map.of("datasetId", querier.upload("ACGA"));

        List<HttpResponse<String>> replies =
                IntStream.range(0, 12)
                        .mapToObj(i -> (i % 2 == 0 ? querier : querier2).send(route, query))
                        .toList()
                        .stream()
                        .map(CompletableFuture::join)
                        .toList();

        assertThat(replies)
                .filteredOn(reply -> reply.statusCode() != 201)
                .hasSize(9)
                .allMatch(reply -> reply.body().contains("agreement-limit"));
        for (HttpResponse<String> reply :
                replies.stream().filter(reply -> reply.statusCode() == 201).toList()) {
            assertThat(querier.get("/comparisons/"
                                    + ServedNode.expect(reply, 201).get("id").asString() + "?wait=120")
                            .get("state")
                            .asString())
                    .isEqualTo("succeeded");
        }
        assertThat(holder.get("/agreements/" + offered.get("id").asString())
                        .get("spentBits")
                        .asInt())
                .isEqualTo(3);
    }

    private void compare(ServedNode alpha, ServedNode alpha2, ServedNode beta, ServedNode beta2) throws Exception {
        List<String> ours = records(1);
        List<String> theirs = records(2);
        List<String> eventsAtOtherReplica = alpha2.eventsFor(alpha);
        Map<String, ?> terms = Map.of("alphabet", "acgt", "band", "off", "scheme", "boolean", "maxRecords", RECORDS);
        JsonNode proposed =
                alpha.call("/comparisons", Map.of("datasetId", alpha.upload(fasta(ours)), "terms", terms), 201);
        var held = new CountDownLatch(2);
        var killed = new CountDownLatch(1);
        IntStream.range(0, 3).forEach(_ -> alpha.proxy.onNextRun(_ -> {}));
        IntStream.range(0, 2).forEach(_ -> {
            var met = new AtomicBoolean();
            alpha.proxy.onNextRun(_ -> {
                if (!met.getAndSet(true)) {
                    held.countDown();
                }
                killed.await();
            });
        });
        JsonNode accepted = beta2.call(
                "/invitations/accept",
                Map.of("invitation", proposed.get("invitation").asString(), "datasetId", beta.upload(fasta(theirs))),
                201);
        watched.addAll(List.of(proposed.get("id").asString(), accepted.get("id").asString()));

        // With one slot each, all four replicas are now in the middle of a unit.
        assertThat(held.await(2, TimeUnit.MINUTES)).isTrue();
        List<Integer> finished = units("is done", beta, beta2);
        alpha2.process().destroyForcibly().waitFor();
        beta2.process().destroyForcibly().waitFor();
        killed.countDown();

        List<String> expected = IntStream.range(0, RECORDS * RECORDS)
                .mapToObj(pair -> pair / RECORDS + " " + pair % RECORDS + " "
                        + LevenshteinDistance.getDefaultInstance()
                                .apply(ours.get(pair / RECORDS), theirs.get(pair % RECORDS)))
                .toList();
        for (JsonNode ended : List.of(awaitEnd(beta, accepted), awaitEnd(alpha, proposed))) {
            assertThat(ended.at("/result/pairs")
                            .valueStream()
                            .map(pair -> pair.get("proposer") + " " + pair.get("responder") + " " + pair.get("value")))
                    .as("%s", ended.get("error"))
                    .isEqualTo(expected);
            assertThat(ended.get("hasReceipt").asBoolean()).isTrue();
        }
        assertThat(finished).hasSize(3);
        assertThat(units("is done", beta, beta2)).doesNotHaveDuplicates().hasSizeGreaterThan(5);
        for (List<Integer> begun : List.of(units("begins", alpha, alpha2), units("begins", beta, beta2))) {
            assertThat(begun)
                    .containsOnlyOnceElementsOf(finished)
                    .hasSizeGreaterThan(Set.copyOf(begun).size());
        }
        assertThat(eventsAtOtherReplica)
                .anyMatch(event -> event.contains("invited"))
                .anyMatch(event -> event.contains("computing"));
    }

    private static JsonNode awaitEnd(ServedNode node, JsonNode comparison) {
        return node.get("/comparisons/" + comparison.get("id").asString() + "?wait=180");
    }

    private List<Integer> units(String happening, ServedNode one, ServedNode other) throws IOException {
        return UNIT.matcher(one.log() + other.log())
                .results()
                .filter(line -> line.group(3).equals(happening) && watched.contains(line.group(2)))
                .map(line -> Integer.valueOf(line.group(1)))
                .toList();
    }

    private static List<String> records(long seed) {
        Random random = new Random(seed);
        return IntStream.range(0, RECORDS)
                .mapToObj(i -> random.ints(16 + i % 3, 0, 4)
                        .mapToObj(base -> "ACGT".substring(base, base + 1))
                        .collect(Collectors.joining()))
                .toList();
    }

    private static String fasta(List<String> records) {
        return records.stream().map(record -> ">r\n" + record + "\n").collect(Collectors.joining());
    }
}
