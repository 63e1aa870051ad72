package org.blindstrand.node;

import static org.assertj.core.api.Assertions.assertThat;
import static org.blindstrand.node.TestNode.id;
import static org.blindstrand.node.TestNode.invitation;
import static org.blindstrand.node.TwoLabs.ALPHA;
import static org.blindstrand.node.TwoLabs.BETA;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.blindstrand.node.link.PeerConnection;
import org.blindstrand.node.link.PeerDialer;
import org.blindstrand.node.messages.Invitation;
import org.blindstrand.node.messages.Reply;
import org.blindstrand.node.messages.Request;
import org.blindstrand.node.messages.Wire;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Comparisons with more pairs than one page holds. */
@Tag("slow")
class LargeResultsTest {
    private static final int ROWS = 150;
    private static final int COLUMNS = 170;

    @Test
    void everyWayToReadAResultGivesAllItsPairsInOrder() {
        JsonNode proposed = ALPHA.propose(records(0, ROWS), terms(Map.of()));
        JsonNode accepted =
                BETA.accept(invitation(proposed), records(ROWS, COLUMNS)).expect(201);
        JsonNode ended = ALPHA.ended(proposed, "succeeded");
        BETA.ended(accepted, "succeeded");
        String route = "/comparisons/" + id(proposed);
        List<String> expected = IntStream.range(0, ROWS * COLUMNS)
                .mapToObj(
                        pair -> pair / COLUMNS + " " + pair % COLUMNS + " " + distance(pair / COLUMNS, pair % COLUMNS))
                .toList();

        JsonNode page = ended.get("result");
        assertThat(page.get("pairs").size()).isEqualTo(10_000);
        assertThat(page.get("total").asInt()).isEqualTo(expected.size());
        List<String> paged = new ArrayList<>(lines(page));
        while (page.has("next")) {
            page = ALPHA.get(route + "/pairs?cursor=" + page.get("next").asString())
                    .expect(200);
            paged.addAll(lines(page));
        }
        assertThat(paged).isEqualTo(expected);
        assertThat(ended.at("/stats/bytes")).isEqualTo(ended.at("/plan/minBytes"));
        ALPHA.get(route + "/pairs?cursor=" + expected.size()).expectProblem(400, "invalid-request");
        LabUser.newMember(ALPHA).visitor().get(route + "/pairs").expectProblem(404, "not-found");

        List<String> table =
                ALPHA.get(route + "/result.tsv").response().body().lines().toList();
        assertThat(table.size()).isEqualTo(1 + expected.size());
        assertThat(table.getLast()).isEqualTo("record-149\trecord 170\thamming\t" + distance(ROWS - 1, COLUMNS - 1));
        assertThat(ALPHA.get(route + "/matrix.tsv")
                        .response()
                        .body()
                        .lines()
                        .skip(1)
                        .flatMap(line -> Stream.of(line.split("\t", -1)).skip(1))
                        .toList())
                .isEqualTo(expected.stream()
                        .map(line -> line.substring(line.lastIndexOf(' ') + 1))
                        .toList());
        assertThat(ALPHA.get("/comparisons?limit=1").expect(200).at("/items/0/result"))
                .hasToString("{\"pairs\":[],\"total\":25500,\"next\":\"0\"}");

        JsonNode receipt = ALPHA.get(route + "/receipt").expect(200);
        assertThat(lines(receipt.get("result"))).isEqualTo(expected);
        // With so much indentation the body is longer than one without pairs may be.
        String indented = receipt.toString().replace("{\"proposer\"", " ".repeat(160) + "{\"proposer\"");
        JsonNode verified =
                BETA.post("/receipts/verify", "application/json", indented).expect(200);
        assertThat(verified.get("resultSignedBy")).hasSize(2);
        assertThat(verified.at("/result/total").asInt()).isEqualTo(expected.size());
        ((ObjectNode) receipt.at("/result/pairs/25499")).put("value", 99);
        BETA.post("/receipts/verify", "application/json", receipt.toString()).expectProblem(422, "invalid-receipt");

        Visitor.operator(ALPHA).call("DELETE", route).expect(204);
        assertThat(ALPHA.db()
                        .sql("select count(*) from result_pages where comparison_id = ?::uuid")
                        .param(id(proposed))
                        .query(Long.class)
                        .single())
                .isZero();
    }

