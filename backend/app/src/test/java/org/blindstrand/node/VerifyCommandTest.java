package org.blindstrand.node;

import static org.assertj.core.api.Assertions.assertThat;
import static org.blindstrand.node.TestNode.id;
import static org.blindstrand.node.TwoLabs.ALPHA;
import static org.blindstrand.node.TwoLabs.BETA;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.blindstrand.app.Cli;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import tools.jackson.databind.JsonNode;

/** Labs keep evidence for years, so every later release must judge it as its own release did. */
@Tag("slow")
class VerifyCommandTest {
    private static final Path RELEASES = Path.of("../node/src/test/resources");

    static final List<String> STORED = List.of(
            "release-1/evidence-sequences.json",
            "release-1/evidence-variants.json",
            "release-2/evidence-sequences.json",
            "release-2/evidence-variants.json",
            "release-2/evidence-search.json",
            "release-2/evidence-search-wildcard.json");

    @Test
    void aNodesEvidenceConvictsTheCheatAndNobodyElse() throws Exception {
        try (var cheat = new DishonestProposer("covert", DishonestProposer::garbleAnotherFunction)) {
            JsonNode accepted = BETA.accept(cheat.invitation.reveal(), DishonestProposer.RECORD)
                    .expect(201);
            String key = cheat.identity.fingerprint().hex();
            String evidence = BETA.get("/comparisons/" + id(BETA.ended(accepted, "failed")) + "/evidence")
                    .expect(200)
                    .toString();

            assertThat(verify(evidence)).isZero();
            assertThat(verify(evidence.replace(key, ALPHA.fingerprint()))).isEqualTo(1);
            assertThat(verify(evidence.replace("edit-distance", "lcs"))).isEqualTo(1);
            assertThat(verify(evidence.replace("\"proof\"", "\"prof\""))).isEqualTo(2);
            assertThat(verify("{}")).isEqualTo(2);
        }
    }

    @ParameterizedTest
    @FieldSource("STORED")
    void storedEvidenceStillConvictsACheat(String file) {
        assertThat(verify(RELEASES.resolve(file))).isZero();
    }

    /** A judge that garbled other gates than that release would convict the cheats too, and these honest labs with them. */
    @ParameterizedTest
    @FieldSource("STORED")
    void anHonestLabsStoredRunStillConvictsNobody(String file) {
        assertThat(verify(RELEASES.resolve(file.replace("/", "/false-")))).isEqualTo(1);
    }

    private static int verify(String evidence) throws IOException {
        return verify(Script.file(evidence));
    }

    /** An exception must not pass for the verdict "not proved", which has the same status. */
    private static int verify(Path file) {
        Cli verify = Cli.run("verify", file);
        assertThat(verify.err()).doesNotContain("\tat ");
        return verify.status();
    }
}
