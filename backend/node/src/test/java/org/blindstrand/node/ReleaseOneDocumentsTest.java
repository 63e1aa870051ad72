package org.blindstrand.node;

import static org.assertj.core.api.Assertions.assertThat;
import static org.blindstrand.node.TwoLabs.ALPHA;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Labs keep receipts for years, so every later release must judge those of release 1 as it did. */
class ReleaseOneDocumentsTest {
    private static final Path FIXTURES = Path.of("src/test/resources/release-1");

    @Test
    void aReceiptVerifiesWithItsOwnResultOnly() throws IOException {
        String receipt = Files.readString(FIXTURES.resolve("receipt.json"));

        JsonNode verified =
                ALPHA.post("/receipts/verify", "application/json", receipt).expect(200);

        assertThat(verified.at("/result/pairs/0/value").asInt()).isEqualTo(2);
        assertThat(verified.get("resultSignedBy")).hasSize(2);
        assertThat(verified.get("suite").asInt()).isEqualTo(1);
        ALPHA.post("/receipts/verify", "application/json", receipt.replace("\"value\":2", "\"value\":3"))
                .expectProblem(422, "invalid-receipt");
    }
}
