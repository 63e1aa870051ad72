package org.blindstrand.node;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.blindstrand.node.TestNode.JSON;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.Statement;
import java.util.Map;
import java.util.stream.IntStream;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.jdbc.datasource.DriverManagerDataSource;
import tools.jackson.databind.JsonNode;

/** A backup that release 1 wrote is restored under the current code. Its node held both sides of each comparison. */
@Tag("slow")
class ReleaseOneFolderTest {
    private static final Path SAVED = Path.of("src/test/resources/release-1");
    private static final JsonNode CONTENTS = JSON.readTree(SAVED.resolve("contents.json"));
    private static final String FIRST = CONTENTS.at("/datasets/first/bases").asString();
    private static final String SECOND = CONTENTS.at("/datasets/second/bases").asString();

    private static LoopbackProxy proxy;
    private static RestoredLab lab;

    @BeforeAll
    static void restore() throws Exception {
        proxy = new LoopbackProxy();
        lab = new RestoredLab(SAVED, "Test lab", "lab", CONTENTS.get("token").asString(), proxy, TestClock.CLOCK);
    }

    @AfterAll
    static void stop() throws Exception {
        lab.close();
        proxy.close();
    }

    @Test
    void everythingReadsAsItDid() {
        lab.expectTheStoredReplies();
    }

    @Test
    void namesAndResultsAreEncrypted() {
        lab.expectToBeEncrypted("sequence", "sample", "first", "second");
    }

    @Test
    void everyReceiptVerifies() {
        lab.expectReceiptsToVerify();
    }

    @Test
    void aStoredSequenceIsStillTheSame() {
        JsonNode proposed = lab.node
                .post(
                        "/comparisons",
                        Map.of("datasetId", CONTENTS.at("/datasets/first/id"), "terms", Map.of("metric", "hamming")))
                .expect(201);

        LabUser colleague = LabUser.newMember(lab.node);
        colleague.accept(TestNode.invitation(proposed), colleague.upload(FIRST)).expect(201);

        assertThat(value(lab.node.ended(proposed, "succeeded"))).isZero();
    }

    @Test
    void variantsThatWereStoredWithoutGenotypesSaySo() {
        String panel = TestNode.id(
                lab.node.post("/examples/relatives-a/panel", Map.of()).expect(201));
        JsonNode dataset =
                lab.node.get("/datasets?q=first-variants").expect(200).at("/items/0/id");

        assertThat(lab.node
                        .post(
                                "/plans",
                                Map.of("datasetId", dataset, "terms", Map.of("metric", "kinship", "panel", panel)))
                        .expectProblem(422, "dataset-unfit"))
                .contains("Upload its file again");
    }

    @ParameterizedTest
    @ValueSource(strings = {"proposer", "responder"})
    void aFinishedComparisonKeepsItsResultAndItsCharge(String role) {
        long differences = IntStream.range(0, FIRST.length())
                .filter(i -> FIRST.charAt(i) != SECOND.charAt(i))
                .count();

        JsonNode finished = RestoredLab.ended(
                lab.administrator, CONTENTS.get("finished").get(role).asString(), "succeeded");

        assertThat(value(finished)).isEqualTo(differences);
        JsonNode ledger =
                new LabUser(lab.administrator).ledger(finished.get("datasetId").asString());
        assertThat(ledger.get("entries"))
                .filteredOn(entry -> entry.get("comparisonId").equals(finished.get("id")))
                .map(entry -> entry.get("bits").asInt())
                .containsExactly(9);
    }

    @ParameterizedTest
    @CsvSource({"unfinished,proposer", "unfinished,responder", "queued,proposer", "queued,responder"})
    void aComparisonThatHadNotEndedIsToBeRunAgain(String comparison, String role) {
        RestoredLab.expectEndedByTheUpgrade(
                lab.administrator, CONTENTS.get(comparison).get(role).asString());
    }

    /** The migration would take columns away from under that replica's running comparisons. */
    @Test
    void grantsAreNotMigratedWhileAnOlderReplicaRuns() throws Exception {
        DriverManagerDataSource database = RestoredLab.restoreDatabase(SAVED);
        Flyway flyway = RestoredLab.upgrade(database, SAVED);

        try (Connection replica = database.getConnection();
                Statement events = replica.createStatement()) {
            events.execute("listen comparison_events");
            assertThatThrownBy(flyway::migrate).hasMessageContaining("Stop all of them");
            events.execute("select sealed_invitation from comparisons");
        }

        assertThat(flyway.migrate().migrations)
                .extracting(migration -> migration.version)
                .contains("9");
    }

    private static int value(JsonNode holder) {
        return holder.requiredAt("/result/pairs/0/value").intValue();
    }
}
