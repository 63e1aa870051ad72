package org.blindstrand.node;

import java.io.IOException;
import java.net.http.HttpClient;
import java.nio.file.Files;
import java.nio.file.Path;
import org.blindstrand.app.Cli;
import org.blindstrand.app.Jar;
import org.blindstrand.node.storage.ReservedPort;

/** A node as the manual installs one: from the archive, with the shipped settings, and behind nginx. */
final class InstalledNode implements AutoCloseable {
    final Nginx nginx;
    final Path settings;
    final Path data;
    private final Archive archive;
    private final ReservedPort port = new ReservedPort();
    private Jar process;

    InstalledNode(Archive archive, Authority authority, Path folder, String name, String moreSettings)
            throws Exception {
        this.archive = archive;
        settings = Files.createDirectories(folder.resolve("etc"));
        data = folder.resolve("data");
        nginx = new Nginx(archive, authority, folder.resolve("nginx"), port.number());
        Files.writeString(
                settings.resolve("application.yaml"),
                Files.readString(archive.home.resolve("deploy/systemd/application.yaml"))
                                .replace("Example Hospital", name)
                                .replace("https://node.example.org", nginx.url.toString())
                                .replace("/var/lib/blindstrand", data.toString())
                        + "server.port: " + port.number() + "\n" + moreSettings);
    }

    void start(String javaOptions) throws IOException {
        process = archive.start(settings, javaOptions, "serve", "--no-link");
    }

    /** Waits until the node is ready, and returns it with a new token. */
    TestNode connect(HttpClient https) throws IOException {
        process.awaitReady(() -> log().contains("The node is ready"));
        return new TestNode(
                nginx.url,
                Cli.run("admin", "token", "test", "--data-dir", data).out().strip(),
                https);
    }

    String log() throws IOException {
        return process.out() + process.err();
    }

    void stop() throws InterruptedException {
        if (process != null) {
            process.close();
        }
    }

    @Override
    public void close() throws IOException, InterruptedException {
        try (port;
                nginx) {
            stop();
        }
    }
}
