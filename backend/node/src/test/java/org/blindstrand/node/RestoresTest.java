package org.blindstrand.node;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;
import static org.blindstrand.node.TestNode.id;
import static org.blindstrand.node.TwoLabs.ALPHA;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.blindstrand.engine.LinkFinder;
import org.blindstrand.engine.Terms;
import org.blindstrand.node.agreements.LateVerdicts;
import org.blindstrand.node.grants.Grants;
import org.blindstrand.node.ownlinks.OwnLinks;
import org.blindstrand.node.ownlinks.SingleLinkage;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.transaction.support.TransactionTemplate;
import tools.jackson.databind.JsonNode;

/** Either lab, or both, goes back to a backup. The nodes are this test's own, since a restore rewinds all that they hold. */
@Tag("slow")
class RestoresTest {
    private static final Map<String, Object> NAMES = Map.of("shareLinkedNames", true);
    private static final String A = "AAAAAAAA";
    private static final String C = "CCCCCCCC";
    private static final String G = "GGGGGGGG";

    private static TestNode holder;
    private static TestNode querier;

    @BeforeAll
    static void start() {
        holder = new TestNode("Holding lab", TwoLabs.ROOT.resolve("restored-holder"), Map.of());
        querier = new TestNode("Querying lab", TwoLabs.ROOT.resolve("restored-querier"), Map.of());
    }

    @AfterAll
    static void stop() {
        querier.close();
        holder.close();
    }

