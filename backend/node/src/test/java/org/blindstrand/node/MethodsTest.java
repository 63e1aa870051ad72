package org.blindstrand.node;

import static org.assertj.core.api.Assertions.assertThat;
import static org.blindstrand.node.LabUser.freshBases;
import static org.blindstrand.node.TestNode.invitation;
import static org.blindstrand.node.TwoLabs.ALPHA;
import static org.blindstrand.node.TwoLabs.BETA;

import java.util.Map;
import org.blindstrand.node.web.Amounts;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** The choice of a method, as the API shows it. */
@Tag("slow")
class MethodsTest {
    private final LabUser proposer = LabUser.operator(ALPHA);

    @ParameterizedTest
    @ValueSource(strings = {"garbling", "products", "sharing", "lattice"})
    void theMethodThatTheTermsNameRunsAndIsReported(String method) {
        JsonNode proposed = ALPHA.propose("ACGTACGT", Map.of("metric", "hamming", "method", method));

        JsonNode ended =
                BETA.ended(BETA.accept(invitation(proposed), "ACGTTTTT").expect(201), "succeeded");

        assertThat(ended.at("/result/pairs/0/value").asInt()).isEqualTo(3);
        assertThat(ended.at("/stats/method").asString()).isEqualTo(method);
        assertThat(ended.at("/plan/method").asString()).isEqualTo(method);
        assertThat(ended.at("/plan/reason").asString()).contains(method, "as the terms ask");
        assertThat(ended.at("/plan/seconds").asDouble()).isPositive();
        assertThat(ended.at("/plan/rounds").asLong()).isPositive();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {}                                            | garbling | the fastest method at 100 Mbit/s with round trips of 30 ms (as assumed): about
            {"network": {"megabits": 1, "roundTripMs": 0}} | sharing  | at 1 Mbit/s with round trips of 0 ms
            {"network": {"megabits": 1000}}               | garbling | at 1000 Mbit/s with round trips of 30 ms
            {"silentTransfers": false}                    | garbling | This runs by garbling at 100 Mbit/s
            {"scheme": "boolean"}                         | garbling | as the terms ask
            {"security": "covert"}                        | garbling | covert or malicious
            """)
    void anEstimateSaysWhichMethodAndWhy(String json, String method, String reason) {
        Map<String, Object> terms = TestNode.JSON.readerForMapOf(Object.class).readValue(json);

        JsonNode plan =
                proposer.estimate(proposer.upload(freshBases(1000)), terms).get("plan");

        assertThat(plan.get("method").asString()).isEqualTo(method);
        assertThat(plan.get("reason").asString()).contains(reason);
    }

    @Test
    void anEstimateSaysWhatAFasterNetworkWouldSendUnlessTheTermsNameOne() {
        String own = proposer.upload(freshBases(8000));
        JsonNode named = proposer.estimate(own, Map.of("network", Map.of("megabits", 100_000)));

        assertThat(proposer.estimate(own, Map.of()).at("/plan/reason").asString())
                .endsWith("sends " + Amounts.bytes(named.at("/plan/maxBytes").asLong()) + ".");
        assertThat(proposer.estimate(own, Map.of("network", Map.of("megabits", 1)))
                        .at("/plan/reason")
                        .asString())
                .doesNotContain("faster network");
    }
}
