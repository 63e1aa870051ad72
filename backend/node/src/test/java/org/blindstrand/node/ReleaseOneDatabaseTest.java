package org.blindstrand.node;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.blindstrand.node.TestNode.JSON;
import static org.blindstrand.node.TwoLabs.ALPHA;

import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.text.similarity.LevenshteinDistance;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.boot.jdbc.autoconfigure.JdbcConnectionDetails;
import org.springframework.jdbc.datasource.DriverManagerDataSource;
import tools.jackson.databind.JsonNode;

/** A backup that release 1 wrote is restored under the current code. Its node held both sides of each comparison. */
class ReleaseOneDatabaseTest {
    private static final Path FIXTURES = Path.of("src/test/resources/release-1");
    private static final JsonNode CONTENTS = JSON.readTree(FIXTURES.resolve("contents.json"));
    private static final String FIRST = CONTENTS.at("/datasets/first/bases").asString();
    private static final String SECOND = CONTENTS.at("/datasets/second/bases").asString();

    @TempDir
    static Path folder;

    private static LoopbackProxy proxy;
    private static TestNode node;

    @BeforeAll
    static void restore() throws Exception {
        JdbcConnectionDetails server = ALPHA.bean(JdbcConnectionDetails.class);
        String url = restoreAs("release_one").getUrl();
        Files.copy(FIXTURES.resolve("identity.pem"), folder.resolve("identity.pem"));
        Files.copy(FIXTURES.resolve("storage.key"), folder.resolve("storage.key"));

        // The stored invitations name the node as lab.example, and the proxy leads that name to its new port.
        proxy = new LoopbackProxy();
        node = new TestNode(
                "Test lab",
                folder,
                Map.of(
                        "spring.datasource.url", url,
                        "spring.datasource.username", server.getUsername(),
                        "spring.datasource.password", server.getPassword(),
                        "blindstrand.proxy.url", proxy.url(),
                        "blindstrand.proxy.except", ""));
        proxy.leadTo(node.url.getPort());
    }

    @AfterAll
    static void stop() throws Exception {
        node.close();
        proxy.close();
    }

    @Test
    void theNodeHasItsKeyAndTakesItsOldToken() {
        Visitor script = Visitor.stranger(node)
                .with("Authorization", "Bearer " + CONTENTS.get("token").asString());

        assertThat(script.get("/node").expect(200).get("fingerprint")).isEqualTo(CONTENTS.get("fingerprint"));
    }

    @Test
    void aStoredSequenceIsStillTheSame() {
        JsonNode proposed = node.post(
                        "/comparisons",
                        Map.of("datasetId", CONTENTS.at("/datasets/first/id"), "terms", Map.of("metric", "hamming")))
                .expect(201);

        LabUser colleague = LabUser.newMember(node);
        colleague.accept(TestNode.invitation(proposed), colleague.upload(FIRST)).expect(201);

        assertThat(value(node.ended(proposed, "succeeded"))).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"proposer", "responder"})
    void aFinishedComparisonKeepsItsResultAndReceipt(String role) {
        long differences = IntStream.range(0, FIRST.length())
                .filter(i -> FIRST.charAt(i) != SECOND.charAt(i))
                .count();

        JsonNode finished = ended("finished", role, "succeeded");

        assertThat(value(finished)).isEqualTo(differences);
        assertThat(value(verifiedReceipt(finished))).isEqualTo(differences);
    }

    @ParameterizedTest
    @ValueSource(strings = {"proposer", "responder"})
    void anUnfinishedComparisonFinishesInItsOwnSuite(String role) {
        JsonNode resumed = ended("unfinished", role, "succeeded");

        assertThat(value(resumed))
                .isEqualTo(LevenshteinDistance.getDefaultInstance().apply(FIRST, SECOND));
        assertThat(resumed.get("suite").asInt()).isEqualTo(1);
        assertThat(verifiedReceipt(resumed).get("suite").asInt()).isEqualTo(1);
    }

    @Test
    void aQueuedComparisonThatItsSuiteRunsUnsafelyNeverBegins() {
        JsonNode responders = ended("queued", "responder", "failed");
        JsonNode proposers = ended("queued", "proposer", "failed");

        assertThat(responders.at("/error/code").asString()).isEqualTo("suite-unsafe");
        assertThat(List.of(proposers, responders))
                .allMatch(side -> side.at("/progress/bytes").asLong() == 0);
    }

    /** The migration would take columns away from under that replica's running comparisons. */
    @Test
    void grantsAreNotMigratedWhileAnOlderReplicaRuns() throws Exception {
        DriverManagerDataSource database = restoreAs("still_in_use");
        Flyway flyway = Flyway.configure().dataSource(database).load();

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

    private static DriverManagerDataSource restoreAs(String name) throws Exception {
        JdbcConnectionDetails server = ALPHA.bean(JdbcConnectionDetails.class);
        ALPHA.db().sql("create database " + name).update();
        var database = new DriverManagerDataSource(
                server.getJdbcUrl().replaceFirst("/postgres$", "/" + name), server.getUsername(), server.getPassword());
        try (Connection connection = database.getConnection();
                Statement dump = connection.createStatement()) {
            dump.execute(Files.readString(FIXTURES.resolve("database.sql")));
        }
        return database;
    }

    private static JsonNode ended(String comparison, String role, String state) {
        return node.ended(
                JSON.createObjectNode().set("id", CONTENTS.get(comparison).get(role)), state);
    }

    private static JsonNode verifiedReceipt(JsonNode comparison) {
        JsonNode receipt =
                node.get("/comparisons/" + TestNode.id(comparison) + "/receipt").expect(200);
        return node.post("/receipts/verify", "application/json", receipt.toString())
                .expect(200);
    }

    private static int value(JsonNode holder) {
        return holder.requiredAt("/result/pairs/0/value").intValue();
    }
}
