package org.blindstrand.node;

import static org.assertj.core.api.Assertions.assertThat;
import static org.blindstrand.node.TestNode.JSON;
import static org.blindstrand.node.TwoLabs.ALPHA;
import static org.blindstrand.node.TwoLabs.BETA;

import java.util.Map;
import org.blindstrand.app.Cli;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

@Tag("slow")
class DisclosuresCommandTest {
    @Test
    void aRecordIsFoundByItsNameAndOnceWithdrawnByItsIndex() throws Exception {
        String bases = LabUser.freshBases(30);
        JsonNode proposed = ALPHA.propose(LabUser.fasta(LabUser.freshBases(30), bases), Map.of());
        BETA.accept(TestNode.invitation(proposed), bases).expect(201);
        String dataset = ALPHA.ended(proposed, "succeeded").get("datasetId").asString();

        Cli byName = ClientCommandsTest.call(ALPHA, "", "datasets", "disclosures", dataset, "record-1");
        ALPHA.post("/datasets/" + dataset + "/records/1/withdraw", Map.of());
        Cli byIndex = ClientCommandsTest.call(ALPHA, "", "datasets", "disclosures", dataset, "--index", "1", "--json");

        assertThat(byName.out())
                .as(byName.err())
                .startsWith("time\t")
                .contains("\tBeta lab\t")
                .endsWith("\trecord 1\t0\t\n");
        assertThat(JSON.readTree(byIndex.out()).at("/pairs/0/value").asString()).isEqualTo("0");
        assertThat(ClientCommandsTest.call(ALPHA, "", "datasets", "disclosures", dataset)
                        .err())
                .contains("--index");
    }
}
