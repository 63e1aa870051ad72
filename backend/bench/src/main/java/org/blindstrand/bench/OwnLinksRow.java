package org.blindstrand.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.blindstrand.bench.OwnLinksCommand.Job;
import org.blindstrand.bench.OwnLinksCommand.Report;
import org.blindstrand.bench.OwnLinksCommand.Time;
import org.blindstrand.bench.samples.Descent;
import org.blindstrand.cli.ChildJvm;
import org.blindstrand.engine.LinkFinder.Link;
import org.blindstrand.engine.Terms;
import org.blindstrand.node.graphs.UnionFind;
import org.jspecify.annotations.Nullable;

/** One node finds the links among its own records, and keeps them through appends, withdrawals and a restart. */
record OwnLinksRow(String name, Organism organism, int records) {
    static final List<OwnLinksRow> ALL = List.of(
            new OwnLinksRow("own-genomes", Organism.VIRUS, 20_000),
            new OwnLinksRow("own-profiles", Organism.PROFILES, 20_000));

    private static final Map<Figure, Double> TARGETS = Map.of(Figure.SECONDS, 60.0, Figure.ONE_MORE_SECONDS, 0.1);
    private static final int HEAP_MEGABYTES = 1024;

    /** So many records are appended, so many withdrawn, and so many checked. */
    private static final int STEPS = 21;

    /** The times of one more record and of a withdrawal are medians. */
    record Result(
            String name,
            String title,
            int records,
            boolean onOneCore,
            int links,
            Map<String, Time> times,
            Map<String, RowResult.Reading> figures)
            implements Measured {
        @Override
        public String toText() {
            var text = new StringBuilder(String.format(
                    Locale.ROOT,
                    "%s: %s; records %,d, links kept %,d, on %s%n",
                    name,
                    title,
                    records,
                    links,
                    onOneCore ? "one core" : "all cores"));
            times.forEach((step, time) -> text.append(String.format(
                    Locale.ROOT,
                    "  %-26s %8.3f   s; CPU of the node %.2f s%n",
                    step,
                    time.seconds(),
                    time.nodeCpuSeconds())));
            return text + RowResult.figureLines(figures);
        }
    }

    OwnLinksRow resized(@Nullable Integer most, @Nullable Integer length) {
        return new OwnLinksRow(
                name,
                length == null ? organism : organism.withLength(length),
                Math.clamp(Objects.requireNonNullElse(most, records), 2 * STEPS, records));
    }

    Result measure() throws IOException {
        return Lab.inTemporaryFolder((folder, _) -> measure(folder));
    }

    private Result measure(Path folder) throws IOException {
        boolean areProfiles = organism.name().equals(Organism.PROFILES.name());
        var descent = new Descent(Generator.RANDOM.nextLong(), organism.length(), areProfiles);
        List<String> files = new ArrayList<>();
        for (int end = records; end <= records + STEPS + 1; end++) {
            files.add(descent.write(folder.resolve("records-" + end), end == records ? 0 : end - 1, end)
                    .toString());
        }
        // The first is the outbreak's oldest record, through which the most others are joined.
        List<Integer> withdrawn = IntStream.range(0, STEPS)
                .mapToObj(step -> step * (records / STEPS))
                .toList();
        Map<String, Object> terms = Map.of(
                "metric",
                areProfiles ? "allele-distance" : "snp-distance",
                "reveal",
                Map.of("what", "links", "threshold", organism.threshold()));
        String data = Files.createDirectory(folder.resolve("node")).toString();
        String panel = descent.writePanel(folder.resolve("panel")).toString();
        String kind = areProfiles ? "loci" : "reference";

        Report first = run(new Job(data, terms, panel, kind, null, files.subList(0, STEPS + 1), withdrawn));
        Report again = run(new Job(data, terms, panel, kind, first.stored(), List.of(files.getLast()), List.of()));

        check(descent, withdrawn, Terms.parse(again.stored().terms()).minSites(), again.links());
        Time all = first.times().getFirst();
        Time oneMore = median(first.times().subList(1, 1 + STEPS));
        Map<String, Time> times = new LinkedHashMap<>();
        times.put("all records", all);
        times.put("one more", oneMore);
        times.put("one more after a restart", again.times().getFirst());
        times.put("a withdrawal", median(first.times().subList(1 + STEPS, 1 + 2 * STEPS)));
        times.put("that of the oldest record", first.times().get(1 + STEPS));
        return new Result(
                name,
                "the links among one lab's " + organism.name(),
                records,
                !SampleRig.onOneCore().isEmpty(),
                again.links().size(),
                times,
                RowResult.readings(
                        TARGETS, Map.of(Figure.SECONDS, all.seconds(), Figure.ONE_MORE_SECONDS, oneMore.seconds())));
    }

