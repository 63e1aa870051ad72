package org.blindstrand.release;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.blindstrand.app.Jar;
import org.blindstrand.app.ServedNode;
import org.springframework.util.FileSystemUtils;

/** The two processes that all release tests share: one runs the last release, and one the current code. */
final class Labs {

    /** For commands that only call a node, where the optimising compiler would cost more time than it saves. */
    static final Map<String, String> QUICK_START =
            Map.of("JDK_JAVA_OPTIONS", "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC");

    static final ServedNode RELEASED;
    static final ServedNode CURRENT;

    static {
        try {
            Path folder = Files.createTempDirectory("blindstrand-release");
            RELEASED = new ServedNode(LastRelease.JAR, folder.resolve("released"), Map.of());
            CURRENT = new ServedNode(Jar.BUILT, folder.resolve("current"), Map.of());
            Runtime.getRuntime().addShutdownHook(new Thread(() -> stop(folder)));
            RELEASED.awaitReady();
            CURRENT.awaitReady();
        } catch (IOException | InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    private Labs() {}

    static String fingerprint(ServedNode node) {
        return node.get("/node").get("fingerprint").asString();
    }

    static void helpGuests(ServedNode node) {
        node.put("/policy", Map.of("lowestSecurity", "semi-honest", "helpsGuests", true));
    }

    private static void stop(Path folder) {
        try (ServedNode _ = RELEASED) {
            CURRENT.close();
        } catch (IOException | InterruptedException e) {
            throw new IllegalStateException(e);
        } finally {
            FileSystemUtils.deleteRecursively(folder.toFile());
        }
    }
}
