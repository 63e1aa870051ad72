package org.blindstrand.node.clusters;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.stream.LongStream;
import org.blindstrand.node.clusters.Outbreaks.Edge;
import org.junit.jupiter.api.Test;

/** Two labs have the same links between them, each its own besides, and send each other nothing. */
class SharedNameTest {
    private final List<List<Edge>> nights = new ArrayList<>();
    private final List<Edge> ownLinks = new ArrayList<>();
    private final List<String> ids = new ArrayList<>();
    private final Map<String, List<NamedCluster>> stored = new HashMap<>();
    private Random random = new Random(0);

    /** Nodes of different releases must agree on it. */
    @Test
    void theDerivationIsPinned() {
        night(new Edge("a1", "b1", 1));

        assertThat(view("a", 9).clusters()).map(Cluster::name).containsExactly("ruby-magnet-6062");
        assertThat(view("a", 4).clusters()).map(Cluster::name).doesNotContain("ruby-magnet-6062");
        assertThat(LongStream.range(0, 50_000).mapToObj(hash -> NameWords.spell(2 * hash)))
                .doesNotHaveDuplicates()
                .allMatch(name -> name.matches("[a-z]+-[a-z]+-[1-9][0-9]{3}"));
    }

    @Test
    void inASplitBothLabsLeaveTheNameWithTheSamePartAndTheOtherGetsItsOwnBack() {
        night(new Edge("a1", "b1", 1));
        String older = view("a", 9).clusters().getFirst().name();
        view("b", 9);
        night(new Edge("a2", "b2", 1), new Edge("a3", "b2", 1), new Edge("a4", "b2", 1));
        String younger = view("a", 9).clusters().getFirst().name();
        view("b", 9);
        night(new Edge("a1", "b5", 1), new Edge("a2", "b5", 1));
        assertThat(List.of(view("a", 9), view("b", 9)))
                .allSatisfy(view ->
                        assertThat(view.find(younger).map(Cluster::name)).contains(older));

        withdraw("b5");

        assertThat(List.of(view("a", 9), view("b", 9))).allSatisfy(view -> {
            assertThat(view.clusters()).map(Cluster::name).containsExactly(younger, older);
            assertThat(view.clusters()).map(Cluster::size).containsExactly(4, 2);
            assertThat(view.clusters()).allMatch(cluster -> cluster.aliases().isEmpty());
        });
    }

    @Test
    void theNameThatOneLabGivesFindsAClusterWithTheSameLinkAtTheOther() {
        int checked = 0;
        for (int seed = 0; seed < 25; seed++) {
            random = new Random(seed);
            List.of(nights, ownLinks, ids).forEach(List::clear);
            stored.clear();
            for (int night = 0; night < 12; night++) {
                randomNight(night);
                // A lab need not look every night, or at the same threshold.
                view(random.nextBoolean() ? "a" : "b", 9);
                if (random.nextBoolean()) {
                    int threshold = random.nextBoolean() ? 9 : 4;
                    Clustering one = view("a", threshold);
                    Clustering other = view("b", threshold);
                    checked += check(one, other, seed) + check(other, one, seed);
                }
            }
        }
        assertThat(checked).isGreaterThan(500);
    }

    private static int check(Clustering asking, Clustering asked, int seed) {
        List<Cluster> spanning =
                asking.clusters().stream().filter(Cluster::spansLabs).toList();
        for (Cluster cluster : spanning) {
            assertThat(cluster.sharedNames()).hasSize(1);
            SharedName shared = cluster.sharedNames().getFirst();
            assertThat(asked.find(shared.name()).map(found -> Outbreaks.ids(found.members())))
                    .as("seed %d", seed)
                    .hasValueSatisfying(members -> assertThat(members)
                            .contains(asking.graph()
                                    .members()
                                    .get(shared.member())
                                    .id()));
        }
        return spanning.size();
    }

    private void randomNight(int night) {
        List<Edge> found = new ArrayList<>();
        for (int record = 0; record < 4; record++) {
            String id = (random.nextBoolean() ? "a" : "b") + night + "." + record;
            for (String other : ids) {
                if (random.nextInt(ids.size() + 2) == 0) {
                    (other.charAt(0) == id.charAt(0) ? ownLinks : found).add(new Edge(id, other, random.nextInt(10)));
                }
            }
            ids.add(id);
        }
        nights.add(found);
        if (random.nextBoolean()) {
            withdraw(ids.get(random.nextInt(ids.size())));
        }
    }

    private void night(Edge... links) {
        nights.add(new ArrayList<>(List.of(links)));
    }

    private void withdraw(String id) {
        ids.remove(id);
        ownLinks.removeIf(link -> link.from().equals(id) || link.to().equals(id));
        nights.forEach(links ->
                links.removeIf(link -> link.from().equals(id) || link.to().equals(id)));
    }

    /** Each lab numbers the members and orders a night's links in its own way. */
    private Clustering view(String lab, int limit) {
        var builder = new LinkGraph.Builder();
        Map<Integer, Long> pseudonyms = new HashMap<>();
        ids.stream().filter(id -> id.startsWith(lab)).forEach(id -> builder.add(Outbreaks.member(id)));
        ownLinks.stream().filter(link -> link.from().startsWith(lab)).forEach(link -> add(builder, link, pseudonyms));
        List<LinkGraph.Round> rounds = new ArrayList<>();
        for (List<Edge> links : nights) {
            int from = builder.links();
            Collections.shuffle(links, random);
            links.forEach(link -> add(builder, link, pseudonyms));
            rounds.add(new LinkGraph.Round(Instant.ofEpochSecond(rounds.size()), from, builder.links()));
        }
        builder.share(new LinkGraph.Shared(Outbreaks.labOf("partner"), Outbreaks.AGREED, rounds, pseudonyms::get));
        LinkGraph graph = builder.build(true);
        Threshold threshold = Outbreaks.at(limit);
        List<LinkedGroup> groups = LinkedGroup.allIn(graph, threshold);
        List<NamedCluster> named = new Naming(
                        stored.getOrDefault(lab + limit, List.of()), groups, Instant.ofEpochSecond(nights.size()))
                .follow(id -> graph.numberOf(id) >= 0, (first, attempt) -> "own-" + first.id() + "-" + attempt);
        stored.put(lab + limit, named);
        var scope = new ClusterScope(new UUID(0, 0), ClusterScope.Kind.AGREEMENT, new UUID(0, 0));
        var input = new ClusterInput(scope, "", Outbreaks.SNPS, List.of(), List.of(), () -> "", () -> graph);
        return new Clustering(input, threshold, graph, groups, named);
    }

    private static void add(LinkGraph.Builder graph, Edge link, Map<Integer, Long> pseudonyms) {
        int one = graph.add(Outbreaks.member(link.from()));
        int other = graph.add(Outbreaks.member(link.to()));
        pseudonyms.put(one, new Random(link.from().hashCode()).nextLong());
        pseudonyms.put(other, new Random(link.to().hashCode()).nextLong());
        graph.link(one, other, link.value());
    }
}
