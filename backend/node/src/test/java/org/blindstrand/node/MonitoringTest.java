package org.blindstrand.node;

import static org.assertj.core.api.Assertions.assertThat;
import static org.blindstrand.node.TwoLabs.ALPHA;

import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MonitoringTest {
    private static final Pattern INVITED = Pattern.compile("blindstrand_comparisons\\{state=\"invited\"} (\\S+)");

    @ParameterizedTest
    @ValueSource(strings = {"liveness", "readiness"})
    void probesAreOpenAndSayNoMoreThanUp(String probe) {
        assertThat(ALPHA.send("GET", "/actuator/health/" + probe, "").expect(200))
                .hasToString("{\"status\":\"UP\"}");
    }

    @Test
    void metricsNeedATokenAndFollowTheComparisons() {
        ALPHA.send("GET", "/actuator/prometheus", "").expectProblem(401, "unauthenticated");
        String id = TestNode.id(ALPHA.propose("ACGT", Map.of()));
        ALPHA.get("/comparisons/" + id).expect(200);

        String scrape = asOperator("/actuator/prometheus").response().body();
        Matcher invited = INVITED.matcher(scrape);
        assertThat(invited.find()).isTrue();
        assertThat(Double.parseDouble(invited.group(1))).isGreaterThanOrEqualTo(1);
        assertThat(scrape)
                .contains("blindstrand_traffic_bytes", "jvm_memory_used_bytes")
                .doesNotContain(id);
    }

    /** A heap dump would hold sequences and labels. */
    @ParameterizedTest
    @ValueSource(strings = {"heapdump", "env", "configprops", "loggers"})
    void nothingElseIsExposed(String endpoint) {
        assertThat(asOperator("/actuator/" + endpoint).response().statusCode()).isIn(403, 404);
    }

    private static TestNode.Answer asOperator(String path) {
        return ALPHA.send("GET", path, "", "Authorization", "Bearer " + ALPHA.token);
    }
}
