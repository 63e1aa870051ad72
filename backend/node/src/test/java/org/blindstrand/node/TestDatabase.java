package org.blindstrand.node;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Map;
import org.blindstrand.containers.Engine;
import org.springframework.boot.SpringApplication;
import org.testcontainers.postgresql.PostgreSQLContainer;

/** One node's PostgreSQL: from Testcontainers where there is an engine, and the embedded one otherwise. */
final class TestDatabase {
    private static final PostgreSQLContainer CONTAINER = Engine.isToBeUsed() ? Engine.postgres() : null;

    static {
        if (CONTAINER == null) {
            System.out.println("Test database: the embedded PostgreSQL, as there is no container engine.");
        } else {
            CONTAINER.start();
            SpringApplication.getShutdownHandlers().add(CONTAINER::stop);
            System.out.println("Test database: " + CONTAINER.getDockerImageName() + ", from Testcontainers.");
        }
    }

    private TestDatabase() {}

    static Map<String, Object> settings() {
        return CONTAINER == null
                ? Map.of()
                : Map.of(
                        "spring.datasource.url", CONTAINER.getJdbcUrl(),
                        "spring.datasource.username", CONTAINER.getUsername(),
                        "spring.datasource.password", CONTAINER.getPassword());
    }

    static String log(TestNode node) throws IOException {
        return CONTAINER == null ? Files.readString(node.folder.resolve("postgres.log")) : CONTAINER.getLogs();
    }
}
