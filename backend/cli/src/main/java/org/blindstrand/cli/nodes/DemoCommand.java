package org.blindstrand.cli.nodes;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.UUID;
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
    private Path dataDir = Path.of(".demo");

    @Option(
            names = "--network",
            description = "Run three labs that are a network, with generated genomes, in the subfolder network.")
    private boolean network;

    @Option(
            names = "--port",
            paramLabel = "N",
            description = "The first lab's port. The other two nodes have the next two.")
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
        Path folder = Files.createDirectories(network ? dataDir.resolve("network") : dataDir);
        try (FileChannel lock =
                FileChannel.open(folder.resolve("demo.lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            if (lock.tryLock() == null) {
                throw new IOException("A demo is already running in " + folder + ". Stop it, or use --data-dir.");
            }
            throw new IOException(runUntilANodeExits(folder));
        }
    }

    private String runUntilANodeExits(Path folder) throws IOException {
        Path summary = folder.resolve("demo.json");
        Files.deleteIfExists(summary); // Scripts wait for this file, so an old one would mislead them.
        List<Integer> ports = List.of(port, port + 1, port + 2);
        for (int each : ports) {
            Ports.requireFree(each);
        }
        LocalNodes nodes = new LocalNodes(folder);
        try (var _ = new Cleanup(() -> {
            nodes.close();
            var _ = summary.toFile().delete();
        })) {
            System.err.println("Starting three nodes in " + folder + " ...");
            Map<String, Object> started = network ? startNetwork(nodes, ports, folder) : startTwoLabs(nodes, ports);
            System.out.printf("API tokens are in %s. Ctrl-C stops the nodes.%n", summary);
            writeSecret(summary, Output.json(started));
            return nodes.awaitExit();
        }
    }

    /** Returns what demo.json is to hold. */
    private Map<String, Object> startTwoLabs(LocalNodes nodes, List<Integer> ports) throws IOException {
        List<NodeAccess> all = nodes.startWithHelper(ports, heapMegabytes);
        List<NodeAccess> labs = all.subList(0, 2);
        NodeAccess helper = all.getLast();
        printSignInLinks("Both labs are ready.", labs);
        System.out.printf(
                "%nEither lab can invite a guest. Two guests start at %s/guest/, with that node and %s.%n",
                helper.url(), labs.getLast().url());
        return Map.of("labs", labs, "helper", helper);
    }

    private Map<String, Object> startNetwork(LocalNodes nodes, List<Integer> ports, Path folder) throws IOException {
        List<NodeAccess> labs = nodes.startLabs(ports, heapMegabytes);
        UUID id = DemoNetwork.setUp(labs);
        Path token = folder.resolve("lab-a.token");
        writeSecret(token, labs.getFirst().token());
        printSignInLinks("The three labs are ready.", labs);
        System.out.printf(
                "%nThey are a network, and each has %d generated genomes. To find those within %d SNPs of Lab A's, sync it%n"
                        + "under Networks on Lab A's page, or in another terminal:%n%n"
                        + "  ./blindstrand networks sync %s --url %s --token-file '%s'%n%n",
                DemoGenomes.EACH,
                DemoNetwork.THRESHOLD,
                DemoNetwork.NAME,
                labs.getFirst().url(),
                token.toString().replace("'", "'\\''"));
        return Map.of("labs", labs, "networkId", id);
    }

    private static void printSignInLinks(String heading, List<NodeAccess> labs) {
        System.out.printf("%n%s Open each link in a tab of its own; a link works once.%n%n", heading);
        labs.forEach(lab -> System.out.printf("  %s  %s%n", lab.name(), lab.signInUrl()));
    }

    private static void writeSecret(Path file, String text) throws IOException {
        Path draft = Files.createTempFile(
                file.toAbsolutePath().getParent(), "demo", ".tmp"); // Temporary files have mode 600.
        Files.writeString(draft, text + "\n");
        Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    }
}
