package org.blindstrand.node;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.blindstrand.node.TestNode.JSON;
import static org.blindstrand.node.TwoLabs.ALPHA;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import javax.sql.DataSource;
import org.blindstrand.node.storage.SealingMigration;
import org.flywaydb.core.Flyway;
import org.springframework.boot.jdbc.autoconfigure.JdbcConnectionDetails;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;
import tools.jackson.databind.JsonNode;

/** The current code on a copy of the keys and the database that an earlier release left in a folder. */
final class RestoredLab implements AutoCloseable {
    final TestNode node;
    final Visitor administrator;

    /** Found at the start, before any test has used the node. */
    private final List<String> changes;

    private final StoredReplies replies;
    private final Dump before;
    private final Dump after;

    /** Stored invitations and partners name the node as HOST.example, and the proxy leads that name to its new port. */
    RestoredLab(Path saved, String name, String host, String token, LoopbackProxy proxy, Clock clock)
            throws IOException, SQLException {
        DriverManagerDataSource database = restoreDatabase(saved);
        before = Dump.of(JdbcClient.create(database));
        Path folder = Files.createTempDirectory(TwoLabs.ROOT, host);
        for (String key : List.of("identity.pem", "storage.key")) {
            Files.copy(saved.resolve(key), folder.resolve(key));
        }
        node = new TestNode(
                name,
                folder,
                Map.of(
                        "spring.datasource.url", database.getUrl(),
                        "spring.datasource.username", database.getUsername(),
                        "spring.datasource.password", database.getPassword(),
                        "blindstrand.peer-url", "http://" + host + ".example:8080",
                        "blindstrand.proxy.url", proxy.url(),
                        "blindstrand.proxy.except", ""),
                clock);
        proxy.lead(host + ".example", node.url.getPort());
        administrator = withToken(token);
        replies = new StoredReplies(JSON.readTree(unzip(saved.resolve("replies.json.gz"))));
        changes = replies.changesFor(administrator);
        after = Dump.of(node.db());
    }

    /** A new database on Alpha's server, which no migration has touched yet. */
    static DriverManagerDataSource restoreDatabase(Path saved) throws IOException, SQLException {
        JdbcConnectionDetails server = ALPHA.bean(JdbcConnectionDetails.class);
        String name = "restored_" + UUID.randomUUID().toString().replace("-", "");
        ALPHA.db().sql("create database " + name).update();
        var database = new DriverManagerDataSource(
                server.getJdbcUrl().replaceFirst("/postgres$", "/" + name), server.getUsername(), server.getPassword());
        try (Connection connection = database.getConnection();
                Statement dump = connection.createStatement()) {
            dump.execute(unzip(saved.resolve("database.sql.gz")));
        }
        return database;
    }

    /** The migrations, with the saved node's storage key. */
    static Flyway upgrade(DataSource database, Path saved) {
        return Flyway.configure()
                .dataSource(database)
                .placeholders(Map.of(
                        SealingMigration.KEY_FILE, saved.resolve("storage.key").toString()))
                .load();
    }

    Visitor withToken(String token) {
        return Visitor.stranger(node).with("Authorization", "Bearer " + token);
    }

    void expectTheStoredReplies() {
        assertThat(changes).isEmpty();
    }

    /** A name counts only as a whole word, since short ones turn up inside keys and ids. */
    void expectToBeEncrypted(String... names) {
        for (String name : names) {
            Predicate<String> hasName = Pattern.compile("(?<![\\w-])" + Pattern.quote(name) + "(?![\\w-])")
                    .asPredicate();
            assertThat(before.where(hasName)).as(name).isNotEmpty();
            assertThat(after.where(hasName)).as(name).isEmpty();
        }
        assertThat(before.holdingResults()).contains("comparisons.result", "comparisons.receipt");
        assertThat(after.holdingResults()).isEmpty();
    }

    void expectReceiptsToVerify() {
        assertThat(replies.routesEndingIn("/receipt")).isNotEmpty().allSatisfy(route -> {
            JsonNode receipt = administrator.get(route).expect(200);
            JsonNode verified = node.post("/receipts/verify", "application/json", receipt.toString())
                    .expect(200);
            JsonNode comparison = replies.byRoute().get(route.replace("/receipt", ""));
            assertThat(verified.at("/result/pairs")).isEqualTo(comparison.at("/result/pairs"));
            assertThat(verified.get("suite")).isEqualTo(comparison.get("suite"));
        });
    }

    static JsonNode ended(Visitor owner, String comparison, String state) {
        JsonNode ended = owner.get("/comparisons/" + comparison + "?wait=60").expect(200);
        assertThat(ended.get("state").asString()).as("%s", ended).isEqualTo(state);
        return ended;
    }

    /** The comparison was under way at the upgrade. It is to be run again, so it must not stay charged. */
    static void expectEndedByTheUpgrade(Visitor owner, String comparison) {
        JsonNode failed = ended(owner, comparison, "failed");
        assertThat(failed.at("/error/code").asString()).isEqualTo("upgraded");
        assertThat(failed.at("/error/detail").asString()).containsIgnoringCase("run it again");
        assertThat(new LabUser(owner).ledger(failed.get("datasetId").asString()).findValuesAsString("comparisonId"))
                .doesNotContain(comparison);
    }

    private static String unzip(Path file) throws IOException {
        try (InputStream in = new GZIPInputStream(Files.newInputStream(file))) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }

    @Override
    public void close() {
        node.close();
    }
}
