package org.blindstrand.node;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.blindstrand.node.RestoredLab.ended;
import static org.blindstrand.node.TestNode.JSON;
import static org.blindstrand.node.TestNode.id;
import static org.blindstrand.node.TestNode.invitation;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpServer;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Base64;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** Two labs that worked together on release 2 have both upgraded. The README beside their folders says what they hold. */
@Tag("slow")
class ReleaseTwoFoldersTest {
    private static final Path SAVED = Path.of("src/test/resources/release-2");
    private static final JsonNode CONTENTS = JSON.readTree(SAVED.resolve("contents.json"));

    static final List<String> LABS = List.of("north", "south");

    private record Post(Headers headers, String body) {}

    private static final Map<String, RestoredLab> labs = new HashMap<>();
    private static final CompletableFuture<Post> firstPost = new CompletableFuture<>();
    private static LoopbackProxy proxy;
    private static HttpServer webhook;

    @BeforeAll
    static void restore() throws Exception {
        webhook = HttpServer.create(new InetSocketAddress(InetAddress.ofLiteral("127.0.0.1"), 0), 0, "/links", post -> {
            firstPost.complete(new Post(
                    post.getRequestHeaders(), new String(post.getRequestBody().readAllBytes(), UTF_8)));
            post.sendResponseHeaders(204, -1);
            post.close();
        });
        webhook.start();
        proxy = new LoopbackProxy();
        proxy.lead("hooks.example", webhook.getAddress().getPort());

        // The nodes go on from the day of the backup, so that nothing in it expires in later years.
        Instant savedAt = Instant.parse(text(CONTENTS, "/savedAt"));
        Clock clock = Clock.offset(Clock.systemUTC(), Duration.between(Instant.now(), savedAt));
        for (String lab : LABS) {
            JsonNode saved = CONTENTS.get("labs").get(lab);
            String token = text(saved, "/tokens/administrator");
            labs.put(lab, new RestoredLab(SAVED.resolve(lab), text(saved, "/name"), lab, token, proxy, clock));
        }
    }

    @AfterAll
    static void stop() throws Exception {
        labs.values().forEach(RestoredLab::close);
        proxy.close();
        webhook.stop(0);
    }

    @ParameterizedTest
    @FieldSource("LABS")
    void everythingReadsAsItDid(String lab) {
        labs.get(lab).expectTheStoredReplies();
    }

    @ParameterizedTest
    @FieldSource("LABS")
    void everyReceiptVerifies(String lab) {
        labs.get(lab).expectReceiptsToVerify();
    }

    @ParameterizedTest
    @FieldSource("LABS")
    void namesAndResultsAreEncrypted(String lab) {
        labs.get(lab).expectToBeEncrypted("Zürich", "NG-1", "NP-3", "SG-2", "SP-1", "=S-2", "genomes", "profiles");
    }

    @Test
    void aPasswordStillSignsIn() {
        JsonNode session = Visitor.stranger(labs.get("north").node)
                .signIn("member", text(CONTENTS, "/password"))
                .expect(200);

        assertThat(text(session, "/role")).isEqualTo("member");
    }

    static Collection<String> questions() {
        return CONTENTS.get("questions").propertyNames();
    }

    @ParameterizedTest
    @MethodSource("questions")
    void storedDatasetsAndPanelsGiveTheRightAnswerAgain(String name) {
        JsonNode question = CONTENTS.get("questions").get(name);
        Visitor proposer = administrator(text(question, "/proposer/lab"));
        Visitor responder = administrator(text(question, "/responder/lab"));

        Map<String, ?> proposal = Map.of("datasetId", question.at("/proposer/dataset"), "terms", question.get("terms"));
        if (name.startsWith("a variants-only VCF")) {
            proposer.call("POST", "/comparisons", proposal).expectProblem(422, "coverage-unknown");
            proposer.call("PATCH", "/datasets/" + text(question, "/proposer/dataset"), Map.of("absent", "reference"))
                    .expect(200);
        }

        JsonNode proposed = proposer.call("POST", "/comparisons", proposal).expect(201);
        accept(responder, invitation(proposed), text(question, "/responder/dataset"))
                .expect(201);

        assertThat(ended(proposer, id(proposed), "succeeded").at("/result/pairs"))
                .isEqualTo(question.get("pairs"));
    }

