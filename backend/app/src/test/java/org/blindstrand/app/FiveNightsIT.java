package org.blindstrand.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.blindstrand.relay.Relay;
import org.blindstrand.relay.RelayLimits;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.util.FileSystemUtils;
import tools.jackson.databind.JsonNode;

/**
 * Four nodes of a network, each a process of its own, live through what a year can bring. One is behind a relay. Their own schedules
 * begin every sync, and nobody mends anything.
 */
@Tag("slow")
class FiveNightsIT {
    private static final Duration LONG = Duration.ofMinutes(4);
    private static final int SITES = 2000;
    private static final int THRESHOLD = 2;

    private final Random random = new Random(26);
    private final String reference = random.ints(SITES, 0, 4)
            .mapToObj(base -> "ACGT".substring(base, base + 1))
            .collect(Collectors.joining());
    private final List<Lab> started = new ArrayList<>();
    private final List<Lab> members = new ArrayList<>();

    /** The pairs of each comparison that its holder has ever listed as succeeded. */
    private final Map<String, Integer> compared = new HashMap<>();

    /** The pairs of isolates that need no comparison tonight. */
    private final Set<Set<Isolate>> known = new HashSet<>();

    private int pairsDue;
    private int serial;
    private JsonNode network;
    private Relay relay;

    @TempDir
    Path folder;

    /** A replacement has the same name and another serial number. */
    private record Isolate(int serial, String name, String genome) {
        long distanceTo(Isolate other) {
            return IntStream.range(0, SITES)
                    .filter(site -> genome.charAt(site) != other.genome.charAt(site))
                    .count();
        }
    }

    private final class Lab {
        final String name;
        final ServedNode node;
        final Map<String, Isolate> isolates = new LinkedHashMap<>();
        String dataset;

        Lab(String name, Map<String, String> settings) throws IOException {
            this.name = name;
            node = new ServedNode(folder.resolve(name), settings);
            started.add(this);
        }

        void join() {
            dataset = node.upload(sequence(4));
            node.call(
                    "/networks/join",
                    Map.of(
                            "invitation",
                            network.get("invitation").asString(),
                            "datasetId",
                            dataset,
                            "shareLinkedNames",
                            true),
                    201);
        }

        void append(int count) {
            node.call("/datasets/" + dataset + "/records", sequence(count), 200);
        }

        String sequence(int count) {
            return IntStream.range(0, count)
                    .mapToObj(_ -> sequence(name + "-" + serial))
                    .collect(Collectors.joining());
        }

        /** It has one or two of six SNPs, so that many pairs link and many do not. */
        String sequence(String isolate) {
            char[] genome = reference.toCharArray();
            random.ints(2, 1, 7).forEach(step -> genome[200 * step] = reference.charAt(200 * step) == 'A' ? 'C' : 'A');
            Isolate added = new Isolate(serial++, isolate, new String(genome));
            Isolate replaced = isolates.put(isolate, added);
            return replaced != null && replaced.genome().equals(added.genome())
                    ? sequence(isolate)
                    : ">" + isolate + "\n" + added.genome() + "\n";
        }

        /** Returns the sync that the node then begins by itself. */
        String nightFalls() throws IOException {
            String before = latestSync();
            assertThat(node.makeDue("sync-network")).isPositive();
            return await().atMost(LONG).until(this::latestSync, query -> !query.equals(before));
        }

        String latestSync() {
            return node.get(route("")).at("/membership/lastQueryId").asString("");
        }

        List<String> parts(String query) {
            return node.get("/queries/" + query)
                    .get("parts")
                    .valueStream()
                    .map(part -> part.at("/partner/name").asString() + " "
                            + part.get("state").asString())
                    .toList();
        }

        void awaitSuccess(String query) {
            JsonNode ended = await().atMost(LONG)
                    .until(
                            () -> node.get("/queries/" + query + "?wait=30"),
                            found -> !found.get("state").asString().equals("running"));
            assertThat(ended.get("state").asString()).as("%s: %s", name, ended).isEqualTo("succeeded");
        }

        List<JsonNode> links() {
            return node.get("/links?datasetId=" + dataset)
                    .get("items")
                    .valueStream()
                    .toList();
        }

        void start() throws Exception {
            node.start(Map.of());
            node.awaitReady();
        }
    }

    @AfterEach
    void stopNodes() throws Exception {
        started.forEach(lab -> lab.node.process().destroy());
        for (Lab lab : started) {
            lab.node.close();
        }
        relay.close();
    }

