package org.blindstrand.node;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@link TestNode} holds every reply to the spec. These show that the check can fail. */
class SpecTest {
    private static final String COMPARISON = """
            {"id": "5e0c5b1e-7a55-4f0e-9d5b-0d6f3c1a2b3c", "role": "proposer", "state": "invited",
             "terms": {"reveal": {"to": "both"}}, "progress": {"bytes": 0, "totalBytes": 0},
             "createdAt": "2026-01-01T00:00:00Z"}
            """;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "role"               | "secret": 1, "role"  | secret
            "to"                 | "too"                | too
            "role": "proposer",  | ''                   | role
            "invited"            | "INVITED"            | state
            "bytes": 0           | "bytes": "0"         | bytes
            "bytes": 0           | "bytes": null        | bytes
            2026-01-01T00:00:00Z | yesterday            | createdAt
            """)
    void aBodyThatStraysIsCaught(String right, String wrong, String named) {
        assertThat(check("/comparisons", 201, "application/json", COMPARISON)).isEmpty();
        assertThat(check("/comparisons", 201, "application/json", COMPARISON.replace(right, wrong)))
                .anySatisfy(violation -> assertThat(violation).contains(named));
    }

    @ParameterizedTest
    @CsvSource({
        "/unlisted,    201, application/json",
        "/comparisons, 200, application/json",
        "/comparisons, 201, text/plain",
        "/comparisons, 400, application/json",
        "/comparisons, 400, application/problem+json"
    })
    void anUnlistedRouteStatusOrTypeIsCaught(String route, int status, String type) {
        assertThat(check(route, status, type, COMPARISON)).isNotEmpty();
    }

    private static List<String> check(String route, int status, String type, String body) {
        return Spec.violations("POST", "/api/v1" + route, status, type, body);
    }
}
