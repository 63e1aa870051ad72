package org.blindstrand.cli.nodes;

import java.io.IOException;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.blindstrand.cli.BadInputException;
import org.blindstrand.cli.Output;
import org.blindstrand.relay.Relay;
import org.blindstrand.relay.RelayLimits;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;

@Command(
        name = "relay",
        description = "Join nodes that cannot reach each other.",
        showDefaultValues = true,
        sortOptions = false)
public final class RelayCommand implements Callable<Integer> {
    private static final long GIGABYTE = 1_000_000_000;

    @Option(names = "--host", paramLabel = "ADDRESS", description = "The address to listen on.")
    private String host = Objects.requireNonNullElse(System.getenv("SERVER_ADDRESS"), Ports.HOST);

    @Option(names = "--port", paramLabel = "N", description = "The port to listen on.")
    private int port = 8080;

    @Option(names = "--behind-proxy", description = "Take callers' addresses from X-Forwarded-For.")
    private boolean behindProxy;

    @Option(names = "--connections", paramLabel = "N", description = "The most sockets at once. A call takes two.")
    private int connections = RelayLimits.DEFAULT.connections();

    @Option(names = "--connections-per-address", paramLabel = "N", description = "The most from one address.")
    private int connectionsPerAddress = RelayLimits.DEFAULT.connectionsPerSource();

    @Option(names = "--gigabytes-per-day", paramLabel = "N", description = "What the calls to one node may move.")
    private int gigabytesPerDay = (int) (RelayLimits.DEFAULT.bytesPerDay() / GIGABYTE);

    @Override
    public Integer call() throws IOException, InterruptedException {
        Ports.requireValid(port);
        if (connections < 1 || connectionsPerAddress < 1 || gigabytesPerDay < 1) {
            throw new BadInputException(
                    "--connections, --connections-per-address and --gigabytes-per-day must be at least 1.");
        }
        var limits = new RelayLimits(
                Objects.requireNonNullElse(System.getenv("BLINDSTRAND_RELAY_TOKEN"), "")
                        .strip(),
                connections,
                connectionsPerAddress,
                gigabytesPerDay * GIGABYTE,
                RelayLimits.DEFAULT.ringing(),
                RelayLimits.DEFAULT.idle());
        Output.logWarningsOnly();
        try (var relay = new Relay(host, port, behindProxy, limits)) {
            System.out.printf(
                    "The relay is ready on port %d. %s%n",
                    relay.port(),
                    limits.token().isEmpty()
                            ? "Any node may use it; set BLINDSTRAND_RELAY_TOKEN to restrict that."
                            : "Nodes need its token.");
            Thread.currentThread().join(); // A signal ends the JVM, and there is nothing to save.
        }
        return ExitCode.OK;
    }
}
