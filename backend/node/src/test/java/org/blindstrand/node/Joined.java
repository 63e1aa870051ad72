package org.blindstrand.node;

import static org.awaitility.Awaitility.await;
import static org.blindstrand.node.TestNode.id;
import static org.blindstrand.node.TwoLabs.ALPHA;
import static org.blindstrand.node.TwoLabs.BETA;

import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import org.blindstrand.node.queries.AgreementUses;
import tools.jackson.databind.JsonNode;

/** An agreement that one node has offered and another has joined, and the calls that tests make under it. */
record Joined(TestNode holder, TestNode querier, String dataset, String invitation, String held, String joined) {
    static final long PLENTY = 1_000_000;
    /** Each pair counts one bit. */
    static final Map<String, Object> VERDICTS =
            Map.of("metric", "hamming", "reveal", Map.of("what", "within", "threshold", 1));

    static final Map<String, Object> LINKS =
            Map.of("metric", "hamming", "reveal", Map.of("what", "links", "threshold", 1));

    /** Terms that reveal every value need this under an agreement. */
    static final Map<String, Object> DESPITE_WEAK_TERMS = Map.of("acknowledge", List.of("weak-terms"));

    static Joined of(String collection, Map<String, ?> terms, long limit) {
        return of(ALPHA, BETA, collection, terms, limit, Map.of());
    }

    /** Both labs make the same further choices. */
    static Joined of(
            TestNode holder,
            TestNode querier,
            String collection,
            Map<String, ?> terms,
            long limit,
            Map<String, ?> choices) {
        return on(
                holder,
                querier,
                holder.upload(collection),
                terms,
                with(choices, Map.of("limitBits", limit)),
                TestNode::invitation);
    }

    /** The querier joins with the invitation that the function makes of the offer. A limit in bits is the holder's alone. */
    static Joined on(
            TestNode holder,
            TestNode querier,
            String dataset,
            Map<String, ?> terms,
            Map<String, ?> choices,
            Function<JsonNode, String> route) {
        JsonNode offered = holder.post(
                        "/agreements",
                        with(
                                choices,
                                Map.of(
                                        "datasetId",
                                        dataset,
                                        "terms",
                                        terms,
                                        "partnerFingerprint",
                                        querier.fingerprint())))
                .expect(201);
        String invitation = route.apply(offered);
        Map<String, Object> request = with(choices, Map.of("invitation", invitation));
        request.remove("limitBits");
        JsonNode joined = querier.post("/agreements/join", request).expect(201);
        return new Joined(holder, querier, dataset, invitation, id(offered), id(joined));
    }

    static Map<String, Object> with(Map<String, ?> some, Map<String, ?> more) {
        Map<String, Object> all = new HashMap<>(some);
        all.putAll(more);
        return all;
    }

    static JsonNode ended(TestNode node, JsonNode query) {
        return node.get("/queries/" + id(query) + "?wait=120").expect(200);
    }

    static List<String> links(TestNode node, String filter) {
        return node.get("/links?" + filter)
                .expect(200)
                .get("items")
                .valueStream()
                .map(link -> link.get("record") + "-" + link.get("partnerRecord"))
                .toList();
    }

    TestNode.Answer queryOnce(String own) {
        return querier.post("/agreements/" + joined + "/queries", Map.of("datasetId", own));
    }

    /** Returns the one part, once it has ended. */
    JsonNode queryNew(String own) {
        return ended(
                        querier,
                        querier.post("/queries", Map.of("datasetId", own, "agreementIds", List.of(joined)))
                                .expect(201))
                .at("/parts/0");
    }

    /** Also waits for the holder, which may end its side after the querier has. */
    JsonNode night(LivingDataset own) {
        JsonNode part = queryNew(own.id);
        await().pollDelay(Duration.ZERO)
                .atMost(Duration.ofMinutes(1))
                .until(() -> holder.bean(AgreementUses.class)
                        .running(UUID.fromString(held))
                        .isEmpty());
        return part;
    }

    /** The clock is shared with other tests, so the counts are made older instead. */
    static void letAWeekPass(TestNode node, String agreement) {
        node.db()
                .sql(
                        "update agreement_arrivals set arrived_at = arrived_at - interval '7 days' where agreement_id = ?::uuid")
                .param(agreement)
                .update();
    }

    void append(String file) {
        holder.post("/datasets/" + dataset + "/records", "application/octet-stream", file)
                .expect(200);
    }

    JsonNode atHolder() {
        return holder.get("/agreements/" + held).expect(200);
    }

    JsonNode atQuerier() {
        return querier.get("/agreements/" + joined).expect(200);
    }

    TestNode.Answer holderDoes(String action) {
        return holder.post("/agreements/" + held + "/" + action, Map.of());
    }

    TestNode.Answer querierDoes(String action) {
        return querier.post("/agreements/" + joined + "/" + action, Map.of());
    }

    TestNode.Answer querierChanges(Map<String, ?> limits) {
        return Visitor.operator(querier).call("PATCH", "/agreements/" + joined, limits);
    }

    TestNode.Answer change(Map<String, ?> bounds) {
        return Visitor.operator(holder).call("PATCH", "/agreements/" + held, bounds);
    }
}
