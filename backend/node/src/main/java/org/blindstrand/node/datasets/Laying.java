package org.blindstrand.node.datasets;

import java.time.Duration;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Gatherers;
import java.util.stream.Stream;
import org.blindstrand.engine.Sequence;
import org.blindstrand.engine.Terms;
import org.blindstrand.formats.Coverage;
import org.blindstrand.formats.DifferenceBound;
import org.blindstrand.formats.FormatException;
import org.blindstrand.formats.Selection;
import org.blindstrand.formats.Selection.Part;
import org.blindstrand.formats.panels.Dosages;
import org.blindstrand.formats.panels.Layout;
import org.blindstrand.formats.panels.PanelRecord;
import org.blindstrand.formats.panels.ReferencePanel;
import org.blindstrand.formats.panels.SitesPanel;
import org.blindstrand.formats.panels.SparseGenome;
import org.blindstrand.formats.samples.Sample;
import org.blindstrand.node.web.ErrorCode;
import org.blindstrand.node.web.Problem;
import org.jspecify.annotations.Nullable;

/**
 * Lays some of a dataset's records onto a panel. Each is laid once, before consent: the time that an alignment takes depends on the genome,
 * and the other lab could see it during a run. Work is stored as it goes, so a request that is repeated goes on where the last one ended.
 * Not for several threads.
 */
final class Laying {
    private static final Duration TURN = Duration.ofMillis(500);
    private static final int MOST_IN_A_TURN = 1000;

    /** So many genomes are held at once. A divergent draft takes up to a megabyte. */
    private static final int GENOMES_AT_ONCE = 50;

    /** The node's components that every laying uses. */
    record Tools(Padding padding, LayingTurns turns, Preparations preparations, Predicate<UUID> isInUse) {}

    private final Tools tools;
    private final StoredDataset dataset;
    private final Layout layout;
    private final List<Part> parts;
    private final LaidRecords rows;
    private final Map<Boolean, Function<Sample, PanelRecord>> layers = new HashMap<>();

    Laying(Tools tools, StoredDataset dataset, Layout layout, @Nullable Selection selection, List<Part> parts) {
        this.tools = tools;
        this.dataset = dataset;
        this.layout = layout;
        this.parts = parts;
        rows = new LaidRecords(dataset, layout, selection);
    }

    /**
     * Lays those that have not been laid yet.
     *
     * @param isWatched whether the other lab can tell how long this takes
     */
    void complete(boolean isWatched) {
        List<Part> missing = pages(parts, StoredDataset.PAGE)
                .flatMap(page -> rows.missing(page).stream())
                .sorted(Comparator.comparingInt(Part::index))
                .toList();
        if (missing.isEmpty()) {
            return;
        } else if (!tools.isInUse().test(dataset.id())) {
            rows.forgetOtherLayouts();
        }
        if (isWatched) {
            tools.padding().toWholeSteps(Padding.stepOfLaying(layout.panel().size()), () -> layAll(missing));
        } else {
            layAll(missing);
        }
    }

    /** Comes after {@link #complete}. */
    Coverage coverage() {
        List<Coverage.Entry> entries = pages(parts, StoredDataset.PAGE)
                .flatMap(page -> inOrder(page, rows.counts(page)))
                .toList();
        return new Coverage(layout.comparable(), entries, dataset.format().holdsSequences());
    }

    /** Comes after {@link #complete}, on a reference. */
    Stream<SparseGenome> genomes() {
        return pages(parts, GENOMES_AT_ONCE).flatMap(page -> inOrder(page, rows.genomes(page)));
    }

    /** For a run. Its records were laid before consent, unless the rules or the owner's word on absent sites have changed since. */
    List<Sequence> encode(Terms terms) {
        if (parts.isEmpty()) {
            return List.of();
        }
        complete(true);
        Duration reading = Padding.stepOfReading(layout.panel(), terms, parts.size());
        if (layout.panel() instanceof ReferencePanel) {
            Function<SparseGenome, Sequence> encoder = layout.encoder(terms);
            return tools.padding()
                    .toWholeSteps(
                            reading, () -> genomesUnder(terms).map(encoder).toList());
        }
        var samples = new SampleStore(dataset, parts);
        // Earlier releases compressed a file's calls, so opening them takes a time that follows their content.
        Duration step = parts.stream().allMatch(samples::isPacked)
                ? reading
                : Padding.stepOfLaying(layout.panel().size());
        return tools.padding().toWholeSteps(step, () -> calls(samples, terms).toList());
    }