    @Test
    void ownLinksAreThoseOfTheRestoredRecordsThoughOthersHadTheirNumbers() {
        var dataset = new LivingDataset(holder, "a", A, "c", C, "g", G);
        UUID id = UUID.fromString(dataset.id);
        Terms terms = Terms.parse(Joined.LINKS);
        OwnLinks own = holder.bean(OwnLinks.class);
        own.of(id, terms);
        Runnable restore = dataset.backUp();
        dataset.append("lost", C);
        String lost = own.of(id, terms).version();

        restore.run();
        dataset.append("instead", G);

        assertThat(own.version(id, terms)).isNotEqualTo(lost);
        assertThat(SingleLinkage.listed(own.of(id, terms)))
                .containsExactly(new LinkFinder.Link(2, 3, 0, LinkFinder.NO_SITES));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void anotherRecordWithALostOnesNumberGetsItsOwnLinks(boolean atHolder) {
        var held = new LivingDataset(holder, "h-a", A, "h-c", C, "h-g", G);
        var own = new LivingDataset(querier, "q-a", A, "q-c", C, "q-g", G);
        Joined both = held.offerTo(querier, Joined.LINKS, NAMES);
        LivingDataset restored = atHolder ? held : own;
        both.night(own);
        Runnable restore = restored.backUp();
        restored.append("lost", C);
        restored.withdraw(atHolder ? "h-a" : "q-a");
        restored.rename(atHolder ? "h-g" : "q-g", "for-a-while");
        both.night(own);
        expectTheRightLinks(both, held, own);

        restore.run();
        restored.append("instead", G);
        JsonNode part = both.night(own);

        expectTheRightLinks(both, held, own);
        assertThat(part.get("state").asString()).isEqualTo("succeeded");
        assertThat(part.get("pairs").asInt()).isEqualTo(3);
        assertThat(LabUser.codes(part)).containsExactly("repeated");
        assertThat(LabUser.notices(part).getFirst()).contains("3 pairs");
        assertThat(LabUser.codes(both.atHolder())).contains("comparisons-dropped");
        assertThat((atHolder ? querier : holder)
                        .get("/comparisons")
                        .expect(200)
                        .get("items")
                        .findValues("partnerRecordNames")
                        .toString())
                .doesNotContain("lost");
        assertThat(LabUser.codes(both.night(own))).isEmpty();
    }

    /** To its partner, a lab that restores is like one that only claims to, and brings other records each time. */
    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aRepeatCountsAgainstThePartnersWeekAndNoLaterOne(boolean atHolder) {
        var held = new LivingDataset(holder, "h0", A, "h1", C, "h2", G);
        var own = new LivingDataset(querier, "q0", A, "q1", C, "q2", G);
        Joined both = held.offerTo(querier, Joined.LINKS, NAMES);
        Runnable restore = (atHolder ? held : own).backUp();
        both.night(own);
        Runnable nextWeek =
                () -> Joined.letAWeekPass(atHolder ? querier : holder, atHolder ? both.joined() : both.held());
        nextWeek.run();
        Map<String, ?> two = Map.of("partnerRecordsPerWeek", 2);
        (atHolder ? both.querierChanges(two) : both.change(two)).expect(200);
        LivingDataset honest = atHolder ? own : held;
        long spent = LabUser.operator(honest.node).spent(honest.id);

        restore.run();
        JsonNode part = both.night(own);

        assertThat(part.get("state").asString()).isEqualTo("partial");
        assertThat(part.get("pairs").asInt()).isEqualTo(2 * 3);
        assertThat(LabUser.operator(honest.node).spent(honest.id)).isGreaterThan(spent);
        assertThat(List.of(both.atHolder(), both.atQuerier()))
                .allMatch(side -> side.get("pairsLeft").asInt() == 3);
        assertThat(both.night(own).get("pairs").asInt()).isZero();

        nextWeek.run();
        (atHolder ? held : own).append("new", "AAAAAAAT");
        assertThat(both.night(own).get("state").asString()).isEqualTo("succeeded");
        expectTheRightLinks(both, held, own);
    }

    @Test
    void aFlakyLinkIsWaitedOutAndARunThatABackupHoldsHalfDoneIsRepeated() throws IOException {
        String genome = TwoLabs.bases(26, 3000);
        var held = new LivingDataset(holder, "h", genome);
        var own = new LivingDataset(querier, "q", genome);
        try (var link = new BreakableLink(holder)) {
            Joined both = Joined.on(
                    holder,
                    querier,
                    held.id,
                    Joined.with(Joined.LINKS, Map.of("method", "garbling")),
                    NAMES,
                    offered -> through(link, offered));
            link.cutEachConnectionAfter(20_000);
            JsonNode query = start(both, own);
            await().atMost(Duration.ofMinutes(2))
                    .until(() -> link.cuts.get() > 5 || !state(query).equals("running"));
            Runnable restore = held.backUp();
            link.mend();

            JsonNode ended = Joined.ended(querier, query);
            assertThat(ended.get("state").asString()).as("%s", ended).isEqualTo("succeeded");
            assertThat(link.cuts).hasValueGreaterThan(5);
            assertThat(both.night(own).get("pairs").asInt()).isZero();
            assertThat(List.of(held, own)).allMatch(side -> charges(side) == 1);

            restore.run();
            assertThat(LabUser.codes(both.night(own))).contains("repeated");
            expectTheRightLinks(both, held, own);
        }
    }

    /** The backups are what a kill leaves: they are made while the holder keeps the querier waiting for its answer. */
    @Test
    void aQuerierThatIsKilledJustAfterItsChargeIsChargedOnce() {
        var held = new LivingDataset(holder, "h", LabUser.freshBases(20));
        var own = new LivingDataset(querier, "q", LabUser.freshBases(20));
        Joined both = held.offerTo(querier, Joined.LINKS, NAMES);
        List<Runnable> restores = new ArrayList<>();
        JsonNode query = holder.bean(TransactionTemplate.class).execute(_ -> {
            holder.bean(Grants.class).lock(UUID.fromString(both.held()));
            JsonNode started = start(both, own);
            await().atMost(Duration.ofMinutes(1)).until(() -> charges(own) == 1);
            restores.add(own.backUp());
            return started;
        });
        both.night(own);

        restores.forEach(Runnable::run);
        querier.db().sql("update background_tasks set picked = false").update();

        assertThat(Joined.ended(querier, query).get("state").asString()).isEqualTo("succeeded");
        assertThat(charges(own)).isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void anAppendThatLosesItsDatabaseIsStoredOnceAndOffered(boolean isRepeated) {
        var held = new LivingDataset(holder, "h-a", A);
        var own = new LivingDataset(querier, "q-c", C);
        Joined both = held.offerTo(querier, Joined.LINKS, NAMES);
        Visitor appender = Visitor.operator(holder)
                .with("Idempotency-Key", UUID.randomUUID().toString());
        Supplier<TestNode.Answer> append =
                () -> appender.send("POST", "/api/v1/datasets/" + held.id + "/records", ">h-c\n" + C);

        // The record is stored, and its check then waits for this lock.
        holder.bean(TransactionTemplate.class).executeWithoutResult(_ -> {
            holder.db().sql("select from collections for update").query(_ -> {});
            var reply = CompletableFuture.supplyAsync(append, Thread::startVirtualThread);
            await().pollInSameThread().atMost(Duration.ofMinutes(1)).until(() -> {
                holder.db()
                        .sql(
                                "select pg_terminate_backend(pid) from pg_locks where pg_backend_pid() = any (pg_blocking_pids(pid))")
                        .query(_ -> {});
                return reply.isDone();
            });
            reply.join().expect(503);
        });

        if (isRepeated) {
            assertThat(LiveDataset.counts(append.get())).containsExactly(0, 1, 0);
        } else {
            TestClock.advance(Duration.ofSeconds(10));
            await().atMost(Duration.ofMinutes(1))
                    .until(() -> both.atHolder().get("records").asInt() == 2);
        }
        assertThat(both.night(own).get("pairs").asInt()).isEqualTo(2);
        assertThat(own.links()).containsExactly("q-c h-c 0");
    }

    @Test
    void noTableOfEitherLabKeepsAWithdrawnRecordsName() {
        var held = new LivingDataset(holder, "h-a", A, "gone-linked", C, "gone-unknown", "NNNNNNNN");
        var own = new LivingDataset(querier, "q-c", C, "lost-first", A, "lost-unknown", "NNNNNNNN", "lost-short", "AC");
        Map<String, Object> terms = Genomes.linksWithin(1);
        Map<String, Object> choices = Joined.with(NAMES, Joined.DESPITE_WEAK_TERMS);
        held.offerTo(querier, terms, choices).holderDoes("revoke").expect(200);
        Joined both = held.offerTo(querier, terms, choices);
        held.append("gone-short", "AC");
        both.night(own);
        own.rename("lost-first", "lost-linked");
        both.night(own);
        assertThat(OpenedRows.of(querier)).contains("gone-linked");
        assertThat(OpenedRows.of(holder)).contains("lost-linked");

        List.of("gone-linked", "gone-unknown", "gone-short").forEach(held::withdraw);
        List.of("lost-linked", "lost-unknown", "lost-short").forEach(own::withdraw);
        both.night(own);

        assertThat(Stream.of(holder, querier)
                        .map(OpenedRows::of)
                        .flatMap(String::lines)
                        .filter(row -> row.contains("gone-") || row.contains("lost-")))
                .isEmpty();
    }

    @Test
    void aCheckThatOutlastsAWithdrawalStoresNothing() {
        var held = new LivingDataset(holder, "stays", A, "goes", C);
        held.withdraw("goes");

        LateVerdicts.store(holder::bean, UUID.fromString(held.id), 0);
        assertThatThrownBy(() -> LateVerdicts.store(holder::bean, UUID.fromString(held.id), 1))
                .hasMessage("node-busy");
    }

    @Test
    void eachPartnerKnowsARecordByAnotherPseudonym() {
        var own = new LivingDataset(querier, "q", A);
        List<String> pseudonyms = Stream.of(holder, holder, ALPHA)
                .map(node -> {
                    var held = new LivingDataset(node, "h", A);
                    held.offerTo(querier, Joined.LINKS, Map.of()).night(own);
                    return held.items().at("/0/partnerPseudonym").asString();
                })
                .toList();

        assertThat(pseudonyms.getFirst())
                .hasSize(12)
                .isEqualTo(pseudonyms.get(1))
                .isNotEqualTo(pseudonyms.get(2));
    }

    @Test
    void afterAnyHistoryAQueryGivesBothLabsTheCleartextLinks() {
        var random = new Random(26);
        int names = 0;
        Supplier<String> genome = () -> "ACGTACGT"
                + Stream.generate(() -> random.nextBoolean() ? "A" : "C")
                        .limit(3)
                        .collect(Collectors.joining());
        var held = new LivingDataset(holder, "h0", genome.get(), "h1", genome.get(), "h2", genome.get());
        var own = new LivingDataset(querier, "q0", genome.get(), "q1", genome.get(), "q2", genome.get());
        Joined both = held.offerTo(querier, Joined.LINKS, NAMES);
        Map<LivingDataset, List<Runnable>> backups =
                Map.of(held, new ArrayList<>(List.of(held.backUp())), own, new ArrayList<>(List.of(own.backUp())));
        int repeats = 0;
        for (int night = 0; night < 16; night++) {
            for (int step = 0; step < 5; step++) {
                LivingDataset side = random.nextBoolean() ? held : own;
                List<String> present = List.copyOf(side.live.keySet());
                String some = present.isEmpty() ? null : present.get(random.nextInt(present.size()));
                String fresh = "r" + ++names;
                switch (some == null ? 0 : random.nextInt(7)) {
                    case 1 -> side.withdraw(some);
                    case 2 ->
                        side.replace(some, Genomes.withSnp(side.live.get(some).genome(), 8 + random.nextInt(3)));
                    case 3 -> side.rename(some, fresh);
                    case 4 -> backups.get(side).add(side.backUp());
                    case 5 ->
                        backups.get(side)
                                .get(random.nextInt(backups.get(side).size()))
                                .run();
                    default -> side.append(fresh, genome.get());
                }
                awaitQuiet();
            }
            JsonNode part = both.night(own);
            assertThat(part.get("state").asString())
                    .as("night %d: %s", night, part)
                    .isEqualTo("succeeded");
            expectTheRightLinks(both, held, own);
            repeats += LabUser.codes(part).contains("repeated") ? 1 : 0;
            awaitQuiet();
        }
        assertThat(repeats).isPositive();
    }

    /** A real node is stopped for a restore, so nothing that it was doing goes on afterwards. */
    private static void awaitQuiet() {
        await().pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(20))
                .atMost(Duration.ofMinutes(1))
                .until(() -> Stream.of(holder, querier).allMatch(node -> {
                    node.db()
                            .sql("delete from background_tasks where not picked")
                            .update();
                    return node.db()
                                    .sql("select count(*) from background_tasks")
                                    .query(Integer.class)
                                    .single()
                            == 0;
                }));
    }

    private static void expectTheRightLinks(Joined both, LivingDataset held, LivingDataset own) {
        assertThat(own.links()).containsExactlyInAnyOrderElementsOf(own.linksWith(held, 1));
        assertThat(held.links()).containsExactlyInAnyOrderElementsOf(held.linksWith(own, 1));
        assertThat(both.atHolder().get("pairs")).isEqualTo(both.atQuerier().get("pairs"));
    }

    private static JsonNode start(Joined both, LivingDataset own) {
        return querier.post("/queries", Map.of("datasetId", own.id, "agreementIds", List.of(both.joined())))
                .expect(201);
    }

    private static String state(JsonNode query) {
        return querier.get("/queries/" + id(query)).expect(200).get("state").asString();
    }

    private static int charges(LivingDataset dataset) {
        return LabUser.operator(dataset.node).ledger(dataset.id).get("entries").size();
    }

    private static String through(BreakableLink link, JsonNode offered) {
        try {
            return link.invitation(offered);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