    @Test
    void aFewLinksAmongManyPairsLookLikeAnySmallResultAndGoOnlyWhereTheyAreDue() {
        JsonNode proposed =
                ALPHA.propose(records(0, ROWS), terms(Map.of("what", "links", "threshold", 0, "to", "proposer")));
        JsonNode accepted =
                BETA.accept(invitation(proposed), records(ROWS, COLUMNS)).expect(201);
        JsonNode result = ALPHA.ended(proposed, "succeeded").get("result");

        assertThat(result.propertyNames()).containsExactly("pairs");
        assertThat((long) result.get("pairs").size())
                .isPositive()
                .isEqualTo(IntStream.range(0, ROWS * COLUMNS)
                        .filter(pair -> distance(pair / COLUMNS, pair % COLUMNS) == 0)
                        .count());
        assertThat(BETA.ended(accepted, "succeeded").has("result")).isFalse();
        assertThat(BETA.get("/comparisons/" + id(accepted) + "/receipt")
                        .expect(200)
                        .has("result"))
                .isFalse();
        BETA.get("/comparisons/" + id(accepted) + "/pairs").expectProblem(409, "no-result");
    }

    @Test
    void anAcceptanceWithTheMostRecordsFollowsItsRequestAndStaysOutOfLists() throws IOException {
        JsonNode proposed = ALPHA.propose("ACGT", Map.of("metric", "hamming", "maxRecords", 100_000));
        Invitation invitation = Invitation.parse(invitation(proposed));
        try (PeerConnection connection =
                BETA.bean(PeerDialer.class).dial(invitation.address(), invitation.proposer())) {
            Wire.ask(connection, Request.of(invitation, new Request.AcceptMany()), Reply.Ok.class);
            Wire.ask(connection, Acceptances.of(proposed, Collections.nCopies(100_000, 4)), Reply.Ok.class);
        }

        JsonNode listed = ALPHA.get("/comparisons?limit=1").expect(200).at("/items/0");
        assertThat(listed.propertyNames()).contains("proposerLengths").doesNotContain("responderLengths");
        assertThat(ALPHA.cancel(proposed).expect(200).get("responderLengths").size())
                .isEqualTo(100_000);
    }

    @Test
    void onlyTheYesesAreStoredAndSignedAndEveryPageAndTableHasTheNoesToo() {
        JsonNode proposed = ALPHA.propose(records(0, ROWS), terms(Map.of("what", "within", "threshold", 1)));
        BETA.accept(invitation(proposed), records(ROWS, COLUMNS)).expect(201);
        JsonNode first = ALPHA.ended(proposed, "succeeded").get("result");
        String route = "/comparisons/" + id(proposed);

        List<String> expected = IntStream.range(0, ROWS * COLUMNS)
                .mapToObj(pair ->
                        pair / COLUMNS + " " + pair % COLUMNS + " " + (distance(pair / COLUMNS, pair % COLUMNS) <= 1))
                .toList();
        assertThat(first.get("total").asInt()).isEqualTo(expected.size());
        assertThat(lines(first)).isEqualTo(expected.subList(0, 10_000));
        assertThat(lines(ALPHA.get(route + "/pairs?cursor=17001").expect(200)))
                .isEqualTo(expected.subList(17_001, expected.size()));
        assertThat(ALPHA.get(route + "/result.tsv")
                        .response()
                        .body()
                        .lines()
                        .skip(1)
                        .map(line -> line.endsWith("true")))
                .isEqualTo(expected.stream().map(line -> line.endsWith("true")).toList());

        JsonNode receipt = ALPHA.get(route + "/receipt").expect(200);
        assertThat(lines(receipt.get("result")))
                .isNotEmpty()
                .isEqualTo(
                        expected.stream().filter(line -> line.endsWith("true")).toList());
        BETA.post("/receipts/verify", "application/json", receipt.toString()).expect(200);
        ((ArrayNode) receipt.at("/result/pairs")).remove(0);
        BETA.post("/receipts/verify", "application/json", receipt.toString()).expectProblem(422, "invalid-receipt");
    }

    @Test
    void aQueryWithManyRecordsIsOneComparison() {
        int many = 10_001;
        Joined joined = Joined.of(
                ALPHA,
                BETA,
                records(0, 1),
                Joined.VERDICTS,
                Joined.PLENTY,
                Map.of("partnerRecordsPerWeek", many, "pauseAtLinks", many));

        JsonNode part = joined.queryNew(BETA.upload(records(ROWS, many)));

        assertThat(part.get("state").asString()).as(part.toString()).isEqualTo("succeeded");
        assertThat(part.get("comparisonIds")).hasSize(1);
        assertThat(BETA.get("/links?agreementId=" + joined.joined()).expect(200).get("items"))
                .hasSize((int) IntStream.range(0, many)
                        .filter(column -> distance(0, column) <= 1)
                        .count());
    }

