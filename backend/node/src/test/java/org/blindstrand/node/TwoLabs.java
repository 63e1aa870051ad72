package org.blindstrand.node;

import static org.awaitility.Awaitility.await;
import static org.blindstrand.node.TwoLabs.ALPHA;
import static org.blindstrand.node.TwoLabs.BETA;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Random;
import org.springframework.boot.SpringApplication;
import org.springframework.util.FileSystemUtils;
import tools.jackson.databind.JsonNode;

/** The two nodes that all tests share, Alpha on the embedded PostgreSQL and Beta on the {@link TestDatabase}. */
final class TwoLabs {
    static final Path ROOT = temporaryFolder();
    static final TestNode ALPHA;
    static final TestNode BETA;

    static {
        ALPHA = new TestNode("Alpha lab", ROOT.resolve("alpha"), Map.of());
        BETA = new TestNode("Beta lab", ROOT.resolve("beta"), TestDatabase.settings());
        SpringApplication.getShutdownHandlers().add(() -> FileSystemUtils.deleteRecursively(ROOT.toFile()));
    }

    private TwoLabs() {}

    record Run(JsonNode proposed, JsonNode accepted) {}

    static String bases(long seed, int length) {
        var text = new StringBuilder();
        new Random(seed).ints(length, 0, 4).forEach(base -> text.append("ACGT".charAt(base)));
        return text.toString();
    }

    /** A run that is under way on both sides and would take many minutes. */
    static Run longRun(TestNode proposer, TestNode responder) {
        JsonNode proposed = proposer.propose(bases(1, 40_000), Map.of("band", "off", "method", "garbling"));
        JsonNode accepted = responder
                .accept(TestNode.invitation(proposed), bases(2, 40_000))
                .expect(201);
        await().atMost(Duration.ofMinutes(1))
                .until(() -> proposer.current(proposed).at("/progress/bytes").asLong() > 0
                        && responder.current(accepted).at("/progress/bytes").asLong() > 0);
        return new Run(proposed, accepted);
    }

    private static Path temporaryFolder() {
        try {
            return Files.createTempDirectory("blindstrand-test");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
