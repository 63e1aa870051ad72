package org.blindstrand.node.clusters;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.blindstrand.node.clusters.ClusterEvent.Kind;
import org.blindstrand.node.clusters.Outbreaks.Edge;
import org.blindstrand.node.clusters.Remarks.Status;
import org.blindstrand.node.web.Json;
import org.junit.jupiter.api.Test;

class NamingTest {
    private final Set<String> ids = new LinkedHashSet<>();
    private final List<Edge> edges = new ArrayList<>();
    private List<NamedCluster> named = List.of();
    private Instant now = Instant.parse("2026-01-01T00:00:00Z");

    @Test
    void aNameLastsThroughGrowthAMergeAWithdrawalAndASplit() {
        link("a-b");
        link("c-d", "d-e");
        link("b-f");
        link("f-x", "x-c");
        assertThat(named).singleElement().satisfies(merged -> {
            assertThat(merged.name()).isEqualTo("a0");
            assertThat(merged.aliases()).containsExactly("c0");
            assertThat(merged.members().keySet()).containsExactly("a", "b", "c", "d", "e", "f", "x");
        });

        withdraw("a");
        withdraw("x");

        assertThat(history("a0")).containsExactly("new 2+2", "grew 3+1", "merged 7+1 c0", "shrank 6+0", "split 3+0 b0");
        assertThat(get("a0").members()).containsOnlyKeys("c", "d", "e");
        assertThat(history("b0")).containsExactly("split 2+0 a0");
    }

    @Test
    void aMergeLosesNoRemarkAndReopensAClosedCluster() {
        link("a-b", "c-d", "e-f");
        remark("a0", new Remarks("", "Traced to one dairy.", Status.CLOSED));
        remark("c0", new Remarks("Cheese", "", Status.WATCHING));
        remark("e0", new Remarks("Fish", "Two cases.", Status.OPEN));

        link("a-c", "c-e");

        assertThat(get("a0").remarks())
                .isEqualTo(
                        new Remarks("Cheese", "Traced to one dairy.\n\nFrom e0: Fish / Two cases.", Status.WATCHING));
    }

    @Test
    void aDissolvedClusterComesBackWithItsRemarksAndGoesWithItsLastMember() {
        link("a-b");
        var remarks = new Remarks("Cheese", "", Status.OPEN);
        remark("a0", remarks);

        withdraw("a");
        assertThat(get("a0").members()).containsOnlyKeys("b");
        link("b-c");
        assertThat(get("a0").remarks()).isEqualTo(remarks);
        assertThat(history("a0")).containsExactly("new 2+2", "shrank 0+0", "grew 2+1");

        withdraw("b");
        withdraw("c");
        assertThat(named).isEmpty();
    }

    @Test
    void aDissolvedClusterRenamesNoOther() {
        link("a-b");
        link("c-d");
        withdraw("b");

        link("a-c");

        assertThat(get("c0").aliases()).containsExactly("a0");
        assertThat(history("c0")).containsExactly("new 2+2", "grew 3+1");
    }

    @Test
    void theNewsNamesEachClusterThatGainedOnceAndOnlyAtTheAgreedThreshold() {
        link("a-b", "c-d", "e-f", "g-h", "i-j", "j-k");
        List<NamedCluster> before = named;
        remove("k");
        link("a-x", "x-c", "e-y", "m-n");
        var scope = new ClusterScope(UUID.randomUUID(), ClusterScope.Kind.NETWORK, UUID.randomUUID());

        assertThat(ClustersChanged.between(scope, Outbreaks.AGREED, now, before, named))
                .contains(new ClustersChanged(
                        scope, Outbreaks.AGREED.value(), now, List.of("m0"), List.of("e0"), List.of("a0")));
        assertThat(ClustersChanged.between(scope, Outbreaks.at(4), now, before, named))
                .isEmpty();
        assertThat(ClustersChanged.between(scope, Outbreaks.AGREED, now, named, named))
                .isEmpty();
    }

    @Test
    void whatIsStoredIsPinned() {
        link("a-b");
        String json = """
                {"revision":"00000000-0000-0000-0000-000000000001","clusters":[{"name":"a0","aliases":[],"sharedAliases":[],\
                "remarks":{"label":"","note":"","status":"open"},"isDissolved":false,"members":{"a":1767225601000,"b":1767225601000},\
                "history":[{"at":"2026-01-01T00:00:01Z","kind":"new","size":2,"added":2,"others":[]}]}]}""";

        assertThat(Json.MAPPER.readValue(json, StoredNames.Book.class))
                .isEqualTo(new StoredNames.Book(new UUID(0, 1), named));
    }

    @Test
    void aNameThatIsTakenIsDrawnAgain() {
        link("a-b", "b-c", "c-d", "a-e");
        edges.removeFirst();
        follow();

        assertThat(named).map(NamedCluster::name).containsExactly("a0", "a1");
    }

    @Test
    void namesKeepTheirPromisesThroughRandomHistories() {
        Set<Kind> met = EnumSet.noneOf(Kind.class);
        for (int seed = 0; seed < 40; seed++) {
            var random = new Random(seed);
            ids.clear();
            edges.clear();
            named = List.of();
            for (int step = 0; step < 50; step++) {
                List<NamedCluster> before = named;
                for (int changes = 1 + random.nextInt(3); changes > 0; changes--) {
                    change(random, "r" + step + "." + changes + ".");
                }
                follow();
                check(before, "seed " + seed + ", step " + step);
                named.forEach(cluster -> met.add(cluster.history().getLast().kind()));
            }
        }
        assertThat(met).containsExactly(Kind.values());
    }