    /** Comes after {@link #complete}. It gives what {@link #encode} does, a few at a time and in a time that follows the records. */
    Stream<Sequence> encodeUnpadded(Terms terms) {
        return layout.panel() instanceof ReferencePanel
                ? genomesUnder(terms).map(layout.encoder(terms))
                : calls(new SampleStore(dataset, parts), terms);
    }

    private Stream<Sequence> calls(SampleStore samples, Terms terms) {
        return pages(parts, GENOMES_AT_ONCE)
                .flatMap(page -> symbols(samples, page))
                .map(terms::encode);
    }

    /** A genome above the terms' bound is all unknown. It is not even fetched, since the padding covers only what the bound allows. */
    private Stream<SparseGenome> genomesUnder(Terms terms) {
        if (terms.maxDifferences().isEmpty()) {
            return genomes();
        }
        Set<Part> above = coverage().records().stream()
                .filter(entry -> DifferenceBound.isExceeded(terms, entry))
                .map(Coverage.Entry::part)
                .collect(Collectors.toSet());
        SparseGenome unknown = layout.unknownGenome();
        return pages(parts, GENOMES_AT_ONCE).flatMap(page -> {
            Map<Integer, SparseGenome> genomes = rows.genomes(
                    page.stream().filter(part -> !above.contains(part)).toList());
            page.stream().filter(above::contains).forEach(part -> genomes.put(part.index(), unknown));
            return inOrder(page, genomes);
        });
    }

    private Stream<byte[]> symbols(SampleStore samples, List<Part> page) {
        Map<Integer, Optional<Dosages>> stored = layout.panel() instanceof SitesPanel ? rows.dosages(page) : Map.of();
        return page.stream()
                .map(part -> stored.getOrDefault(part.index(), Optional.empty())
                        .map(Dosages::symbols)
                        .orElseGet(() -> lay(samples, part).symbols()));
    }

    /** In the dataset's order, so that each file's header is opened once. */
    private int layAll(List<Part> missing) {
        var samples = new SampleStore(dataset, missing);
        try (Preparations.Progress progress =
                tools.preparations().laying(dataset.owner(), dataset.id(), parts.size())) {
            progress.advance(parts.size() - missing.size());
            int done = 0;
            while (done < missing.size()) {
                List<Part> next = missing.subList(done, Math.min(missing.size(), done + MOST_IN_A_TURN));
                int laid = tools.turns()
                        .inTurn(dataset.id(), () -> progress.advance(0), () -> layForOneTurn(samples, next));
                progress.advance(laid);
                done += laid;
            }
            return done;
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
            throw new Problem(ErrorCode.NODE_BUSY, "This node is stopping. Try again.");
        }
    }

    /** Lays records from the start of the list for one turn, and returns how many. */
    private int layForOneTurn(SampleStore samples, List<Part> next) {
        long start = System.nanoTime();
        Set<Part> stillMissing = Set.copyOf(rows.missing(next));
        LaidRecords.Batch batch = rows.new Batch();
        int done = 0;
        try {
            do {
                Part part = next.get(done++);
                if (stillMissing.contains(part)) {
                    batch.add(part.index(), lay(samples, part));
                }
            } while (done < next.size() && System.nanoTime() - start < TURN.toNanos());
        } finally {
            batch.store();
        }
        return done;
    }

    private PanelRecord lay(SampleStore samples, Part part) {
        try {
            return layers.computeIfAbsent(samples.absentIsReference(part), layout::layer)
                    .apply(samples.read(part));
        } catch (FormatException e) {
            String text = FormatException.place(part.index() + 1, part.name()) + ": " + e.getMessage();
            throw e instanceof FormatException.CoverageUnknown
                    ? Problem.ofField(ErrorCode.COVERAGE_UNKNOWN, "absent", text)
                    : new Problem(ErrorCode.DATASET_UNFIT, text);
        }
    }

    private static <T> Stream<T> inOrder(List<Part> page, Map<Integer, T> byIndex) {
        if (byIndex.size() < page.size()) {
            throw new Problem(ErrorCode.NODE_BUSY, "The dataset changed while its records were laid. Try again.");
        }
        return page.stream().map(part -> Objects.requireNonNull(byIndex.get(part.index())));
    }

    private static Stream<List<Part>> pages(List<Part> parts, int size) {
        return parts.stream().gather(Gatherers.windowFixed(size));
    }
}
