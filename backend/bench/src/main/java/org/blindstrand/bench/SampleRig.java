package org.blindstrand.bench;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.blindstrand.bench.SampleResult.Cost;
import org.blindstrand.bench.samples.Families;
import org.blindstrand.bench.samples.Samples;
import org.blindstrand.cli.client.PanelOptions;
import org.blindstrand.cli.nodes.LocalNodes;
import org.blindstrand.cli.nodes.NodeAccess;
import org.blindstrand.cli.nodes.NodeProcess;
import org.blindstrand.node.api.ComparisonDto;
import org.blindstrand.node.api.EstimateDto;
import org.blindstrand.node.api.EstimateRequestDto;
import org.blindstrand.node.api.RecordCoverageDto;
import org.blindstrand.node.api.SelectionDto;
import org.blindstrand.node.web.JsonTree;
import org.springframework.util.FileSystemUtils;

/** One node stores and lays each row's samples. A second node serves only to check them, by a real comparison. */
final class SampleRig {
    private static final int CHECKED_RECORDS = 20;
    private static final Path OWN_STATUS = Path.of("/proc/self/status");

    private final Path folder;
    private final NodeProcess measured;
    private final Lab lab;
    private final Lab partner;
    private final boolean isOnOneCore;

    private SampleRig(Path folder, LocalNodes nodes) throws IOException {
        this.folder = folder;
        List<String> launcher = onOneCore();
        isOnOneCore = !launcher.isEmpty();
        List<NodeAccess> labs = nodes.start(launcher, LocalNodes.DEFAULT_HEAP_MEGABYTES, List.of(Map.of(), Map.of()));
        measured = nodes.first();
        lab = Lab.of(labs.getFirst());
        partner = Lab.of(labs.getLast());
    }

    static void measure(List<SampleRow> rows, Consumer<Measured> reader) throws IOException {
        Lab.inTemporaryFolder((folder, nodes) -> {
            var rig = new SampleRig(folder, nodes);
            for (SampleRow row : rows) {
                reader.accept(rig.measure(row));
            }
            return rows;
        });
    }

    /** Only Linux holds a process to a core. The database, which the node starts, stays on it too. */
    static List<String> onOneCore() throws IOException {
        return Files.notExists(OWN_STATUS)
                ? List.of()
                : Files.readAllLines(OWN_STATUS).stream()
                        .filter(line -> line.startsWith("Cpus_allowed_list"))
                        .flatMap(line -> Stream.of("taskset", "--cpu-list", line.replaceFirst(".*\\D", "")))
                        .toList();
    }

    private SampleResult measure(SampleRow row) throws IOException {
        Samples samples = row.samples().make(Generator.RANDOM.nextLong(), row.length(), Families.NONE);
        Path files = Files.createDirectory(folder.resolve(row.name()));
        String panel = PanelOptions.upload(lab.node(), samples.writePanel(files), samples.panelKind())
                .getId();
        Map<String, Object> terms = Map.of("metric", samples.metric(), "panel", panel);
        Path ours = samples.write(Files.createDirectory(files.resolve("ours")), 0, row.records());
        Path theirs = samples.write(Files.createDirectory(files.resolve("theirs")), row.records(), row.records() + 1);

        Cost start = spent();
        UUID dataset = lab.upload(ours);
        Cost uploaded = spent();
        EstimateDto estimate =
                lab.node().comparisons().estimate(new EstimateRequestDto(dataset).terms(new JsonTree(terms)));
        Cost laid = spent();

        checkCoverage(row, samples, requireNonNull(estimate.getCoverage()).getRecords());
        checkLastRecord(row, samples, terms, dataset, partner.upload(theirs));
        FileSystemUtils.deleteRecursively(files);
        return SampleResult.of(row, isOnOneCore, uploaded.minus(start), laid.minus(uploaded));
    }

    private Cost spent() {
        return new Cost(
                System.nanoTime() / 1e9,
                measured.cpuSeconds(),
                measured.databaseCpuSeconds(),
                FileUtils.sizeOfDirectory(measured.tablesFolder().toFile()));
    }

    private static void checkCoverage(SampleRow row, Samples samples, List<RecordCoverageDto> coverage)
            throws IOException {
        if (coverage.size() != row.records()) {
            throw new IOException("The node laid " + coverage.size() + " records of " + row.records() + ".");
        }
        for (int index : IntStream.rangeClosed(0, CHECKED_RECORDS)
                .map(step -> step * (row.records() - 1) / CHECKED_RECORDS)
                .distinct()
                .toArray()) {
            RecordCoverageDto given = coverage.get(index);
            Samples.Counts truth = samples.counts(index);
            if (!row.allows(given.getCalled(), (double) truth.called())
                    || !row.allows(given.getDifferences(), (double) truth.differences())) {
                throw new IOException(
                        "The node counted " + new Samples.Counts(given.getCalled(), given.getDifferences()) + " for "
                                + given.getName() + ", which has " + truth + ".");
            }
        }
    }

    private void checkLastRecord(SampleRow row, Samples samples, Map<String, Object> terms, UUID ours, UUID theirs)
            throws IOException {
        int last = row.records() - 1;
        ComparisonDto proposed = lab.propose(ours, new SelectionDto().records(List.of(last)), terms);
        partner.accept(proposed, theirs, null);
        double answer = requireNonNull(
                        lab.pairsOf(lab.awaitSuccess(proposed)).getFirst().value())
                .doubleValue();
        double truth = row.oracle().applyAsDouble(samples.truth(last), samples.truth(last + 1));
        if (!row.allows(answer, truth)) {
            throw new IOException("The protocol answered " + answer + ", but the right answer is " + truth + ".");
        }
    }
}
