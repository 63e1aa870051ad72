package org.blindstrand.cli.nodes;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOSupplier;
import org.blindstrand.node.link.Identity;
import org.blindstrand.node.storage.ReservedPort;

/** Labs on this machine, and perhaps a helper. They share nothing: each has its own process, database and keys. */
public final class LocalNodes implements AutoCloseable {
    public static final int DEFAULT_HEAP_MEGABYTES = 512;

    private static final String HELPER = "Helper";
    private static final String HELPS = "blindstrand.policy.helps-guests";

    private final List<NodeProcess> nodes = new CopyOnWriteArrayList<>();
    private final List<IOSupplier<NodeProcess>> starts = new ArrayList<>();
    private final List<ReservedPort> reserved = new CopyOnWriteArrayList<>();
    private final Path folder;
    private boolean closed;

    public LocalNodes(Path folder) {
        this.folder = folder;
    }

    /** Starts a lab for each map of settings, on any free port, and returns once they answer. The launcher goes before the first node's JVM. */
    public List<NodeAccess> start(List<String> launcher, int heapMegabytes, List<Map<String, String>> settings)
            throws IOException {
        List<Integer> ports = new ArrayList<>();
        while (ports.size() < settings.size()) {
            reserved.add(new ReservedPort());
            ports.add(reserved.getLast().number());
        }
        return start(launcher, labNames(settings.size()), ports, heapMegabytes, settings);
    }

    public NodeProcess first() {
        return nodes.getFirst();
    }

    public List<NodeProcess> all() {
        return List.copyOf(nodes);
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

    List<NodeAccess> startLabs(List<Integer> ports, int heapMegabytes) throws IOException {
        return start(
                List.of(), labNames(ports.size()), ports, heapMegabytes, Collections.nCopies(ports.size(), Map.of()));
    }

    /** The helper comes last. Lab B helps too, so that two guests find two nodes. */
    List<NodeAccess> startWithHelper(List<Integer> ports, int heapMegabytes) throws IOException {
        Path key = Files.createDirectories(folder.resolve(NodeProcess.slug(HELPER)))
                .resolve("identity.pem");
        Map<String, String> first = Map.of(
                "blindstrand.policy.helper-url",
                "http://" + Ports.HOST + ":" + ports.getLast(),
                "blindstrand.policy.helper-fingerprint",
                Identity.loadOrCreate(key).fingerprint().hex());
        Map<String, String> second = new HashMap<>(first);
        second.put(HELPS, "true");
        return start(
                List.of(),
                Stream.concat(labNames(2).stream(), Stream.of(HELPER)).toList(),
                ports,
                heapMegabytes,
                List.of(first, second, Map.of(HELPS, "true")));
    }

    private List<NodeAccess> start(
            List<String> firstLauncher,
            List<String> names,
            List<Integer> ports,
            int heapMegabytes,
            List<Map<String, String>> settings)
            throws IOException {
        synchronized (this) {
            for (int i = 0; i < ports.size() && !closed; i++) {
                int node = i;
                starts.add(() -> new NodeProcess(
                        node == 0 ? firstLauncher : List.of(),
                        names.get(node),
                        folder,
                        ports.get(node),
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

    private static List<String> labNames(int count) {
        return IntStream.range(0, count)
                .mapToObj(lab -> "Lab " + (char) ('A' + lab))
                .toList();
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
            reserved.forEach(IOUtils::closeQuietly);
        }
    }
}
