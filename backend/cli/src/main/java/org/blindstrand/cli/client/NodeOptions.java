package org.blindstrand.cli.client;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.blindstrand.cli.BadInputException;
import org.jspecify.annotations.Nullable;
import org.springframework.web.client.ResourceAccessException;
import picocli.CommandLine.Option;

/** Which node to drive. No option takes the token itself, as other users can read a process's arguments. */
public final class NodeOptions {
    private static final String USUAL = "http://127.0.0.1:8080";

    @Option(
            names = "--url",
            paramLabel = "URL",
            defaultValue = "${env:BLINDSTRAND_URL:-" + USUAL + "}",
            description = "Your own node. Default: the variable BLINDSTRAND_URL, or " + USUAL)
    private URI url = URI.create(USUAL);

    @Option(
            names = "--token-file",
            paramLabel = "FILE",
            description = "Holds your API token, in place of the variable BLINDSTRAND_TOKEN.")
    private @Nullable Path tokenFile;

    public OwnNode connect() throws IOException {
        String base = url.toString().replaceFirst("/+$", "");
        if (url.getHost() == null || !base.matches("https?://[^?#@]+")) {
            throw new BadInputException("--url must be like https://node.example.org or http://127.0.0.1:8080.");
        }
        if (base.startsWith("http:") && !url.getHost().matches("localhost|127(\\.\\d+){3}|\\[::1]")) {
            Terminal.say("Warning: " + base + " is not HTTPS, so your token and sequences travel unencrypted.");
        }
        OwnNode node = OwnNode.at(base, token());
        try {
            node.lab().getNode(); // This first request finds a wrong address or token before any sequence is sent.
        } catch (ResourceAccessException e) {
            throw new IOException("No node answers at " + base + " (" + e.getCause() + "). Check --url.", e);
        }
        return node;
    }

    private String token() {
        String token = (tokenFile == null
                        ? Objects.requireNonNullElse(System.getenv("BLINDSTRAND_TOKEN"), "")
                        : read(tokenFile))
                .strip();
        if (!token.matches("[!-~]+")) {
            throw new BadInputException(
                    tokenFile == null
                            ? "Set BLINDSTRAND_TOKEN to an API token of your node, or give --token-file."
                            : tokenFile + ": The file must hold an API token and nothing else.");
        }
        return token;
    }

    private static String read(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException e) {
            throw BadInputException.in(file, e);
        }
    }
}
