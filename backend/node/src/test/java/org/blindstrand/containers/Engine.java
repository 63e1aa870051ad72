package org.blindstrand.containers;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Stream;
import org.testcontainers.DockerClientFactory;
import org.testcontainers.postgresql.PostgreSQLContainer;
import org.testcontainers.utility.DockerImageName;

/** The container engine, if this machine has one. */
public final class Engine {
    /** The node's image, which only the container suite has built. */
    static final String IMAGE = System.getProperty("test.image");

    private Engine() {}

    /** The container suite must fail without an engine, and never fall back. */
    public static boolean isToBeUsed() {
        return IMAGE != null || (isNamed() && DockerClientFactory.instance().isDockerAvailable());
    }

    public static PostgreSQLContainer postgres() {
        String image = Objects.requireNonNullElse(System.getenv("POSTGRES_IMAGE"), "postgres:18");
        return new PostgreSQLContainer(DockerImageName.parse(image).asCompatibleSubstituteFor("postgres"))
                .withPassword(UUID.randomUUID().toString());
    }

    /** Testcontainers' own search is slow and loud where there is nothing to find. An empty DOCKER_HOST means none. */
    private static boolean isNamed() {
        String host = System.getenv("DOCKER_HOST");
        if (host != null) {
            return !host.isEmpty();
        }
        return Stream.of(
                        Path.of("/var/run/docker.sock"),
                        Path.of(System.getProperty("user.home"), ".docker/run/docker.sock"),
                        Path.of(Objects.requireNonNullElse(System.getenv("XDG_RUNTIME_DIR"), "/run"), "docker.sock"))
                .anyMatch(Files::exists);
    }
}
