package org.blindstrand.node;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;
import static org.blindstrand.node.TestNode.invitation;
import static org.blindstrand.node.TwoLabs.ALPHA;
import static org.blindstrand.node.TwoLabs.BETA;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Map;
import org.blindstrand.node.messages.Invitation;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.springframework.boot.jdbc.autoconfigure.JdbcConnectionDetails;
import tools.jackson.databind.JsonNode;

@Tag("slow")
class OperationTest {
    @Test
    void aRestartKeepsDataAndKeysAndTakesUpWhatWasRunning() {
        Path folder = TwoLabs.ROOT.resolve("restarted");
        JsonNode open;
        TwoLabs.Run interrupted;
        int port;
        try (var node = new TestNode("Gamma lab", folder, Map.of("blindstrand.runs.shutdown-grace", "0s"))) {
            port = node.url.getPort();
            open = node.propose("ACGTACGT", Map.of());
            interrupted = TwoLabs.longRun(node, BETA);
        }

        BETA.preview(invitation(open)).expectProblem(502, "peer-unreachable");

        try (var node = new TestNode("Gamma lab", folder, Map.of("server.port", port))) {
            await().atMost(Duration.ofMinutes(1))
                    .until(() -> node.db()
                                    .sql("select attempts from units")
                                    .query(Integer.class)
                                    .single()
                            > 1);
            node.cancel(interrupted.proposed()).expect(200);
            BETA.ended(interrupted.accepted(), "cancelled");
            BETA.accept(invitation(open), "ACGT").expect(201);
            assertThat(node.ended(open, "succeeded").at("/result/pairs/0/value").asInt())
                    .isEqualTo(4);
        }
    }

    @Test
    void aConfiguredDatabaseAndAddressAreUsed() throws Exception {
        JdbcConnectionDetails server = ALPHA.bean(JdbcConnectionDetails.class);
        ALPHA.db().sql("create database external").update();
        String url = server.getJdbcUrl().replaceFirst("/postgres$", "/external");
        Map<String, Object> settings = Map.of(
                "spring.datasource.url",
                url,
                "spring.datasource.username",
                server.getUsername(),
                "spring.datasource.password",
                server.getPassword(),
                "blindstrand.public-url",
                "https://node.example.org/lab/");

        try (var node = new TestNode("Delta lab", TwoLabs.ROOT.resolve("external"), settings)) {
            assertThat(node.db()
                            .sql("select current_database()")
                            .query(String.class)
                            .single())
                    .isEqualTo("external");
            assertThat(node.folder.resolve("postgres")).doesNotExist();
            assertThat(Invitation.parse(invitation(node.propose("ACGT", Map.of())))
                            .address())
                    .hasToString("https://node.example.org/lab");
        }
    }

    @Test
    void theEmbeddedDatabaseIsLockedAndDurable() {
        String url = ALPHA.bean(JdbcConnectionDetails.class).getJdbcUrl();
        assertThatThrownBy(() -> DriverManager.getConnection(url, "postgres", "postgres"))
                .isInstanceOfSatisfying(
                        SQLException.class, e -> assertThat(e.getSQLState()).isEqualTo("28P01"));
        assertThat(ALPHA.db()
                        .sql("select distinct auth_method from pg_hba_file_rules")
                        .query(String.class)
                        .list())
                .containsExactly("scram-sha-256");
        Map.of(
                        "fsync",
                        "on",
                        "synchronous_commit",
                        "on",
                        "unix_socket_directories",
                        "",
                        "listen_addresses",
                        "127.0.0.1")
                .forEach((name, value) -> assertThat(ALPHA.db()
                                .sql("show " + name)
                                .query(String.class)
                                .single())
                        .as(name)
                        .isEqualTo(value));
    }

    @Test
    void theDataFolderIsPrivateAndServesOneNode() throws IOException {
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(ALPHA.folder)))
                .isEqualTo("rwx------");

        assertThatThrownBy(() -> new TestNode("Twin", ALPHA.folder, Map.of()))
                .rootCause()
                .hasMessageContaining("Another node is using");
    }
}