    @Test
    void everyLabEndsEachNightWithTheCleartextLinksAndNoPairIsComparedTwice() throws Exception {
        relay = new Relay("127.0.0.1", 0, false, RelayLimits.DEFAULT);
        Lab north = new Lab("north", Map.of());
        Lab east = new Lab("east", Map.of());
        Lab south = new Lab("south", Map.of("BLINDSTRAND_RELAY_URL", "http://127.0.0.1:" + relay.port()));
        Lab west = new Lab("west", Map.of());
        for (Lab lab : started) {
            lab.node.awaitReady();
        }
        members.addAll(List.of(north, east, south));
        String panel = north.node
                .call("/panels?kind=reference", reference, 201)
                .get("id")
                .asString();
        // Garbling makes a comparison large enough for the proxy to catch it under way.
        Map<String, ?> terms = Map.of(
                "metric",
                "snp-distance",
                "panel",
                panel,
                "method",
                "garbling",
                "reveal",
                Map.of("what", "links", "threshold", THRESHOLD));
        network = north.node.call("/networks", Map.of("name", "Five nights", "terms", terms, "members", roster()), 201);
        members.forEach(Lab::join);
        night(members);

        south.node.stop();
        copy(south.node.dataFolder(), folder.resolve("backup"));
        Map<String, Isolate> backedUp = new LinkedHashMap<>(south.isolates);
        Set<Set<Isolate>> knownAtBackup = Set.copyOf(known);

        // The second night has a replacement and a withdrawal. South is still down, which holds up only its own pairs.
        String replaced = east.links().getFirst().get("recordName").asString();
        east.node.call("/datasets/" + east.dataset + "/records?existing=replace", east.sequence(replaced), 200);
        JsonNode withdrawn = north.links().getFirst();
        assertThat(north.node
                        .send(
                                "/datasets/" + north.dataset + "/records/" + withdrawn.get("record") + "/withdraw",
                                Map.of())
                        .join()
                        .statusCode())
                .isBetween(200, 204);
        north.isolates.remove(withdrawn.get("recordName").asString());
        north.append(1);
        east.append(1);
        String waiting = north.nightFalls();
        await().atMost(LONG)
                .untilAsserted(
                        () -> assertThat(north.parts(waiting)).containsExactly("east succeeded", "south waiting"));
        south.start();
        north.awaitSuccess(waiting);
        south.append(1);
        night(members);

        // South goes back to the first night, and its next isolate takes the index of one that it has lost.
        south.node.stop();
        FileSystemUtils.deleteRecursively(south.node.dataFolder());
        copy(folder.resolve("backup"), south.node.dataFolder());
        south.start();
        south.isolates.clear();
        south.isolates.putAll(backedUp);
        known.removeIf(pair -> !knownAtBackup.contains(pair) && !Collections.disjoint(pair, backedUp.values()));
        south.append(2);
        night(List.of(south));

        // A new member's first sync is cut by a kill.
        members.add(west);
        long grown = signRoster(north, List.of(east, south));
        List.of(north, east, south).forEach(lab -> lab.node.call(route("/consent"), Map.of("version", grown), 200));
        west.join();
        var isKilled = new AtomicBoolean();
        members.forEach(lab -> lab.node.proxy.onNextRun(_ -> {
            if (!isKilled.getAndSet(true)) {
                west.node.process().destroyForcibly().waitFor();
            }
        }));
        west.node.makeDue("sync-network");
        await().atMost(LONG).until(() -> !west.node.process().isAlive());
        west.start();
        west.awaitSuccess(west.latestSync());
        night(List.of());

        members.remove(east);
        signRoster(north, started);
        started.forEach(lab -> lab.append(1));
        night(members);
        assertThat(east.links()).isEmpty();
    }

    /** The syncs of those labs overlap. Then every member must have all its links. */
    private void night(List<Lab> syncing) throws IOException {
        List<String> queries = new ArrayList<>();
        for (Lab lab : syncing) {
            queries.add(lab.nightFalls());
        }
        IntStream.range(0, syncing.size()).forEach(place -> syncing.get(place).awaitSuccess(queries.get(place)));

        for (Lab lab : members) {
            List<String> expected = new ArrayList<>();
            int pairs = 0;
            for (Lab other : members.stream().filter(other -> other != lab).toList()) {
                for (Isolate own : lab.isolates.values()) {
                    for (Isolate theirs : other.isolates.values()) {
                        pairs++;
                        pairsDue += known.add(Set.of(own, theirs)) ? 1 : 0;
                        if (own.distanceTo(theirs) <= THRESHOLD) {
                            expected.add(String.join(
                                    " ", own.name(), other.name, theirs.name(), "" + own.distanceTo(theirs)));
                        }
                    }
                }
            }
            assertThat(expected.size()).isStrictlyBetween(0, pairs);
            assertThat(lab.links())
                    .as(lab.name)
                    .map(link -> Stream.of("/recordName", "/partner/name", "/partnerRecordName", "/value")
                            .map(field -> link.at(field).asString("?"))
                            .collect(Collectors.joining(" ")))
                    .containsExactlyInAnyOrderElementsOf(expected);
            noteComparisons(lab);
        }
        assertThat(compared.values().stream().mapToInt(Integer::intValue).sum()).isEqualTo(pairsDue);
    }

    private void noteComparisons(Lab lab) {
        for (JsonNode listed :
                lab.node.get("/comparisons?limit=200&state=succeeded").get("items")) {
            if (listed.get("role").asString().equals("proposer")) {
                compared.computeIfAbsent(listed.get("id").asString(), id -> {
                    JsonNode comparison = lab.node.get("/comparisons/" + id);
                    return comparison.get("proposerLengths").size()
                            * comparison.get("responderLengths").size();
                });
            }
        }
    }

    /** Returns its version, once it has reached those labs. */
    private long signRoster(Lab coordinator, List<Lab> told) {
        long version = coordinator
                .node
                .put(route("/members"), Map.of("members", roster()))
                .get("version")
                .asLong();
        await().atMost(LONG)
                .until(() -> told.stream()
                        .allMatch(lab -> lab.node.get(route("")).get("version").asLong() == version));
        return version;
    }

    private List<Map<String, String>> roster() {
        return members.stream()
                .map(lab -> Map.of(
                        "name",
                        lab.name,
                        "fingerprint",
                        lab.node.get("/node").get("fingerprint").asString(),
                        "url",
                        lab.node.get("/node").get("peerUrl").asString()))
                .toList();
    }

    private String route(String rest) {
        return "/networks/" + network.get("id").asString() + rest;
    }

    /** With the files' permissions, which PostgreSQL checks. */
    private static void copy(Path from, Path to) throws IOException {
        try (Stream<Path> files = Files.walk(from)) {
            for (Path file : files.toList()) {
                Files.copy(
                        file,
                        to.resolve(from.relativize(file)),
                        StandardCopyOption.COPY_ATTRIBUTES,
                        LinkOption.NOFOLLOW_LINKS);
            }
        }
    }
}
