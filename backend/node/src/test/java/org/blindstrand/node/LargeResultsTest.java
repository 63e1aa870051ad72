package org.blindstrand.node;

import static org.assertj.core.api.Assertions.assertThat;
import static org.blindstrand.node.TestNode.id;
import static org.blindstrand.node.TestNode.invitation;
import static org.blindstrand.node.TwoLabs.ALPHA;
import static org.blindstrand.node.TwoLabs.BETA;

import java.io.IOException;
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
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Comparisons with more pairs than one page holds. */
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
                .map(pair -> pair.get("proposer") + " " + pair.get("responder") + " " + pair.get("value"))
                .toList();
    }
}
