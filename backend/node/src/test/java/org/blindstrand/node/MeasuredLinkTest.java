package org.blindstrand.node;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.blindstrand.node.TestNode.invitation;
import static org.blindstrand.node.TwoLabs.ALPHA;
import static org.blindstrand.node.TwoLabs.BETA;

import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class MeasuredLinkTest {
    @Test
    void everyRunGivesARoundTripAndOnlyALargeOneARate() {
        ALPHA.db()
                .sql("update partners set megabits = null, round_trip_ms = null")
                .update();

        assertThat(partnerAfterComparing(8).propertyNames())
                .contains("roundTripMs")
                .doesNotContain("megabits");
        assertThat(partnerAfterComparing(600).get("megabits").asInt()).isPositive();
    }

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

    private static JsonNode partnerAfterComparing(int length) {
        JsonNode proposed = ALPHA.propose(LabUser.freshBases(length), Map.of("band", "off", "scheme", "boolean"));
        BETA.accept(invitation(proposed), LabUser.freshBases(length)).expect(201);
        JsonNode lab = ALPHA.ended(proposed, "succeeded").get("partner");
        return ALPHA.get("/partners")
                .expect(200)
                .get("items")
                .valueStream()
                .filter(partner -> partner.get("lab").equals(lab))
                .findFirst()
                .orElseThrow();
    }
}
