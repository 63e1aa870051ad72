package org.blindstrand.cli.nodes;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.apache.commons.io.function.IOSupplier;
import org.blindstrand.node.link.Identity;

/** Two labs on this machine, and perhaps a helper. They share nothing: each has its own process, database and keys. */
public final class LocalNodes implements AutoCloseable {
    public static final int DEFAULT_HEAP_MEGABYTES = 512;

    private static final List<String> NAMES = List.of("Lab A", "Lab B", "Helper");
    private static final String HELPS = "blindstrand.policy.helps-guests";

    private final List<NodeProcess> nodes = new CopyOnWriteArrayList<>();
    private final List<IOSupplier<NodeProcess>> starts = new ArrayList<>();
    private final Path folder;
    private boolean closed;

    public LocalNodes(Path folder) {
        this.folder = folder;
    }

    /** Starts both nodes on any free ports, and returns once they answer. The launcher goes before the first node's JVM. */
    public List<NodeAccess> start(List<String> launcher, int heapMegabytes, List<Map<String, String>> settings)
            throws IOException {
        return start(launcher, Ports.twoFree(), heapMegabytes, settings);
    }

    public NodeProcess first() {
        return nodes.getFirst();
    }

    /** Ends a node as a crash would, and returns once a new process answers on the same port and data. */
    public NodeAccess killAndRestart(int index) throws IOException {
        synchronized (this) {
            if (closed) {
                throw new IOException("The nodes are stopping.");
            }
            NodeProcess node = nodes.get(index);
            node.jvm().destroyForcibly();
            node.close();
            nodes.set(index, starts.get(index).get());
        }
        return nodes.get(index).awaitReady();
    }

    /** The helper comes last. Lab B helps too, so that two guests find two nodes. */
    List<NodeAccess> startWithHelper(int port, int heapMegabytes) throws IOException {
        Path key = Files.createDirectories(folder.resolve(NodeProcess.slug(NAMES.getLast())))
                .resolve("identity.pem");
        Map<String, String> first = Map.of(
                "blindstrand.policy.helper-url",
                "http://" + Ports.HOST + ":" + (port + 2),
                "blindstrand.policy.helper-fingerprint",
                Identity.loadOrCreate(key).fingerprint().hex());
        Map<String, String> second = new HashMap<>(first);
        second.put(HELPS, "true");
        return start(
                List.of(),
                new int[] {port, port + 1, port + 2},
                heapMegabytes,
                List.of(first, second, Map.of(HELPS, "true")));
    }

    private List<NodeAccess> start(
            List<String> firstLauncher, int[] ports, int heapMegabytes, List<Map<String, String>> settings)
            throws IOException {
        synchronized (this) {
            for (int i = 0; i < ports.length && !closed; i++) {
                int node = i;
                starts.add(() -> new NodeProcess(
                        node == 0 ? firstLauncher : List.of(),
                        NAMES.get(node),
                        folder,
                        ports[node],
                        heapMegabytes,
                        settings.get(node)));
                nodes.add(starts.getLast().get());
            }
        }
        List<NodeAccess> labs = new ArrayList<>();
        for (NodeProcess node : nodes) {
            labs.add(node.awaitReady());
        }
        return labs;
    }

    /** Waits until any node exits, and says which. */
    String awaitExit() {
        return nodes.stream()
                .map(NodeProcess::exitReport)
                .reduce((first, second) -> first.applyToEither(second, report -> report))
                .orElseThrow()
                .join();
    }

    /** Returns once all nodes and their databases have stopped. Any thread may call it, at any time. */
    @Override
    public synchronized void close() {
        if (!closed) {
            closed = true;
            nodes.forEach(NodeProcess::dismiss);
            nodes.forEach(NodeProcess::close);
        }
    }
}
