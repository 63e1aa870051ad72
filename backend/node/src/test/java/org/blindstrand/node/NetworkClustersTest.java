package org.blindstrand.node;

import static org.assertj.core.api.Assertions.assertThat;
import static org.blindstrand.node.NetworkLab.join;
import static org.blindstrand.node.Reports.setReporting;
import static org.blindstrand.node.Reports.soon;
import static org.blindstrand.node.TestNode.id;
import static org.blindstrand.node.TwoLabs.ALPHA;
import static org.blindstrand.node.TwoLabs.BETA;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.blindstrand.relay.Relay;
import org.blindstrand.relay.RelayLimits;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.springframework.test.util.ReflectionTestUtils;
import org.springframework.util.ClassUtils;
import tools.jackson.databind.JsonNode;

/** The coordinator is a third node, which is behind a relay and can be restored. */
@Tag("slow")
class NetworkClustersTest {
    private static final int LOCI = 300;
    private static final Map<String, Object> REPORTS = Map.of("reportClusters", true, "shareColumns", List.of("date"));

    private static Relay relay;
    private static TestNode gamma;

    /** An allele of 0 is missing. */
    @SuppressWarnings("ArrayRecordComponent") // Equality is never asked for.
    private record Profile(String name, int lab, int[] alleles) {
        long distanceTo(Profile other) {
            return IntStream.range(0, LOCI)
                    .filter(at -> alleles[at] != 0 && other.alleles[at] != 0 && alleles[at] != other.alleles[at])
                    .count();
        }
    }

    @BeforeAll
    static void startCoordinator() throws IOException {
        relay = new Relay("127.0.0.1", 0, false, RelayLimits.DEFAULT);
        gamma = new TestNode(
                "Gamma lab",
                TwoLabs.ROOT.resolve("reports-gamma"),
                Map.of("blindstrand.relay.url", "http://127.0.0.1:" + relay.port()));
        String invitation = TestNode.invitation(NetworkLab.create(gamma, Genomes.linksWithin(1), ALPHA));
        soon(() -> ALPHA.post("/networks/preview", Map.of("invitation", invitation))
                .expect(200));
    }

    @AfterAll
    static void stopCoordinator() {
        gamma.close();
        relay.close();
    }

    @Test
    void theCoordinatorHasExactlyTheClustersThatSpanLabsAndEachLabTheirNames() {
        List<Profile> all = profiles(new Random(27));
        Map<String, ?> terms = Map.of("metric", "allele-distance", "reveal", Map.of("what", "links", "threshold", 7));
        JsonNode made = NetworkLab.create(gamma, terms, ALPHA, BETA, gamma);
        var reports = new Reports(gamma, id(made));
        List<NetworkLab> labs = new ArrayList<>();
        for (TestNode node : List.of(ALPHA, BETA, gamma)) {
            List<Profile> own =
                    all.stream().filter(one -> one.lab() == labs.size()).toList();
            labs.add(join(node, made, table(own), REPORTS));
            Reports.addMetadata(
                    labs.getLast(),
                    own.stream()
                            .map(one -> one.name() + ",2026-03-14\n")
                            .collect(Collectors.joining("", "name,date\n", "")));
        }
        labs.get(0).sync();
        labs.get(1).sync();

        assertThat(spanning(all, 7)).hasSizeGreaterThan(5).isNotEqualTo(spanning(all, 4));
        soon(() -> assertThat(reports.clusters("")).isEqualTo(spanning(all, 7)));
        soon(() -> assertThat(reports.clusters("&threshold=4")).isEqualTo(spanning(all, 4)));
        // At 4, some of these records are linked only within their lab. They have no name, and are no singletons.
        Map<String, String> atFour = gamma.get("/clusters/partitions.tsv?view=network&stricter=4&networkId=" + id(made))
                .response()
                .body()
                .lines()
                .map(line -> line.replaceFirst(".*:", "").split("\t", -1))
                .collect(Collectors.toMap(row -> row[0], row -> row[1]));
        assertThat(atFour.values()).anyMatch(part -> part.startsWith("cluster_"));
        for (Profile one : all) {
            assertThat(all.stream().filter(other -> one.distanceTo(other) <= 4))
                    .allMatch(other -> Objects.equals(atFour.get(other.name()), atFour.get(one.name())));
        }
        assertThat(reports.list("").get("items").findValuesAsString("firstDate"))
                .containsOnly("2026-03-14");
        for (int lab = 0; lab < labs.size(); lab++) {
            TestNode node = labs.get(lab).node();
            String prefix = "lab" + lab;
            soon(() -> assertThat(
                            ownNames(node.get("/clusters?networkId=" + id(made)).expect(200), "networkName", prefix))
                    .isEqualTo(ownNames(reports.list(""), "name", prefix)));
        }

        // Links of the other two with Beta must go too, and the clusters that only Beta's records held together must
        // part.
        labs.get(2).setMembers(ALPHA, gamma);
        List<Profile> left = all.stream().filter(one -> one.lab() != 1).toList();
        assertThat(reports.heldOf(BETA)).isEmpty();
        assertThat(reports.clusters("")).isEqualTo(spanning(left, 7));
        soon(() -> assertThat(reports.namesFrom(ALPHA))
                .containsExactlyInAnyOrderElementsOf(spanning(left, 7).stream()
                        .flatMap(Set::stream)
                        .filter(name -> name.startsWith("lab0"))
                        .toList()));
    }

