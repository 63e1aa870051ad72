package org.blindstrand.node;

import static org.assertj.core.api.Assertions.assertThat;
import static org.blindstrand.node.TwoLabs.ALPHA;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.blindstrand.cli.verify.VerifyCommand;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;
import tools.jackson.databind.JsonNode;

/** Labs keep receipts and evidence for years, so every later release must judge those of release 1 as it did. */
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

    @ParameterizedTest
    @ValueSource(strings = {"evidence-sequences.json", "evidence-variants.json"})
    void evidenceStillConvictsACheat(String file) {
        assertThat(verify(file)).isZero();
    }

    /** A judge that garbled other gates than release 1 would convict the cheats too, and these honest labs with them. */
    @ParameterizedTest
    @ValueSource(strings = {"false-evidence-sequences.json", "false-evidence-variants.json"})
    void anHonestLabsRunStillConvictsNobody(String file) {
        assertThat(verify(file)).isEqualTo(1);
    }

    /** An exception must not pass for the verdict "not proved", which has picocli's usual status. */
    private static int verify(String file) {
        return new CommandLine(new VerifyCommand())
                .setExecutionExceptionHandler((failure, _, _) -> {
                    throw new AssertionError(failure);
                })
                .execute(FIXTURES.resolve(file).toString());
    }
}
