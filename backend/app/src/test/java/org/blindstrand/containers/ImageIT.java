package org.blindstrand.containers;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.stream.Collectors;
import org.apache.commons.text.similarity.LevenshteinDistance;
import org.junit.jupiter.api.Test;
import org.testcontainers.containers.Network;
import org.testcontainers.lifecycle.Startables;
import org.testcontainers.postgresql.PostgreSQLContainer;
import tools.jackson.databind.JsonNode;

class ImageIT {
    private static final String OURS = bases(1, 500);
    private static final String THEIRS = bases(2, 480);

    @Test
    void twoConfinedNodesCompareOnTheirOwnDatabases() throws Exception {
        try (Network network = Network.newNetwork();
                PostgreSQLContainer alphaDatabase = Engine.postgres().withNetwork(network);
                PostgreSQLContainer betaDatabase = Engine.postgres().withNetwork(network);
                ImageContainer alpha = nodeOn(alphaDatabase, "alpha");
                ImageContainer beta = nodeOn(betaDatabase, "beta")) {
            Startables.deepStart(alpha, beta).join();
            var proposer = new Lab(alpha);

            compare(proposer, new Lab(beta));

            assertThat(states(alphaDatabase)).isEqualTo("succeeded");
            assertThat(states(betaDatabase)).isEqualTo("succeeded");
            assertThat(alpha.run("id", "-u")).isEqualTo("10001");
            assertThat(alpha.run("grep", " / ", "/proc/mounts")).contains(" ro,");
            assertThat(alpha.run("blindstrand", "admin", "link")).contains("code=");
            assertThat(alpha.getLogs())
                    .contains("The node is ready")
                    .doesNotContain("code=", proposer.token, alphaDatabase.getPassword());
        }
    }

    /** These two keep their data in the embedded database, so the image is tried with that too. */
    @Test
    void nodesThatCannotReachEachOtherCompareThroughARelay() throws Exception {
        String token = UUID.randomUUID().toString();
        try (Network east = Network.newNetwork();
                Network west = Network.newNetwork();
                ImageContainer relay = new ImageContainer(east, "relay")
                        .withCommand("relay")
                        .withEnv("BLINDSTRAND_RELAY_TOKEN", token);
                ImageContainer alpha = new ImageContainer(east, "alpha")
                        .withEnv("BLINDSTRAND_RELAY_URL", "http://relay:8080")
                        .withEnv("BLINDSTRAND_RELAY_TOKEN", token)
                        .dependsOn(relay);
                ImageContainer beta = new ImageContainer(west, "beta")) {
            Startables.deepStart(alpha, beta).join();
            relay.join(west, "relay");

            assertThat(alpha.reaches(relay, east)).isTrue();
            assertThat(beta.reaches(relay, west)).isTrue();
            assertThat(alpha.reaches(beta, west)).isFalse();
            assertThat(beta.reaches(alpha, east)).isFalse();
            compare(new Lab(alpha), new Lab(beta));
            assertThat(relay.getLogs() + alpha.getLogs()).doesNotContain(token);
        }
    }

    private static void compare(Lab proposer, Lab responder) {
        JsonNode proposed = proposer.propose(OURS);
        JsonNode accepted = responder.accept(proposed, THEIRS);
        for (JsonNode ended : List.of(proposer.ended(proposed), responder.ended(accepted))) {
            assertThat(ended.get("state").asString()).as(ended.toString()).isEqualTo("succeeded");
            assertThat(ended.at("/result/pairs/0/value").asInt())
                    .isEqualTo(LevenshteinDistance.getDefaultInstance().apply(OURS, THEIRS));
        }
    }

    private static ImageContainer nodeOn(PostgreSQLContainer database, String host) {
        database.withNetworkAliases(host + "-db");
        return new ImageContainer(database.getNetwork(), host)
                .withEnv("BLINDSTRAND_PEER_URL", "http://" + host + ":8080")
                .withEnv("SPRING_DATASOURCE_URL", "jdbc:postgresql://" + host + "-db/" + database.getDatabaseName())
                .withEnv("SPRING_DATASOURCE_USERNAME", database.getUsername())
                .withEnv("SPRING_DATASOURCE_PASSWORD", database.getPassword())
                .dependsOn(database);
    }

    private static String states(PostgreSQLContainer database) throws Exception {
        return database.execInContainer(
                        "psql", "-U", database.getUsername(), "-Atc", "select lower(state) from comparisons")
                .getStdout()
                .strip();
    }

    private static String bases(long seed, int length) {
        return new Random(seed)
                .ints(length, 0, 4)
                .mapToObj(base -> "ACGT".substring(base, base + 1))
                .collect(Collectors.joining());
    }
}
