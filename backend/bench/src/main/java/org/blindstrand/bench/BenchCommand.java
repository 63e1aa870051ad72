package org.blindstrand.bench;

import java.io.IOException;
import java.io.PrintStream;
import java.lang.ProcessBuilder.Redirect;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.blindstrand.bench.reach.Reach;
import org.blindstrand.cli.BadInputException;
import org.blindstrand.cli.ChildJvm;
import org.blindstrand.cli.Commands;
import org.blindstrand.cli.Output;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;

/**
 * The benchmark's entry point. Spring Boot's PropertiesLauncher adds this module's jar to the production jar, so what is measured is what ships.
 * A wrong answer fails the command. A missed target does not, since it may be the machine's fault.
 */
@Command(
        name = "blindstrand bench",
        description = "Measure speed, bytes and memory against their targets.",
        mixinStandardHelpOptions = true,
        subcommands = {PartyCommand.class, CircuitPartyCommand.class})
public final class BenchCommand implements Callable<Integer> {
    private static final List<Row> SEQUENCE_ROWS =
            Stream.concat(Rows.ALL.stream(), JobRows.ALL.stream()).toList();

    private record Report(String machine, @Nullable Yardstick yardstick, List<Record> rows) {}

    @Option(names = "--json", description = "Print the figures as JSON.")
    private boolean json;

    @Option(
            names = "--only",
            paramLabel = "ROW",
            split = ",",
            completionCandidates = RowNames.class,
            description = "Run only these rows: ${COMPLETION-CANDIDATES}.")
    private List<String> only = new ArrayList<>();

    @Option(
            names = "--length",
            paramLabel = "N",
            description = "Use sequences of this length in every row that has sequences.")
    private @Nullable Integer length;

    @Option(
            names = "--records",
            paramLabel = "N",
            description = "Use at most so many in every row that stores a collection.")
    private @Nullable Integer records;

    private final Map<String, RowResult> results = new LinkedHashMap<>();

    public static void main(String[] args) {
        System.exit(Commands.run(new BenchCommand(), args));
    }

    /** Runs a hidden command of the benchmark in a JVM that is launched as this one was. */
    static ChildJvm startChild(String command, int heapMegabytes) throws IOException {
        List<String> program = List.of(
                "-Dloader.path=" + System.getProperty("loader.path"),
                "-Dloader.main=" + BenchCommand.class.getName(),
                "-cp",
                System.getProperty("java.class.path"),
                "org.springframework.boot.loader.launch.PropertiesLauncher",
                command);
        return ChildJvm.start(List.of(), program, heapMegabytes, Redirect.INHERIT);
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        List<Row> rows = chosenRows();
        PrintStream text = json ? System.err : System.out;
        String machine = machine();
        text.println(machine);
        Yardstick yardstick = Yardstick.measure().orElse(null);
        text.printf("%s%n%n", describe(yardstick));

        for (Row row : rows) {
            resultOf(row, yardstick, text);
        }
        List<Record> all = new ArrayList<>(results.values());
        for (CircuitRow row : CircuitRows.ALL) {
            if (isChosen(row.name())) {
                CircuitResult result = row.measure();
                all.add(result);
                text.println(result.toText());
            }
        }
        List<SampleRow> collections = SampleRow.ALL.stream()
                .filter(row -> isChosen(row.name()))
                .map(row -> row.resized(records, length))
                .toList();
        if (!collections.isEmpty()) {
            SampleRig.measure(collections, result -> {
                all.add(result);
                text.println(result.toText());
            });
        }
        if (isChosen(Reach.ROW)) {
            Reach reach = Reach.measure();
            all.add(reach);
            text.println(reach.toText());
        }
        text.println("Every answer matched a plain computation.");
        if (json) {
            System.out.println(Output.json(new Report(machine, yardstick, all)));
        }
        return ExitCode.OK;
    }

    /** Measures a row once, and its baseline before it. */
    private RowResult resultOf(Row row, @Nullable Yardstick yardstick, PrintStream text)
            throws IOException, InterruptedException {
        RowResult result = results.get(row.name());
        if (result == null) {
            Row other = row.baseline();
            RowResult baseline = other == null ? null : resultOf(other, yardstick, text);
            result = RowResult.of(row, row.rig().measure(row.workload()), yardstick, baseline);
            results.put(row.name(), result);
            text.println(result.toText());
        }
        return result;
    }

    private List<Row> chosenRows() {
        for (String name : only) {
            if (!rowNames().contains(name)) {
                throw new BadInputException(
                        "There is no row '" + name + "'. The rows are " + String.join(", ", rowNames()) + ".");
            }
        }
        if ((length != null && length < 1) || (records != null && records < 1)) {
            throw new BadInputException("--length and --records must be at least 1.");
        }
        return SEQUENCE_ROWS.stream()
                .filter(row -> isChosen(row.name()))
                .map(row -> length == null ? row : row.withLength(length))
                .toList();
    }

    private boolean isChosen(String name) {
        return only.isEmpty() || only.contains(name);
    }

    private static List<String> rowNames() {
        return Stream.of(
                        SEQUENCE_ROWS.stream().map(Row::name),
                        CircuitRows.ALL.stream().map(CircuitRow::name),
                        SampleRow.ALL.stream().map(SampleRow::name),
                        Stream.of(Reach.ROW))
                .flatMap(names -> names)
                .toList();
    }

    private static String machine() {
        return "%s on %s, %s cores, Java %s"
                .formatted(
                        System.getProperty("os.name"),
                        System.getProperty("os.arch"),
                        Runtime.getRuntime().availableProcessors(),
                        Runtime.version());
    }

    private static String describe(@Nullable Yardstick yardstick) {
        if (yardstick == null) {
            return "No yardstick, so no ratios to emp-toolkit: `" + String.join(" ", Yardstick.COMMAND)
                    + "` did not run.";
        }
        return String.format(
                Locale.ROOT,
                "Yardstick: OpenSSL encrypts %.2f GB/s, so emp-toolkit would take %.2f s for 4,000 x 4,000,%n"
                        + "at 160 bytes a cell and with no encryption.",
                yardstick.aesGigabytesPerSecond(),
                yardstick.empSeconds());
    }

    static final class RowNames implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return rowNames().iterator();
        }
    }
}
