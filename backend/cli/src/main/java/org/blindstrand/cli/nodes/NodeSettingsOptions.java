package org.blindstrand.cli.nodes;

import java.net.URI;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.blindstrand.cli.BadInputException;
import org.blindstrand.node.lab.ThisLab;
import org.blindstrand.node.web.PlainText;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Options that are left out keep the node's own defaults, and whatever its environment sets. */
public final class NodeSettingsOptions {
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

    public Map<String, Object> properties() {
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
}