    /** The querier's two records meet each part of the collection, and still count as two against the week. */
    @Test
    void aQueryThatIsTooLargeForTheHolderIsSplitUntilItRuns(@TempDir Path folder) {
        String[] genes = IntStream.range(0, 6)
                .mapToObj(seed -> TwoLabs.bases(seed, 2000))
                .toArray(String[]::new);
        Map<String, Object> terms = Joined.with(Joined.LINKS, Map.of("method", "garbling"));
        long half = ALPHA.post("/plans", Map.of("datasetId", ALPHA.upload(LabUser.fasta(genes)), "terms", terms))
                .expect(200)
                .at("/total/minBytes")
                .asLong();
        try (var holder = new TestNode("Frugal lab", folder, Map.of("blindstrand.runs.max-bytes", half + "B"))) {
            Joined joined = Joined.of(
                    holder, BETA, LabUser.fasta(genes), terms, Joined.PLENTY, Map.of("partnerRecordsPerWeek", 2));

            JsonNode part = joined.queryNew(BETA.upload(LabUser.fasta(genes[5], genes[0])));

            assertThat(part.get("state").asString()).as(part.toString()).isEqualTo("succeeded");
            assertThat(part.get("comparisonIds")).hasSize(2);
            assertThat(Joined.links(BETA, "agreementId=" + joined.joined())).containsExactlyInAnyOrder("0-5", "1-0");
        }
    }

    @Test
    void aRunningComparisonHasATimeLeftAndAnEndedOneHasNone() {
        TwoLabs.Run run = TwoLabs.longRun(ALPHA, BETA);
        JsonNode progress = BETA.current(run.accepted()).get("progress");
        BETA.cancel(run.accepted()).expect(200);

        assertThat(progress.get("secondsLeft").asLong()).isPositive();
        assertThat(ALPHA.ended(run.proposed(), "cancelled").get("progress").has("secondsLeft"))
                .isFalse();
    }

    @Test
    void aPlanSumsTheComparisonsThatAQueryWouldMake() {
        Map<String, Object> job =
                Map.of("datasetId", ALPHA.upload(records(0, ROWS)), "terms", terms(Map.of()), "standing", true);
        JsonNode full = plan(job, COLUMNS);

        JsonNode whole = plan(job, 3 * COLUMNS);

        assertThat(whole.get("plan")).isEqualTo(full.get("plan"));
        assertThat(whole.at("/total/pairs").asLong()).isEqualTo(3L * ROWS * COLUMNS);
        assertThat(whole.at("/total/minBytes").asLong())
                .isEqualTo(3 * full.at("/plan/minBytes").asLong());
        assertThat(whole.at("/disclosure/bits").asLong())
                .isEqualTo(3 * full.at("/disclosure/bits").asLong());
        assertThat(whole.at("/total/text").asString()).matches("[0-9.]+ [kMG]B, about \\d+ seconds?, in 3 comparisons");
        assertThat(plan(job, 3 * COLUMNS - 1).at("/total/pairs").asLong()).isEqualTo(ROWS * (3L * COLUMNS - 1));
        ALPHA.post("/plans", Joined.with(job, Map.of("responderRecords", 0))).expect(400);
    }

    private static JsonNode plan(Map<String, Object> job, int theirs) {
        return ALPHA.post("/plans", Joined.with(job, Map.of("responderRecords", theirs)))
                .expect(200);
    }

    private static Map<String, ?> terms(Map<String, ?> reveal) {
        return Map.of(
                "metric", "hamming", "alphabet", "acgt", "method", "products", "maxRecords", COLUMNS, "reveal", reveal);
    }

    private static String record(int number) {
        return TwoLabs.bases(number * 7919L, 4);
    }

    private static String records(int from, int count) {
        return LabUser.fasta(IntStream.range(from, from + count)
                .mapToObj(LargeResultsTest::record)
                .toArray(String[]::new));
    }

    private static long distance(int row, int column) {
        String one = record(row);
        String other = record(ROWS + column);
        return IntStream.range(0, 4)
                .filter(site -> one.charAt(site) != other.charAt(site))
                .count();
    }

    private static List<String> lines(JsonNode result) {
        return result.get("pairs")
                .valueStream()
                .map(pair -> pair.get("proposer") + " " + pair.get("responder") + " "
                        + pair.get(pair.has("within") ? "within" : "value"))
                .toList();
    }
}
