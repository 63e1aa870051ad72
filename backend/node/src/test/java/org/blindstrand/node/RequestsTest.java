package org.blindstrand.node;

import static org.assertj.core.api.Assertions.assertThat;
import static org.blindstrand.node.TwoLabs.ALPHA;

import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class RequestsTest {
    @ParameterizedTest
    @ValueSource(strings = {"application/x-www-form-urlencoded", "multipart/form-data", "application/json", "nonsense"})
    void anUploadIsRawUnderAnyContentType(String type) {
        JsonNode dataset = ALPHA.post("/datasets?name=%3Cb%3E+%C3%A9", type, ">a%&format=x\nACGT\n>b\nAC")
                .expect(201);

        assertThat(dataset.get("name").asString()).isEqualTo("<b> é");
        assertThat(dataset.get("records").findValuesAsString("name")).containsExactly("a%&format=x", "b");
        assertThat(ALPHA.get("/datasets").expect(200).at("/items/0")).isEqualTo(dataset);
    }

    @Test
    void textIsStoredByteForByte() {
        assertThat(ALPHA.post("/datasets?format=text", "text/plain", ">é \n")
                        .expect(201)
                        .at("/records/0/length")
                        .asInt())
                .isEqualTo(5);
    }

    @Test
    void badUploadsNameTheCause() {
        assertThat(ALPHA.post("/datasets", "text/plain", ">a\nAC\nA%").expectProblem(422, "invalid-file"))
                .contains("line 3");
        assertThat(ALPHA.post("/datasets", "text/plain", "").expectProblem(400, "invalid-request"))
                .contains("empty");
        assertThat(ALPHA.post("/datasets?name=a%00", "text/plain", "A").expectProblem(400, "invalid-request"))
                .contains("name");
        assertThat(ALPHA.post("/datasets?format=bam", "text/plain", "A").expectProblem(400, "invalid-request"))
                .contains("format");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"datasetId": ID, "terms": {"reveel": {"to": "proposer"}}}  | 422 | invalid-terms   | reveel
            {"datasetId": ID, "terms": {"reveal": {"too": "proposer"}}} | 422 | invalid-terms   | too
            {"datasetId": ID, "term": {}}                               | 400 | invalid-request | `term`
            {"datasetId": ID, "terms": {}, "terms": {}}                 | 400 | invalid-request | repeats
            {"datasetId": ID, "terms": []}                              | 400 | invalid-request | `terms`
            {"datasetId": ID, "expiresInSeconds": 0}                    | 400 | invalid-request | `expiresInSeconds`
            {"datasetId": ID, "responderFingerprint": "ab"}             | 400 | invalid-request | `responderFingerprint`
            {"datasetId": "7"}                                          | 400 | invalid-request | `datasetId`
            {}                                                          | 400 | invalid-request | `datasetId`
            {"datasetId"                                                | 400 | invalid-request | line 1
            """)
    void badProposalsNameTheField(String body, int status, String code, String named) {
        String json = body.replace("ID", '"' + ALPHA.upload("ACGT") + '"');

        assertThat(ALPHA.post("/comparisons", "application/json", json).expectProblem(status, code))
                .contains(named)
                .doesNotContain("Exception", "java", "jackson");
    }

    @Test
    void theFrameworksRefusalsAreProblemsToo() {
        ALPHA.get("/nothing").expectProblem(404, "not-found");
        ALPHA.get("/node;x").expectProblem(400, "invalid-request");
        ALPHA.get("/comparisons/7").expectProblem(400, "invalid-request");
        assertThat(ALPHA.get("/comparisons/" + UUID.randomUUID() + "?wait=-1").expectProblem(400, "invalid-request"))
                .contains("wait");
        ALPHA.post("/node", Map.of()).expectProblem(405, "method-not-allowed");
        ALPHA.post("/comparisons", "text/plain", "{}").expectProblem(415, "unsupported-media-type");
        ALPHA.preview("A".repeat(1 << 20)).expectProblem(413, "too-large");
    }

    @Test
    void everyExampleLoadsAtItsStatedLength() {
        JsonNode examples = ALPHA.get("/examples").expect(200).get("items");

        assertThat(examples)
                .extracting(example -> example.get("length").asInt())
                .startsWith(1542, 1542, 16_569, 16_499, 142, 147);
        for (JsonNode example : examples) {
            JsonNode dataset = ALPHA.post("/examples/" + example.get("key").asString() + "/load", Map.of())
                    .expect(201);
            assertThat(dataset.at("/records/0/length")).isEqualTo(example.get("length"));
        }
        ALPHA.post("/examples/index/load", Map.of()).expectProblem(404, "not-found");
    }
}
