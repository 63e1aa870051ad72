package org.blindstrand.node;

import static org.assertj.core.api.Assertions.assertThat;
import static org.blindstrand.node.TestNode.JSON;
import static org.blindstrand.node.TestNode.id;
import static org.blindstrand.node.TestNode.invitation;
import static org.blindstrand.node.TwoLabs.ALPHA;
import static org.blindstrand.node.TwoLabs.BETA;
import static org.blindstrand.node.TwoLabs.bases;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.blindstrand.engine.Terms;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.SerializationFeature;

/** Terms of every shape survive the trip through both nodes. The engine's own tests cover the arithmetic. */
class MetricsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ACGT        | AGGTC       | "value":3.5    | {"metric":"weighted-edit-distance","costs":{"insert":{"A":3,"C":2.5,"G":3,"T":3},"delete":9}}
            ACCGT       | CCT         | "value":3      | {"metric":"lcs","scheme":"arithmetic"}
            AAT         | TAA         | "value":5      | {"metric":"hcs","weights":{"A":2,"T":5}}
            AC          | CCA         | "value":-3.5   | {"metric":"needleman-wunsch","scoring":{"matrix":"\\tA C\\nA 1 -2\\nC -2 0.5","gapOpen":2,"gapExtend":1}}
            AC-NT       | AGT-A       | "value":4      | {"metric":"hamming"}
            AC-NT       | AGT-A       | "within":true  | {"metric":"snp-distance","reveal":{"what":"within","threshold":2}}
            AAACCGTTAGC | GCTAACNGATT | "within":false | {"strand":"both","ambiguous":"wildcard","reveal":{"what":"within","threshold":0}}
            """)
    void bothLabsGetTheResult(String ours, String theirs, String expected, String terms) {
        JsonNode proposed = ALPHA.post(
                        "/comparisons", Map.of("datasetId", ALPHA.upload(ours), "terms", JSON.readTree(terms)))
                .expect(201);
        JsonNode accepted = BETA.accept(invitation(proposed), theirs).expect(201);
        for (JsonNode side : List.of(BETA.ended(accepted, "succeeded"), ALPHA.ended(proposed, "succeeded"))) {
            assertThat(side.at("/result/pairs/0")).hasToString("{\"proposer\":0,\"responder\":0," + expected + "}");
            assertThat(side.get("terms")).isEqualTo(proposed.get("terms"));
        }
    }

    /** The scores that EMBOSS needle and water give with their defaults. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            292.5 | {"metric":"needleman-wunsch","alphabet":"protein","scoring":{"freeEndGaps":"both"}}
            293.5 | {"metric":"smith-waterman","alphabet":"protein"}
            """)
    void theTwoHaemoglobinsScoreAsInEmboss(double score, String terms) {
        String alpha = id(
                ALPHA.post("/examples/human-haemoglobin-alpha/load", Map.of()).expect(201));
        String beta =
                id(BETA.post("/examples/human-haemoglobin-beta/load", Map.of()).expect(201));
        JsonNode proposed = ALPHA.post("/comparisons", Map.of("datasetId", alpha, "terms", JSON.readTree(terms)))
                .expect(201);
        BETA.post("/invitations/accept", Map.of("invitation", invitation(proposed), "datasetId", beta))
                .expect(201);
        assertThat(ALPHA.ended(proposed, "succeeded")
                        .at("/result/pairs/0/value")
                        .asDouble())
                .isEqualTo(score);
    }

    /** The page is built from the file, so the file must say what the engine does. */
    @Test
    void theServedDescriptionIsThePublishedOne() throws IOException {
        JsonNode served = ALPHA.get("/metrics").expect(200);
        Path found = Path.of("target/metrics.json").toAbsolutePath();
        Files.writeString(
                found,
                JSON.writerWithDefaultPrettyPrinter()
                                .with(SerializationFeature.ORDER_MAP_ENTRIES_BY_KEYS)
                                .writeValueAsString(Terms.describeMetrics())
                        + "\n");

        assertThat(served)
                .withFailMessage("If a metric has changed, copy %s over api-spec/metrics.json.", found)
                .isEqualTo(JSON.readTree(Path.of("../../api-spec/metrics.json")));
    }

    @Test
    void theEstimateIsWhatTheRunThenTakes() {
        Map<String, Object> terms = Map.of("band", "off", "maxLength", 90);
        JsonNode estimate = ALPHA.post("/plans", Map.of("datasetId", ALPHA.upload(bases(1, 120)), "terms", terms))
                .expect(200);
        assertThat(estimate.get("responderLengths")).hasToString("[90]");

        JsonNode proposed = ALPHA.propose(bases(1, 120), terms);
        BETA.accept(invitation(proposed), bases(2, 90)).expect(201);
        assertThat(ALPHA.ended(proposed, "succeeded").at("/stats/bytes"))
                .isEqualTo(estimate.at("/plan/minBytes"))
                .isEqualTo(estimate.at("/plan/maxBytes"));
    }

    @Test
    void aProposalThatNobodyCouldAcceptIsRefused() {
        var body = Map.of("datasetId", ALPHA.upload(">a\nACGT\n>b\nACG\n"), "terms", Map.of("metric", "hamming"));
        for (String route : List.of("/plans", "/comparisons")) {
            assertThat(ALPHA.post(route, body).expectProblem(422, "dataset-unfit"))
                    .contains("record 2 has length 3");
        }
    }
}