    @Test
    void aLimitThatWasReachedStillHolds() {
        String invitation = invitation(labs.get("south").node.propose("GACTATA", Map.of()));

        accept(administrator("north"), invitation, text(CONTENTS, "/limitedDataset"))
                .expectProblem(409, "disclosure-limit");
    }

    @Test
    void theOpenInvitationIsAcceptedFromTheInbox() {
        JsonNode open = CONTENTS.get("openInvitation");
        JsonNode inbox = administrator("south").get("/inbox").expect(200);

        accept(administrator("south"), text(inbox, "/items/0/invitation"), text(open, "/answeringDataset"))
                .expect(201);

        assertThat(ended(administrator("north"), text(open, "/comparison"), "succeeded")
                        .at("/result/pairs"))
                .isEqualTo(open.get("pairs"));
    }

    /** Release 2 filled in half of the sites as `minSites`, which is now too few for an agreement. */
    @Test
    void theOpenOfferIsJoinedOnceItsWeakTermsAreAcknowledged() {
        String route = "/agreements/" + text(CONTENTS, "/openOffer");
        String invitation = invitation(administrator("north").get(route).expect(200));

        administrator("south")
                .call("POST", "/agreements/join", Map.of("invitation", invitation))
                .expectProblem(422, "weak-terms");
        administrator("south")
                .call(
                        "POST",
                        "/agreements/join",
                        Map.of("invitation", invitation, "acknowledge", List.of("weak-terms")))
                .expect(201);

        assertThat(text(administrator("north").get(route).expect(200), "/state"))
                .isEqualTo("active");
    }

    @ParameterizedTest
    @ValueSource(strings = {"genomes", "profiles"})
    void anAgreementGoesOnWithTheNewPairsAlone(String name) {
        JsonNode agreement = CONTENTS.get("agreements").get(name);
        Side querier = Side.of(agreement, "querier");

        JsonNode query = nextNight(agreement);

        assertThat(query.at("/parts/0/pairs").asInt())
                .isEqualTo(agreement.get("pairsInAll").asInt()
                        - agreement.get("pairsSoFar").asInt());
        List<String> earlier = texts(agreement.get("linksSoFar"));
        assertThat(querier.links("queryId=" + id(query)))
                .containsExactlyInAnyOrderElementsOf(texts(agreement.get("linksInAll")).stream()
                        .filter(link -> !earlier.contains(link))
                        .toList());
        expectEveryPairOnce(agreement);
    }

    @Test
    void thePairsOfAQueryThatWasUnderWayAreTakenUp() {
        JsonNode agreement = CONTENTS.at("/agreements/interrupted");
        Side.of(agreement, "querier").ended(text(agreement, "/query"));

        nextNight(agreement);

        expectEveryPairOnce(agreement);
        // A link within 2 SNPs counts two bits for each pair.
        assertThat(Side.of(agreement, "holder").agreement().get("spentBits").asInt())
                .isEqualTo(2 * agreement.get("pairsInAll").asInt());
    }

    @ParameterizedTest
    @FieldSource("LABS")
    void aComparisonThatWasUnderWayIsToBeRunAgain(String lab) {
        RestoredLab.expectEndedByTheUpgrade(account(lab, "member"), text(CONTENTS, "/underWay/" + lab));
    }

    @ParameterizedTest
    @FieldSource("LABS")
    void everyAgreementHasTheDefaultLimits(String lab) {
        assertThat(administrator(lab).get("/agreements").expect(200).get("items"))
                .isNotEmpty()
                .allSatisfy(agreement -> {
                    assertThat(agreement.get("partnerRecordsPerWeek").asInt()).isEqualTo(1000);
                    assertThat(agreement.get("pauseAtLinks").asInt()).isEqualTo(100);
                });
    }

