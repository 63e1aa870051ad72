package org.blindstrand.node;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.blindstrand.node.ClusterView.NAMED;
import static org.blindstrand.node.ClusterView.TERMS;
import static org.blindstrand.node.ClusterView.members;
import static org.blindstrand.node.ClusterView.name;
import static org.blindstrand.node.TestNode.id;
import static org.blindstrand.node.TwoLabs.ALPHA;
import static org.blindstrand.node.TwoLabs.BETA;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.blindstrand.engine.Terms;
import org.blindstrand.node.clusters.ClusterEvent;
import org.blindstrand.node.clusters.ClusterInput;
import org.blindstrand.node.clusters.ClusterMember;
import org.blindstrand.node.clusters.ClusterScope;
import org.blindstrand.node.clusters.Clustering;
import org.blindstrand.node.clusters.Clusters;
import org.blindstrand.node.clusters.LinkGraph;
import org.blindstrand.node.lab.Lab;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Named clusters on two real nodes. The threshold is 2. */
@Tag("slow")
class ClustersTest {
    private final LivingDataset held = ClusterView.heldByAlpha();
    private final LivingDataset own = ClusterView.heldByBeta();

    @Test
    void bothLabsCallAClusterByOneNameAndEachKeepsItsOwnLinks() {
        ALPHA.post(
                        "/datasets/" + held.id + "/metadata",
                        "text/csv",
                        "name,collected,ward\nh1,2026-03-04,East\nh2,2026-01-20,West\n")
                .expect(200);
        BETA.post("/datasets/" + own.id + "/metadata", "text/csv", "name,collected,ward\nq1,2026-02-01,North\n")
                .expect(200);
        Joined both = held.offerTo(BETA, TERMS, Joined.with(NAMED, Map.of("shareColumns", List.of("collected"))));
        both.night(own);
        var holder = new ClusterView(ALPHA, "agreementId=" + both.held());
        var querier = new ClusterView(BETA, "agreementId=" + both.joined());

        assertThat(holder.clusters("")).containsExactlyInAnyOrder("h1 h2 q1", "h3 h4");
        assertThat(holder.clusters("&spanning=true")).containsExactly("h1 h2 q1");
        assertThat(holder.clusters("&threshold=1")).containsExactlyInAnyOrder("h1 q1", "h3 h4");
        assertThat(querier.clusters("")).containsExactly("h1 q1");

        String name = name(querier.with("q1"));
        JsonNode cluster = holder.get(name.toUpperCase(Locale.ROOT).replace("-", "%20"));
        assertThat(name(cluster)).isEqualTo(name).matches("[a-z]+-[a-z]+-[0-9]{4}");
        assertThat(cluster.at("/sharedNames/0")).hasToString("{\"lab\":\"Beta lab\",\"name\":\"" + name + "\"}");
        assertThat(cluster.get("labs").findValuesAsString("size")).containsExactly("2", "1");
        assertThat(cluster.findValuesAsString("date")).containsExactly("2026-03-04", "2026-01-20", "2026-02-01");
        assertThat(cluster.findValuesAsString("ward")).containsExactly("East", "West");
        assertThat(cluster.get("firstDate").asString()).isEqualTo("2026-01-20");
        assertThat(holder.clusters("&q=east")).containsExactly("h1 h2 q1");
        assertThat(querier.clusters("&q=east")).isEmpty();
        assertThat(cluster.get("tree").findValuesAsString("value")).containsExactly("1", "2");
        assertThat(held.items().findValuesAsString("clusterName")).containsExactly(name);
        assertThat(BETA.get("/links").expect(200).findValuesAsString("clusterName"))
                .contains(name);
        assertThat(name(holder.list("&threshold=1&spanning=true").at("/items/0")))
                .isEqualTo(name(querier.list("&threshold=1").at("/items/0")))
                .isNotEqualTo(name);
    }

