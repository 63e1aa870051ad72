package org.blindstrand.cli.nodes;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import org.blindstrand.cli.BadInputException;
import org.blindstrand.node.access.OperatorRequests;
import org.blindstrand.node.web.PlainText;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;

@Command(name = "admin", description = "Get into the node that runs on this machine, as its first administrator.")
public final class AdminCommand {
    @Option(
            names = "--data-dir",
            paramLabel = "DIR",
            scope = ScopeType.INHERIT,
            description = "The node's data folder.")
    private Path folder = Path.of(Objects.requireNonNullElse(System.getenv("BLINDSTRAND_DATA_DIR"), ".blindstrand"));

    @Command(description = "Print a sign-in link, which works once.")
    void link() throws IOException, InterruptedException {
        System.out.println(OperatorRequests.ask(folder, ""));
    }

    @Command(description = "Print a new API token, which replaces any of that name.")
    void token(@Parameters(paramLabel = "NAME") String name) throws IOException, InterruptedException {
        if (!PlainText.isName(name)) {
            throw new BadInputException("NAME must be one line of 1 to " + PlainText.MAX_NAME_LENGTH + " characters.");
        }
        System.out.println(OperatorRequests.ask(folder, name));
    }
}
