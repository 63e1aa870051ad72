package org.blindstrand.cli.nodes;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.Callable;
import org.blindstrand.cli.BadInputException;
import org.blindstrand.cli.Output;
import org.blindstrand.node.NodeApplication;
import org.blindstrand.node.access.OperatorAccess;
import org.blindstrand.node.lab.ThisLab;
import org.blindstrand.node.web.PlainText;
import org.jspecify.annotations.Nullable;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.core.NestedExceptionUtils;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;

/** Options that are left out keep the node's own defaults, and whatever its environment sets. */
@Command(name = "serve", description = "Run one lab's node.", sortOptions = false)
public final class ServeCommand implements Callable<Integer> {
    @Option(
            names = "--data-dir",
            paramLabel = "DIR",
            description = "Holds the keys and the database. Default: .blindstrand")
    private @Nullable Path folder;

    @Option(names = "--port", paramLabel = "N", description = "The port to listen on. Default: 8080")
    private @Nullable Integer port;

    @Option(names = "--host", paramLabel = "ADDRESS", description = "The address to listen on. Default: 127.0.0.1")
    private @Nullable String host;

    @Option(names = "--name", paramLabel = "NAME", description = "This lab's name, as other labs see it.")
    private @Nullable String name;

    @Option(names = "--public-url", paramLabel = "URL", description = "Where browsers and other labs reach this node.")
    private @Nullable URI publicUrl;

    @Option(
            names = "--no-link",
            description = "Print no sign-in link, as where the output is logged. `admin link` gives one.")
    private boolean noLink;

    @Override
    public Integer call() throws IOException, InterruptedException {
        ConfigurableApplicationContext node = start(properties());
        OperatorAccess access = node.getBean(OperatorAccess.class);
        if (!noLink && !access.anAdministratorCanSignIn()) {
            System.out.printf(
                    "%nThe node is ready. Sign in and set a password with this link, which works once:%n%n  %s%n%n",
                    access.newSignInLink());
        } else {
            System.out.printf(
                    "The node is ready at %s. `blindstrand admin link` signs its administrator in.%n",
                    node.getBean(ThisLab.class).url());
        }
        Thread.currentThread().join(); // A signal ends the JVM, and Spring's shutdown hook stops the node.
        return ExitCode.OK;
    }

    private Map<String, Object> properties() {
        if (port != null) {
            Ports.requireValid(port);
        }
        if (name != null && !PlainText.isName(name)) {
            throw new BadInputException(
                    "--name must be one line of 1 to " + PlainText.MAX_NAME_LENGTH + " characters.");
        }
        if (publicUrl != null && !ThisLab.isNodeAddress(publicUrl)) {
            throw new BadInputException("--public-url must have the form http(s)://host[:port][/path].");
        }
        Map<String, Object> properties = new HashMap<>();
        putIfGiven(properties, "blindstrand.data-dir", folder);
        putIfGiven(properties, "blindstrand.name", name);
        putIfGiven(properties, "blindstrand.public-url", publicUrl);
        putIfGiven(properties, "server.port", port);
        putIfGiven(properties, "server.address", host);
        return properties;
    }

    private static void putIfGiven(Map<String, Object> properties, String key, @Nullable Object value) {
        if (value != null) {
            properties.put(key, value.toString());
        }
    }

    private static ConfigurableApplicationContext start(Map<String, Object> properties) throws IOException {
        try {
            return NodeApplication.start(properties);
        } catch (RuntimeException e) {
            throw new IOException(
                    "The node did not start: " + Output.describe(NestedExceptionUtils.getMostSpecificCause(e)), e);
        }
    }
}
