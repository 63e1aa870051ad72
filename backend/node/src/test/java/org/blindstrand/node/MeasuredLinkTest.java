package org.blindstrand.node;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.blindstrand.node.TwoLabs.ALPHA;
import static org.blindstrand.node.TwoLabs.BETA;

import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class MeasuredLinkTest {
    /** A held connection lapses on a machine that stalls, so any of a few tries may show it. */
    @Test
    void aSmallComparisonTakesOneConnectionFromAcceptanceToReceipt() {
        await().atMost(Duration.ofMinutes(3)).untilAsserted(() -> {
            try (var link = new BreakableLink(ALPHA)) {
                JsonNode accepted = BETA.accept(link.invitation(ALPHA.propose("GATTACA", Map.of())), "GATACA")
                        .expect(201);

                assertThat(BETA.ended(accepted, "succeeded").get("hasReceipt").asBoolean())
                        .isTrue();
                assertThat(link.connections).hasValue(1);
            }
        });
    }
}