    @Test
    void clustersThatAreNamedLateGetTheirPast() {
        var graph = new LinkGraph.Builder();
        Instant monday = Instant.parse("2026-01-05T08:00:00Z");
        for (int hours : new int[] {0, 48, 50, 200, 1, 2}) {
            graph.add(new ClusterMember(
                    "h" + hours,
                    Outbreaks.labOf("a"),
                    null,
                    null,
                    null,
                    Map.of(),
                    monday.plus(Duration.ofHours(hours))));
        }
        graph.link(0, 1, 1);
        graph.link(1, 2, 1);
        graph.link(2, 3, 1);
        graph.link(4, 5, 1);
        graph.link(0, 4, 5);
        LinkGraph built = graph.build(true);

        named = Backdating.of(
                new Naming(List.of(), LinkedGroup.allIn(built, Outbreaks.at(1)), now)
                        .follow(_ -> true, (first, _) -> first.id()),
                built,
                Outbreaks.at(1));

        assertThat(named).map(NamedCluster::name).containsExactly("h1", "h0");
        assertThat(history("h0")).containsExactly("new 3+3", "grew 4+1");
        assertThat(get("h0").history())
                .map(event -> Duration.between(monday, event.at()).toHours())
                .containsExactly(50L, 200L);
    }

    private void change(Random random, String id) {
        List<String> known = new ArrayList<>(ids);
        Collections.shuffle(known, random);
        int choice = random.nextInt(10);
        if (choice < 2 && !known.isEmpty()) {
            remove(known.getFirst());
        } else if (choice < 3 && !edges.isEmpty()) {
            edges.remove(random.nextInt(edges.size()));
        } else {
            ids.add(id);
            known.stream().limit(random.nextInt(5) / 2).forEach(other -> edges.add(new Edge(id, other, 1)));
        }
    }

    private void check(List<NamedCluster> before, String where) {
        List<NamedCluster> standing =
                named.stream().filter(cluster -> !cluster.isDissolved()).toList();
        assertThat(standing)
                .as(where)
                .<Set<String>>map(cluster -> new TreeSet<>(cluster.members().keySet()))
                .containsExactlyInAnyOrderElementsOf(Outbreaks.connected(edges));
        assertThat(named.stream().flatMap(NamingTest::allNames)).as(where).doesNotHaveDuplicates();
        assertThat(named.stream().flatMap(cluster -> cluster.members().keySet().stream()))
                .as(where)
                .doesNotHaveDuplicates()
                .allMatch(ids::contains);
        assertThat(standing)
                .as(where)
                .allMatch(cluster ->
                        cluster.history().getLast().size() == cluster.members().size());
        for (NamedCluster old : before) {
            long most = standing.stream()
                    .mapToLong(cluster -> shared(old, cluster))
                    .max()
                    .orElse(0);
            if (most == 0) {
                continue;
            }
            NamedCluster heir = standing.stream()
                    .filter(cluster -> allNames(cluster).anyMatch(old.name()::equals))
                    .findAny()
                    .orElseThrow(() -> new AssertionError(where + ": " + old.name() + " is lost"));
            assertThat(shared(old, heir)).as(where).isEqualTo(most);
            assertThat(allNames(heir)).as(where).containsAll(old.aliases());
            int winner = before.stream().map(NamedCluster::name).toList().indexOf(heir.name());
            if (!old.isDissolved()) {
                assertThat(winner).as("%s: the older wins", where).isBetween(0, before.indexOf(old));
            }
        }
        List<NamedCluster> once = named;
        follow();
        assertThat(named).as("%s: twice is once", where).isEqualTo(once);
    }

    private static long shared(NamedCluster one, NamedCluster other) {
        return one.members().keySet().stream()
                .filter(other.members()::containsKey)
                .count();
    }

    private static Stream<String> allNames(NamedCluster cluster) {
        return Stream.concat(Stream.of(cluster.name()), cluster.aliases().stream());
    }

    private void link(String... pairs) {
        for (String pair : pairs) {
            var edge = new Edge(pair.substring(0, 1), pair.substring(2), 1);
            ids.addAll(List.of(edge.from(), edge.to()));
            edges.add(edge);
        }
        follow();
    }

    private void withdraw(String id) {
        remove(id);
        follow();
    }

    private void remove(String id) {
        ids.remove(id);
        edges.removeIf(edge -> edge.from().equals(id) || edge.to().equals(id));
    }

    /** A cluster is named after its first member and the attempt. */
    private void follow() {
        now = now.plusSeconds(1);
        named = new Naming(named, LinkedGroup.allIn(Outbreaks.graph(ids, edges, true), Outbreaks.AGREED), now)
                .follow(ids::contains, (first, attempt) -> first.id() + attempt);
    }

    private void remark(String name, Remarks remarks) {
        named = named.stream()
                .map(cluster -> cluster.name().equals(name) ? cluster.with(remarks) : cluster)
                .toList();
    }

    private NamedCluster get(String name) {
        return named.stream()
                .filter(cluster -> cluster.name().equals(name))
                .findAny()
                .orElseThrow();
    }

    private List<String> history(String name) {
        return get(name).history().stream()
                .map(event -> event.kind().code() + " " + event.size() + "+" + event.added()
                        + event.others().stream().map(other -> " " + other).collect(Collectors.joining()))
                .toList();
    }
}
