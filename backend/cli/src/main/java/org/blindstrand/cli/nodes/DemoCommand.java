package org.blindstrand.cli.nodes;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.blindstrand.cli.BadInputException;
import org.blindstrand.cli.Cleanup;
import org.blindstrand.cli.Output;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "demo",
        description = "Run two labs' nodes, and a helper for guests, on this machine.",
        showDefaultValues = true)
public final class DemoCommand implements Callable<Integer> {
    private static final int MIN_HEAP_MEGABYTES = 64;

    @Option(names = "--data-dir", paramLabel = "DIR", description = "Holds the nodes' data, their logs and demo.json.")
    private Path folder = Path.of(".demo");

    @Option(
            names = "--port",
            paramLabel = "N",
            description = "The first lab's port. The second lab and the helper have the next two.")
    private int port = 8080;

    @Option(names = "--heap", paramLabel = "MB", description = "Each node's largest heap, in megabytes.")
    private int heapMegabytes = 1024;

    @Override
    public Integer call() throws IOException {
        if (port < 1 || port > Ports.MAX - 2) {
            throw new BadInputException("--port must be from 1 to " + (Ports.MAX - 2) + ".");
        }
        if (heapMegabytes < MIN_HEAP_MEGABYTES) {
            throw new BadInputException("--heap must be at least " + MIN_HEAP_MEGABYTES + ".");
        }
        Files.createDirectories(folder);
        try (FileChannel lock =
                FileChannel.open(folder.resolve("demo.lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            if (lock.tryLock() == null) {
                throw new IOException("A demo is already running in " + folder + ". Stop it, or use --data-dir.");
            }
            throw new IOException(runUntilANodeExits());
        }
    }

    private String runUntilANodeExits() throws IOException {
        Path summary = folder.resolve("demo.json");
        Files.deleteIfExists(summary); // Scripts wait for this file, so an old one would mislead them.
        Ports.requireFree(port);
        Ports.requireFree(port + 1);
        Ports.requireFree(port + 2);
        LocalNodes nodes = new LocalNodes(folder);
        try (var _ = new Cleanup(() -> {
            nodes.close();
            var _ = summary.toFile().delete();
        })) {
            System.err.println("Starting three nodes in " + folder + " ...");
            List<NodeAccess> all = nodes.startWithHelper(port, heapMegabytes);
            List<NodeAccess> labs = all.subList(0, 2);
            announce(labs, all.getLast(), summary);
            Path draft = Files.createTempFile(folder, "demo", ".tmp"); // Temporary files have mode 600.
            Files.writeString(draft, Output.json(Map.of("labs", labs, "helper", all.getLast())) + "\n");
            Files.move(draft, summary, StandardCopyOption.ATOMIC_MOVE);
            return nodes.awaitExit();
        }
    }

    private static void announce(List<NodeAccess> labs, NodeAccess helper, Path summary) {
        System.out.printf("%nBoth labs are ready. Open each link in a tab of its own; a link works once.%n%n");
        labs.forEach(lab -> System.out.printf("  %s  %s%n", lab.name(), lab.signInUrl()));
        System.out.printf(
                "%nEither lab can invite a guest. Two guests start at %s/guest/, with that node and %s.%n",
                helper.url(), labs.getLast().url());
        System.out.printf("API tokens are in %s. Ctrl-C stops the nodes.%n", summary);
    }
}