    @Test
    void namesAndRemarksLastThroughGrowthAMergeAndAWithdrawal() {
        Joined both = held.offerTo(BETA, TERMS, NAMED);
        both.night(own);
        var holder = new ClusterView(ALPHA, "agreementId=" + both.held());
        var querier = new ClusterView(BETA, "agreementId=" + both.joined());
        String older = name(holder.with("h1"));
        querier.get(older);
        held.append("h6", "TTTTTAAAAAAA");
        own.append("q3", "TTTTTTAAAAAA");
        both.night(own);
        String younger = name(holder.with("h6"));
        String label = "Cheese " + UUID.randomUUID();
        holder.change(younger, Map.of("label", label, "status", "watching")).expect(200);

        held.append("h7", "TTTAAAAAAAAA");
        both.night(own);

        JsonNode merged = holder.get(younger);
        assertThat(members(merged)).isEqualTo("h1 h2 h6 h7 q1 q3");
        assertThat(name(merged)).isEqualTo(older);
        assertThat(merged.get("label").asString()).isEqualTo(label);
        assertThat(merged.get("history").findValuesAsString("kind")).contains("merged");
        assertThat(holder.clusters("&status=watching")).containsExactly(members(merged));
        assertThat(querier.clusters("")).containsExactlyInAnyOrder("h1 h7 q1", "h6 q3");
        assertThat(name(querier.with("q3"))).isEqualTo(younger);
        assertThat(Dump.of(ALPHA.db()).holding(List.of(label, older))).isEmpty();

        String withdrawn = idOf("h1", merged);
        String retracted = idOf("h1", querier.get(older));
        assertThat(holder.stored()).contains(withdrawn);
        assertThat(querier.stored()).contains(retracted);
        held.withdraw("h1");
        both.night(own);

        await().atMost(Duration.ofMinutes(1))
                .until(() -> !holder.stored().contains(withdrawn)
                        && !querier.stored().contains(retracted));
        assertThat(members(holder.get(older))).isEqualTo("h6 h7 q1 q3");
        assertThat(name(querier.with("q1"))).isEqualTo(name(holder.with("q1"))).isEqualTo(older);
    }

    @Test
    void theNodeNamesClustersByItselfAndForgetsThemWithTheirDataset() {
        Joined both = held.offerTo(BETA, TERMS, Map.of());
        both.night(own);
        var querier = new ClusterView(BETA, "agreementId=" + both.joined());
        await().atMost(Duration.ofMinutes(1)).until(() -> querier.stored().contains("\"new\""));
        JsonNode partner = querier.with("q1").at("/members/1");
        assertThat(partner.propertyNames()).containsExactlyInAnyOrder("id", "lab", "own", "pseudonym", "addedAt");
        querier.change(name(querier.with("q1")), Map.of("note", "Call the ward."))
                .expect(200);

        both.querierDoes("revoke").expect(200);
        assertThat(querier.stored()).contains("Call the ward.");
        assertThat(Visitor.operator(BETA)
                        .call("DELETE", "/datasets/" + own.id)
                        .response()
                        .statusCode())
                .isEqualTo(204);

        assertThat(querier.stored()).isEqualTo("[]");
        assertThat(querier.clusters("")).isEmpty();
    }

    @Test
    void aRestoreBringsBackTheNamesOfItsDayAndTheSameForWhatIsFoundAgain() {
        Joined both = held.offerTo(BETA, TERMS, NAMED);
        both.night(own);
        var querier = new ClusterView(BETA, "agreementId=" + both.joined());
        var holder = new ClusterView(ALPHA, "agreementId=" + both.held());
        String name = name(querier.with("q1"));
        Runnable restore = own.backUp();
        own.append("q3", "AAAAAAAAAAAA");
        both.night(own);
        querier.change(name, Map.of("label", "Later")).expect(200);
        assertThat(members(holder.get(name))).isEqualTo("h1 h2 q1 q3");

        restore.run();
        both.night(own);

        assertThat(members(querier.get(name))).isEqualTo("h1 q1");
        assertThat(querier.get(name).has("label")).isFalse();
        assertThat(members(holder.get(name))).isEqualTo("h1 h2 q1");
    }

