package org.blindstrand.node.access;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.UUID;
import org.blindstrand.node.storage.DataFolder;
import org.blindstrand.node.storage.DatabaseWatch;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import org.springframework.util.FileSystemUtils;

/**
 * Lets a command beside the node ask it for a way in, through files in the data folder. Whoever can write there holds
 * the node's keys anyway, and no secret passes through a container's log.
 */
@Component
public class OperatorRequests {
    private static final String FOLDER = "desk";
    private static final Duration PATIENCE = Duration.ofSeconds(20);

    private final Path requests;
    private final OperatorAccess access;
    private final DatabaseWatch database;

    OperatorRequests(DataFolder folder, OperatorAccess access, DatabaseWatch database) throws IOException {
        FileSystemUtils.deleteRecursively(folder.resolve(FOLDER));
        this.requests = Files.createDirectories(folder.resolve(FOLDER));
        this.access = access;
        this.database = database;
    }

    /** Returns a token of that name from the node in that data folder; or, for no name, a sign-in link. */
    public static String ask(Path dataFolder, String tokenName) throws IOException, InterruptedException {
        Path requests = dataFolder.resolve(FOLDER);
        if (!Files.isDirectory(requests)) {
            throw new IOException("No node has run in " + dataFolder + ". Name its data folder with --data-dir.");
        }
        Path question = requests.resolve(UUID.randomUUID() + ".question");
        Path answer = answerTo(question);
        try {
            writeWhole(question, tokenName);
            for (long start = System.nanoTime(); Files.notExists(answer); Thread.sleep(50)) {
                if (System.nanoTime() - start > PATIENCE.toNanos()) {
                    throw new IOException(
                            "No node answers in " + dataFolder + ". Is it running, and its database too?");
                }
            }
            return Files.readString(answer);
        } finally {
            Files.deleteIfExists(question);
            Files.deleteIfExists(answer);
        }
    }

    @Scheduled(fixedDelay = 500)
    void answerQuestions() throws IOException {
        try (DirectoryStream<Path> questions = Files.newDirectoryStream(requests, "*.question")) {
            for (Path question : questions) {
                if (database.isUp()) {
                    String name = Files.readString(question);
                    Files.delete(question);
                    writeWhole(
                            answerTo(question),
                            name.isEmpty() ? access.newSignInLink().toString() : access.newToken(name));
                }
            }
        }
    }

    private static Path answerTo(Path question) {
        return question.resolveSibling(question.getFileName() + ".answer");
    }

    private static void writeWhole(Path file, String text) throws IOException {
        Path draft = Files.writeString(file.resolveSibling(file.getFileName() + ".draft"), text);
        Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    }
}
