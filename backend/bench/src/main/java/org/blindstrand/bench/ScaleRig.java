package org.blindstrand.bench;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.blindstrand.bench.Population.Pair;
import org.blindstrand.bench.ScaleRow.Mode;
import org.blindstrand.bench.samples.Families;
import org.blindstrand.bench.samples.Samples;
import org.blindstrand.cli.client.OwnNode;
import org.blindstrand.cli.client.PanelOptions;
import org.blindstrand.cli.nodes.LocalNodes;
import org.blindstrand.engine.PairResult;
import org.blindstrand.engine.Terms;
import org.blindstrand.node.api.ComparisonDto;
import org.blindstrand.node.api.EstimateRequestDto;
import org.blindstrand.node.api.SelectionDto;
import org.blindstrand.node.web.JsonTree;
import org.jspecify.annotations.Nullable;
import org.springframework.util.FileSystemUtils;

/**
 * Runs {@link ScaleRow}s between two nodes. One holds each collection, uploaded once for all its rows, and the other holds the queries.
 * The holder is reached through a {@link ShapedLink} and the other directly, so the holder proposes, except for a row on loopback.
 */
final class ScaleRig {
    private static final int HEAP_MEGABYTES = 1024;
    private static final int HOLDER = 0;
    private static final int QUERIER = 1;

    /** The side of the square job on which products are timed. It takes them some seconds. */
    private static final int PRODUCTS_RECORDS = 100;

    /** A population's datasets on the two nodes. */
    private record Stored(
            Population population, Map<String, Object> terms, UUID collection, int records, UUID queries, int asked) {}

    private final Path folder;
    private final LocalNodes nodes;
    private final List<Lab> labs = new ArrayList<>();
    private final PrintStream progress;

    private ScaleRig(Path folder, LocalNodes nodes, ShapedLink link, PrintStream progress) throws IOException {
        this.folder = folder;
        this.nodes = nodes;
        this.progress = progress;
        nodes.start(List.of(), HEAP_MEGABYTES, List.of(link.settings(), Map.of()))
                .forEach(access -> labs.add(Lab.of(access)));
        link.leadTo(labs.get(HOLDER).port());
    }

    /** With {@code kills}, each node is killed and started again once during each row that runs. */
    static void measure(List<ScaleRow> rows, boolean kills, PrintStream progress, Consumer<Measured> reader)
            throws IOException {
        try (var link = new ShapedLink(ShapedLink.USUAL_MEGABITS)) {
            Lab.inTemporaryFolder((folder, nodes) -> {
                var rig = new ScaleRig(folder, nodes, link, progress);
                for (Organism organism :
                        rows.stream().map(ScaleRow::organism).distinct().toList()) {
                    List<ScaleRow> sharing = rows.stream()
                            .filter(row -> row.organism().equals(organism))
                            .toList();
                    Stored stored = rig.store(organism, sharing);
                    for (ScaleRow row : sharing) {
                        reader.accept(rig.measure(row, stored, kills));
                    }
                }
                return rows;
            });
        }
    }

    private Stored store(Organism organism, List<ScaleRow> rows) throws IOException {
        long start = System.nanoTime();
        int records = rows.stream().mapToInt(ScaleRow::recordsHeld).max().orElseThrow();
        int queries = rows.stream().mapToInt(ScaleRow::queriesHeld).max().orElseThrow();
        Population population = Population.of(organism, records, Generator.RANDOM.nextLong());
        Samples samples = population.samples();
        Path files = Files.createDirectory(folder.resolve("files"));
        Map<String, Object> terms = new HashMap<>(Map.of(
                "metric", samples.metric(), "reveal", Map.of("what", "links", "threshold", organism.threshold())));
        for (Lab lab : labs) {
            terms.put(
                    "panel",
                    PanelOptions.upload(lab.node(), samples.writePanel(files), samples.panelKind())
                            .getId());
            if (organism.hasMask()) {
                terms.put(
                        "mask",
                        PanelOptions.upload(lab.node(), population.writeMask(files), "mask")
                                .getId());
            }
        }
        UUID collection =
                labs.get(HOLDER).upload(samples.write(Files.createDirectory(files.resolve("collection")), 0, records));
        UUID asked = labs.get(QUERIER)
                .upload(samples.write(
                        Files.createDirectory(files.resolve("queries")),
                        Families.FIRST_QUERY,
                        Families.FIRST_QUERY + queries));
        FileSystemUtils.deleteRecursively(files);
        progress.printf(
                Locale.ROOT,
                "Generated and uploaded %,d and %,d %s in %.0f s.%n%n",
                queries,
                records,
                organism.name(),
                secondsSince(start));
        return new Stored(population, terms, collection, records, asked, queries);
    }

    private ScaleResult measure(ScaleRow row, Stored stored, boolean kills) throws IOException {
        if (row.mode() == Mode.PLANNED) {
            return plan(row, stored);
        }
        ScaleResult products = null;
        if (row.targets().containsKey(Figure.SPEED_TO_PRODUCTS)) {
            var smaller = new ScaleRow(
                    row.name() + "-products",
                    row.organism(),
                    Math.min(PRODUCTS_RECORDS, row.queries()),
                    Math.min(PRODUCTS_RECORDS, row.records()),
                    row.mode(),
                    Map.of());
            // The first run warms up the JIT.
            for (int run = 0; run < 2; run++) {
                products = run(smaller, stored, "products", false, null);
            }
        }
        return run(row, stored, "auto", kills, products);
    }