    @Test
    void pagesHoldEachClusterOnceAndChangesAtOnceAreAllKept() {
        held.append("h6", "TTTTTTTTTTTT", "h7", "CCCCCCCCCCCA");
        Joined both = held.offerTo(BETA, TERMS, NAMED);
        both.night(own);
        var holder = new ClusterView(ALPHA, "agreementId=" + both.held());
        List<String> names = new ArrayList<>();
        for (String cursor = ""; cursor != null; ) {
            JsonNode page = holder.list("&limit=3&memberLimit=0" + cursor);
            assertThat(page.get("total").asInt()).isEqualTo(4);
            assertThat(page.get("items"))
                    .allMatch(item ->
                            item.get("members").isEmpty() && item.get("size").asInt() > 1);
            page.get("items").forEach(item -> names.add(name(item)));
            cursor = page.has("next") ? "&cursor=" + page.get("next").asString() : null;
        }
        assertThat(names).hasSize(4).doesNotHaveDuplicates();
        String unread = holder.get(names.getFirst()).get("revision").asString();

        IntStream.range(0, 4)
                .mapToObj(at -> CompletableFuture.runAsync(
                        () -> holder.change(names.get(at), Map.of("label", "L" + at))
                                .expect(200),
                        Thread::startVirtualThread))
                .toList()
                .forEach(CompletableFuture::join);

        assertThat(holder.list("").findValuesAsString("label")).containsExactly("L0", "L1", "L2", "L3");
        holder.change(names.getFirst(), Map.of("label", "", "revision", unread))
                .expectProblem(409, "changed-meanwhile");
        assertThat(holder.change(names.getFirst(), Map.of("label", ""))
                        .expect(200)
                        .has("label"))
                .isFalse();
    }

    @Test
    void aReplicaThatHasReadAnOlderGraphUndoesNothing() {
        UUID owner = ALPHA.db()
                .sql("select owner_id from datasets where id = ?::uuid")
                .param(held.id)
                .query(UUID.class)
                .single();
        var scope = new ClusterScope(owner, ClusterScope.Kind.REPORTS, UUID.randomUUID());
        var size = new AtomicInteger(2);
        Clusters first = ALPHA.bean(Clusters.class);
        Clusters second = ALPHA.asOnAnotherReplica(Clusters.class);
        first.of(chain(scope, size, () -> {}), null);
        size.set(3);

        Clustering seen = second.of(
                chain(scope, size, () -> {
                    size.set(4);
                    first.of(chain(scope, size, () -> {}), null);
                }),
                null);

        assertThat(seen.clusters().getFirst().history()).map(ClusterEvent::size).containsExactly(2, 4);
        first.forget(scope);
    }

    /** One cluster of that size, with a lab for each member. */
    private static ClusterInput chain(ClusterScope scope, AtomicInteger size, Runnable afterReading) {
        return new ClusterInput(scope, "", Terms.parse(TERMS), List.of(), List.of(), size::toString, () -> {
            var graph = new LinkGraph.Builder();
            for (int at = 0; at < size.get(); at++) {
                var lab = new Lab("lab " + at, "key " + at);
                graph.add(new ClusterMember("id " + at, lab, null, null, null, Map.of(), Instant.EPOCH));
            }
            IntStream.range(1, size.get()).forEach(at -> graph.link(at - 1, at, 1));
            afterReading.run();
            return graph.build(true);
        });
    }

    private static String idOf(String member, JsonNode cluster) {
        return id(cluster.get("members")
                .valueStream()
                .filter(one -> name(one).equals(member))
                .findAny()
                .orElseThrow());
    }
}