    @Test
    void aCoordinatorWithoutRecordsHealsAfterAnOutageAndARestore() throws IOException {
        String genome = LabUser.freshBases(200);
        JsonNode made = NetworkLab.create(gamma, Genomes.linksWithin(1), ALPHA, BETA);
        var reports = new Reports(gamma, id(made));
        NetworkLab alpha = join(ALPHA, made, ">a\n" + genome, REPORTS);
        NetworkLab beta = join(BETA, made, ">b\n" + genome, REPORTS);
        alpha.sync();
        soon(() -> assertThat(
                        gamma.get("/clusters?networkId=" + id(made)).expect(200).get("items"))
                .hasSize(1));
        Backup backup = Backup.of(gamma);

        int port = relay.port();
        relay.close();
        alpha.append(">later\n" + genome);
        setReporting(beta, false);
        soon(() -> assertThat(LabUser.codes(alpha.view())).contains("report-not-sent"));
        assertThat(LabUser.codes(beta.view())).contains("report-not-erased");

        relay = new Relay("127.0.0.1", port, false, RelayLimits.DEFAULT);
        soon(() -> {
            assertThat(reports.heldOf(BETA)).isEmpty();
            assertThat(reports.namesFrom(ALPHA)).isEmpty();
            assertThat(LabUser.codes(alpha.view())).doesNotContain("report-not-sent");
            assertThat(LabUser.codes(beta.view())).doesNotContain("report-not-erased");
        });

        backup.restore();
        assertThat(reports.namesFrom(BETA)).containsExactly("b");
        greetAllAsAtTheStart();
        soon(() -> {
            assertThat(reports.heldOf(BETA)).isEmpty();
            assertThat(reports.namesFrom(ALPHA)).isEmpty();
        });

        setReporting(beta, true);
        soon(() -> assertThat(reports.clusters("")).containsExactly(Set.of("a", "later", "b")));
    }

    private static void greetAllAsAtTheStart() {
        Class<?> news = ClassUtils.resolveClassName("org.blindstrand.node.networks.RosterNews", null);
        ReflectionTestUtils.invokeMethod(gamma.bean(news), "askAll");
    }

    /** Each of that lab's records with the field of its cluster, if that has it. */
    private static Set<String> ownNames(JsonNode list, String field, String prefix) {
        return list.get("items")
                .valueStream()
                .filter(cluster -> cluster.has(field))
                .flatMap(cluster -> Reports.members(cluster).stream()
                        .filter(name -> name.startsWith(prefix))
                        .map(name -> name + " " + cluster.get(field).asString()))
                .collect(Collectors.toSet());
    }

    /** Lineages in which each isolate descends from an earlier one, so that chains pass through every lab. */
    private static List<Profile> profiles(Random random) {
        List<Profile> all = new ArrayList<>();
        for (int lineage = 0; lineage < 12; lineage++) {
            List<int[]> kin = new ArrayList<>(List.of(random.ints(LOCI, 1, 30).toArray()));
            int home = random.nextInt(3);
            for (int count = random.nextInt(2, 14); count > 0; count--) {
                int[] child = kin.get(random.nextInt(kin.size())).clone();
                random.ints(random.nextInt(10), 0, LOCI).forEach(at -> child[at] = random.nextInt(30, 900));
                kin.add(child);
                int[] called = child.clone();
                random.ints(random.nextInt(6), 0, LOCI).forEach(at -> called[at] = 0);
                int lab = random.nextInt(3) == 0 ? home : random.nextInt(3);
                all.add(new Profile("lab" + lab + "-" + all.size(), lab, called));
            }
        }
        return all;
    }

    private static String table(List<Profile> profiles) {
        var table = new StringBuilder("FILE");
        IntStream.range(0, LOCI).forEach(at -> table.append("\tlmo%04d".formatted(at)));
        for (Profile profile : profiles) {
            table.append('\n').append(profile.name());
            IntStream.of(profile.alleles()).forEach(allele -> table.append('\t').append(allele));
        }
        return table.append('\n').toString();
    }

    /** Single linkage by a search over all pairs, which shares no code with the node. */
    private static Set<Set<String>> spanning(List<Profile> all, int threshold) {
        Set<Set<String>> clusters = new HashSet<>();
        for (Profile start : all) {
            List<Profile> reached = new ArrayList<>(List.of(start));
            for (int next = 0; next < reached.size(); next++) {
                for (Profile other : all) {
                    if (!reached.contains(other) && reached.get(next).distanceTo(other) <= threshold) {
                        reached.add(other);
                    }
                }
            }
            if (reached.stream().anyMatch(one -> one.lab() != start.lab())) {
                clusters.add(reached.stream().map(Profile::name).collect(Collectors.toSet()));
            }
        }
        return clusters;
    }
}