    /** The first estimate lays the records, and the second is timed. */
    private ScaleResult plan(ScaleRow row, Stored stored) {
        var request = new EstimateRequestDto(stored.collection())
                .selection(first(row.queries(), stored.records()))
                .terms(new JsonTree(terms(stored, "auto", row.records())))
                .responderRecords(row.records());
        long start = System.nanoTime();
        labs.get(HOLDER).node().comparisons().estimate(request);
        double preparing = secondsSince(start);
        start = System.nanoTime();
        var estimate = labs.get(HOLDER).node().comparisons().estimate(request);
        return ScaleResult.of(
                row,
                estimate.getPlan(),
                preparing,
                secondsSince(start),
                estimate.getTotal().getMaxBytes(),
                null,
                null);
    }

    private ScaleResult run(ScaleRow row, Stored stored, String method, boolean kills, @Nullable ScaleResult products)
            throws IOException {
        boolean holderProposes = row.mode() == Mode.SHAPED;
        Lab holder = labs.get(HOLDER);
        Lab querier = labs.get(QUERIER);
        SelectionDto records = first(row.records(), stored.records());
        SelectionDto queries = first(row.queries(), stored.asked());
        long start = System.nanoTime();
        List<ComparisonDto> sides;
        if (holderProposes) {
            ComparisonDto proposed = holder.propose(stored.collection(), records, terms(stored, method, row.queries()));
            sides = List.of(proposed, querier.accept(proposed, stored.queries(), queries));
        } else {
            ComparisonDto proposed = querier.propose(stored.queries(), queries, terms(stored, method, row.records()));
            sides = List.of(holder.accept(proposed, stored.collection(), records), proposed);
        }
        double preparing = secondsSince(start);
        start = System.nanoTime();
        if (kills) {
            kill(HOLDER, sides.get(HOLDER).getId(), 0.25);
            kill(QUERIER, sides.get(QUERIER).getId(), 0.5);
        }
        List<ComparisonDto> ended = List.of(
                labs.get(HOLDER).awaitSuccess(sides.get(HOLDER)),
                labs.get(QUERIER).awaitSuccess(sides.get(QUERIER)));
        double seconds = secondsSince(start);

        ComparisonDto held = ended.get(HOLDER);
        int minSites = Terms.parse(held.getTerms().fields()).minSites();
        if (minSites == 0) {
            throw new IOException("The node filled in no minSites, so the row would be cheaper than a lab's job.");
        }
        Map<Pair, Double> links = stored.population().links(row.queries(), row.records(), minSites);
        for (int side : List.of(HOLDER, QUERIER)) {
            check(labs.get(side).pairsOf(ended.get(side)), holderProposes, links);
        }
        return ScaleResult.of(
                row,
                requireNonNull(held.getPlan()),
                preparing,
                seconds,
                requireNonNull(held.getStats()).getBytes(),
                links.size(),
                products);
    }

    /** Kills a node's JVM once this share of the comparison's bytes has moved, and starts it again. */
    private void kill(int side, UUID id, double share) throws IOException {
        ComparisonDto comparison;
        do {
            comparison = labs.get(side).node().comparisons().getComparison(id, 1);
            if (!OwnNode.isOpen(comparison)) {
                labs.get(side).awaitSuccess(comparison);
                throw new IOException("The comparison ended before both nodes were killed. Take a larger job.");
            }
        } while (comparison.getProgress().getBytes()
                <= share * comparison.getProgress().getTotalBytes());
        progress.printf(
                Locale.ROOT,
                "Killing the node with the %s after %,d of %,d bytes.%n",
                side == HOLDER ? "collection" : "queries",
                comparison.getProgress().getBytes(),
                comparison.getProgress().getTotalBytes());
        labs.set(side, Lab.of(nodes.killAndRestart(side)));
    }

    static void check(List<PairResult> result, boolean holderProposed, Map<Pair, Double> links) throws IOException {
        check(
                result.stream()
                        .map(link -> Map.entry(
                                holderProposed
                                        ? new Pair(link.responder(), link.proposer())
                                        : new Pair(link.proposer(), link.responder()),
                                requireNonNull(link.value()).doubleValue()))
                        .toList(),
                links);
    }

    static <P> void check(List<Map.Entry<P, Double>> found, Map<P, Double> links) throws IOException {
        Map<P, Double> missing = new HashMap<>(links);
        for (Map.Entry<P, Double> link : found) {
            Double right = missing.remove(link.getKey());
            if (right == null || right != link.getValue().doubleValue()) {
                throw new IOException("The protocol answered " + link.getValue() + " for " + link.getKey()
                        + ", but the right answer is " + (right == null ? "no link" : right) + ".");
            }
        }
        if (!missing.isEmpty()) {
            throw new IOException("The protocol missed " + missing.size() + " links, such as "
                    + missing.entrySet().iterator().next() + ".");
        }
    }

    private static Map<String, Object> terms(Stored stored, String method, int maxRecords) {
        Map<String, Object> terms = new HashMap<>(stored.terms());
        terms.putAll(Map.of("method", method, "maxRecords", maxRecords));
        return terms;
    }

    private static @Nullable SelectionDto first(int count, int all) {
        return count == all
                ? null
                : new SelectionDto().records(IntStream.range(0, count).boxed().toList());
    }

    private static double secondsSince(long start) {
        return (System.nanoTime() - start) / 1e9;
    }
}
