package org.blindstrand.node;

import static org.assertj.core.api.Assertions.assertThat;
import static org.blindstrand.node.TestNode.invitation;
import static org.blindstrand.node.TwoLabs.ALPHA;
import static org.blindstrand.node.TwoLabs.BETA;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class SilentTransfersPolicyTest {
    private static final Map<String, ?> MANY = Map.of("metric", "snp-distance", "maxRecords", 100);
    private final LabUser user = LabUser.operator(ALPHA);

    @BeforeEach
    void ruleThemOut() {
        user.visitor()
                .call(
                        "PUT",
                        "/policy",
                        Map.of("lowestSecurity", "semi-honest", "helpsGuests", false, "silentTransfers", false))
                .expect(200);
    }

    @AfterEach
    void restore() {
        ALPHA.db().sql("delete from policy").update();
    }

    @Test
    void aPolicyThatLeavesTheFieldOutKeepsIt() {
        JsonNode saved = user.visitor()
                .call("PUT", "/policy", Map.of("lowestSecurity", "semi-honest", "helpsGuests", false))
                .expect(200);

        assertThat(saved.get("silentTransfers")).hasToString("false");
        assertThat(BETA.get("/policy").expect(200).get("silentTransfers")).hasToString("true");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"excludedAssumptions": []}                                | []
            {"silentTransfers": true}                                  | []
            {"silentTransfers": true, "excludedAssumptions": ["lpn"]}  | []
            {"silentTransfers": false, "excludedAssumptions": []}      | ["lpn"]
            {"excludedAssumptions": ["lpn", "lpn"]}                    | ["lpn"]
            """)
    void theSettingIsOneEntryOfTheListOfAssumptions(String change, String excluded) {
        JsonNode saved = put(TestNode.JSON.readerForMapOf(Object.class).readValue(change))
                .expect(200);

        assertThat(saved.get("excludedAssumptions")).hasToString(excluded);
        assertThat(saved.get("silentTransfers").asBoolean()).isEqualTo(excluded.equals("[]"));
    }

    @Test
    void anAssumptionThatIsAddedBesideAnEchoedSettingCountsAndAMisspeltOneIsRefused() {
        put(Map.of("silentTransfers", true)).expect(200);

        assertThat(put(Map.of("silentTransfers", true, "excludedAssumptions", List.of("lpn")))
                        .expect(200)
                        .get("silentTransfers"))
                .hasToString("false");
        assertThat(put(Map.of("excludedAssumptions", List.of("lnp"))).expectProblem(400, "invalid-request"))
                .contains("lpn");
    }

    private TestNode.Answer put(Map<String, ?> change) {
        return user.visitor()
                .call(
                        "PUT",
                        "/policy",
                        Joined.with(Map.of("lowestSecurity", "semi-honest", "helpsGuests", false), change));
    }

    @Test
    void ownTermsRuleThemOut() {
        String genomes = user.upload(LabUser.fasta(
                Stream.generate(() -> "ACGT".repeat(7500)).limit(20).toArray(String[]::new)));
        String small = user.upload("ACGT");

        assertThat(user.estimate(genomes, MANY).at("/terms/silentTransfers")).hasToString("false");
        assertThat(user.propose(genomes, MANY).expect(201).at("/terms/silentTransfers"))
                .hasToString("false");
        assertThat(user.propose(small, Map.of()).expect(201).at("/terms/silentTransfers"))
                .hasToString("false");
        assertThat(user.propose(small, Map.of("method", "sharing")).expectProblem(422, "terms-unsupported"))
                .contains("policy");
    }

    @Test
    void anotherLabsPlanWithThemIsRefusedAndStaysOpen() {
        JsonNode proposed = BETA.propose("ACGT", Map.of("method", "sharing"));

        assertThat(ALPHA.accept(invitation(proposed), "ACGA").expectProblem(422, "terms-unsupported"))
                .contains("terms.method", "policy");
        assertThat(BETA.current(proposed).get("state").asString()).isEqualTo("invited");
    }
}