    private static Report run(Job job) throws IOException {
        try (ChildJvm node = BenchCommand.startChild(SampleRig.onOneCore(), OwnLinksCommand.NAME, HEAP_MEGABYTES)) {
            node.send(job);
            return node.receive(Report.class);
        }
    }

    /** Compares some records with all others. Their kept links must be true, and each of their true links must be spanned by ones as close. */
    private void check(Descent descent, List<Integer> withdrawn, int minSites, List<Link> kept) throws IOException {
        int count = records + STEPS + 1;
        int threshold = organism.threshold().intValue();
        Map<Integer, int[]> checked = new HashMap<>();
        IntStream.range(0, STEPS)
                .map(step -> count - 1 - step * ((count / STEPS - 1) | 1))
                .filter(record -> !withdrawn.contains(record))
                .forEach(record -> checked.put(record, descent.calls(record)));
        List<Link> links = IntStream.range(0, count)
                .parallel()
                .filter(other -> !withdrawn.contains(other))
                .boxed()
                .flatMap(other -> {
                    int[] calls = descent.calls(other);
                    return checked.entrySet().stream()
                            .filter(one -> !one.getKey().equals(other))
                            .map(one -> pair(one.getKey(), one.getValue(), other, calls, threshold));
                })
                .filter(pair -> pair.value() <= threshold && pair.sites() >= minSites)
                .toList();
        for (Link link : kept) {
            boolean isChecked = checked.containsKey(link.first()) || checked.containsKey(link.second());
            boolean isWithdrawn = withdrawn.contains(link.first()) || withdrawn.contains(link.second());
            if (isWithdrawn || (isChecked && links.stream().noneMatch(right -> isSame(link, right)))) {
                throw new IOException("The node kept " + link + ", which is no true link.");
            }
        }
        var clusters = new UnionFind(count);
        for (int distance : IntStream.rangeClosed(0, threshold).toArray()) {
            kept.stream()
                    .filter(link -> link.value() == distance)
                    .forEach(link -> clusters.join(link.first(), link.second()));
            for (Link link : links) {
                if (link.value() == distance && clusters.root(link.first()) != clusters.root(link.second())) {
                    throw new IOException("The node missed " + link + ".");
                }
            }
        }
    }

    /** Laying may leave a few sites unknown. */
    private static boolean isSame(Link kept, Link right) {
        return kept.sites() <= right.sites()
                && kept.sites() > 0.99 * right.sites()
                && right.equals(new Link(kept.first(), kept.second(), kept.value(), right.sites()));
    }

    /** It stops counting beyond the threshold. */
    private static Link pair(int one, int[] a, int other, int[] b, int threshold) {
        int differences = 0;
        int sites = 0;
        for (int site = 0; site < a.length && differences <= threshold; site++) {
            if (a[site] != Descent.MISSING && b[site] != Descent.MISSING) {
                sites++;
                differences += a[site] == b[site] ? 0 : 1;
            }
        }
        return new Link(Math.min(one, other), Math.max(one, other), differences, sites);
    }

    private static Time median(List<Time> times) {
        return times.stream()
                .sorted(Comparator.comparingDouble(Time::seconds))
                .toList()
                .get(times.size() / 2);
    }
}