    @Test
    void theWebhookPostsWithItsOldSecret() throws Exception {
        storedDatasetsAndPanelsGiveTheRightAnswerAgain("unaligned and appended genomes, with links");

        Post post = firstPost.get(1, TimeUnit.MINUTES);

        byte[] key =
                Base64.getDecoder().decode(text(CONTENTS, "/webhook/secret").replace("whsec_", ""));
        Mac mac = Mac.getInstance("HmacSHA256");
        mac.init(new SecretKeySpec(key, "HmacSHA256"));
        String signed = String.join(
                ".", post.headers().getFirst("webhook-id"), post.headers().getFirst("webhook-timestamp"), post.body());
        assertThat(post.headers().getFirst("webhook-signature"))
                .isEqualTo("v1," + Base64.getEncoder().encodeToString(mac.doFinal(signed.getBytes(UTF_8))));
    }

    /** One lab's part in a stored agreement. */
    private record Side(Visitor owner, JsonNode saved) {
        static Side of(JsonNode agreement, String side) {
            JsonNode saved = agreement.get(side);
            return new Side(account(text(saved, "/lab"), text(agreement, "/account")), saved);
        }

        JsonNode agreement() {
            return owner.get("/agreements/" + text(saved, "/agreement")).expect(200);
        }

        void append() {
            owner.send("POST", "/api/v1/datasets/" + text(saved, "/dataset") + "/records", text(saved, "/nextFile"))
                    .expect(200);
        }

        JsonNode query() {
            Map<String, ?> request =
                    Map.of("datasetId", saved.get("dataset"), "agreementIds", List.of(saved.get("agreement")));
            JsonNode query = ended(id(owner.call("POST", "/queries", request).expect(201)));
            assertThat(text(query, "/state")).as("%s", query).isEqualTo("succeeded");
            return query;
        }

        JsonNode ended(String query) {
            return owner.get("/queries/" + query + "?wait=60").expect(200);
        }

        /** Each is the querier's record, the holder's record and their distance. */
        List<String> links(String filter) {
            boolean holds = text(agreement(), "/side").equals("holder");
            return owner.get("/links?" + filter)
                    .expect(200)
                    .get("items")
                    .valueStream()
                    .map(link -> String.join(
                            " ",
                            text(link, holds ? "/partnerRecordName" : "/recordName"),
                            text(link, holds ? "/recordName" : "/partnerRecordName"),
                            text(link, "/value")))
                    .toList();
        }
    }

    private static JsonNode nextNight(JsonNode agreement) {
        Side querier = Side.of(agreement, "querier");
        Side.of(agreement, "holder").append();
        querier.append();
        return querier.query();
    }

    private static void expectEveryPairOnce(JsonNode agreement) {
        Side querier = Side.of(agreement, "querier");
        assertThat(querier.query().at("/parts/0/pairs").asInt()).isZero();
        for (Side side : List.of(querier, Side.of(agreement, "holder"))) {
            // The holder may end its side of a comparison after the querier has.
            await().atMost(Duration.ofMinutes(1)).pollDelay(Duration.ZERO).untilAsserted(() -> {
                assertThat(side.agreement().get("pairs")).isEqualTo(agreement.get("pairsInAll"));
                assertThat(side.links("agreementId=" + id(side.agreement())))
                        .containsExactlyInAnyOrderElementsOf(texts(agreement.get("linksInAll")));
            });
        }
    }

    private static TestNode.Answer accept(Visitor responder, String invitation, String dataset) {
        return new LabUser(responder).accept(invitation, dataset);
    }

    private static Visitor administrator(String lab) {
        return labs.get(lab).administrator;
    }

    private static Visitor account(String lab, String account) {
        return labs.get(lab).withToken(text(CONTENTS, "/labs/" + lab + "/tokens/" + account));
    }

    private static String text(JsonNode json, String pointer) {
        return json.requiredAt(pointer).asString();
    }

    private static List<String> texts(JsonNode array) {
        return array.valueStream().map(JsonNode::asString).toList();
    }
}
