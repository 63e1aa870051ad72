package org.blindstrand.bench;

import java.io.IOException;
import java.io.PrintStream;
import java.lang.ProcessBuilder.Redirect;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.stream.Stream;
import org.blindstrand.bench.reach.Reach;
import org.blindstrand.cli.BadInputException;
import org.blindstrand.cli.ChildJvm;
import org.blindstrand.cli.Commands;
import org.blindstrand.cli.Output;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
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
        subcommands = {PartyCommand.class, CircuitPartyCommand.class, OwnLinksCommand.class})
public final class BenchCommand implements Callable<Integer> {
    private static final List<Row> SEQUENCE_ROWS =
            Stream.concat(Rows.ALL.stream(), JobRows.ALL.stream()).toList();

    private record Report(String machine, @Nullable Yardstick yardstick, List<Measured> rows) {}

    @Option(names = "--json", description = "Print the figures as JSON.")
    private boolean json;

    @Option(
            names = "--only",
            paramLabel = "ROW",
            split = ",",
            completionCandidates = RowNames.class,
            description =
                    "Run only these rows: ${COMPLETION-CANDIDATES}. The scale rows, network-night and clusters run only if they are named. `scale` names all scale rows.")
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

    @Option(
            names = "--calibrate",
            description = "Run no row. Time each kind of step, and print the planner's step-nanoseconds.properties.")
    private boolean calibrate;

    @Option(
            names = "--divisor",
            paramLabel = "N",
            description =
                    "Divide both sides' numbers of records by this in the scale rows, network-night and clusters.")
    private int divisor = 1;

    @Option(names = "--kill", description = "Kill each node once during each scale row, and start it again.")
    private boolean kill;

    private final Map<String, RowResult> baselines = new HashMap<>();
    private final List<Measured> results = new ArrayList<>();

    public static void main(String[] args) {
        System.exit(Commands.run(new CommandLine(new BenchCommand()), args));
    }

    /** Runs a hidden command of the benchmark in a JVM that is launched as this one was. */
    static ChildJvm startChild(String command, int heapMegabytes) throws IOException {
        return startChild(List.of(), command, heapMegabytes);
    }

    /** @param launcher as {@link ChildJvm#start} takes it */
    static ChildJvm startChild(List<String> launcher, String command, int heapMegabytes) throws IOException {
        List<String> program = List.of(
                "-Dloader.path=" + System.getProperty("loader.path"),
                "-Dloader.main=" + BenchCommand.class.getName(),
                "-cp",
                System.getProperty("java.class.path"),
                "org.springframework.boot.loader.launch.PropertiesLauncher",
                command);
        return ChildJvm.start(launcher, program, heapMegabytes, Redirect.INHERIT);
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        checkOptions();
        if (calibrate) {
            StepTimes times = Calibration.measure(System.err);
            System.err.print(times.errors());
            System.out.print(times.properties());
            return ExitCode.OK;
        }
        String machine = machine();
        text().println(machine);
        Yardstick yardstick = Yardstick.measure().orElse(null);
        text().printf("%s%n%n", describe(yardstick));

        for (Row row : chosen(SEQUENCE_ROWS, Row::name)) {
            resultOf(length == null ? row : row.withLength(length), yardstick);
        }
        for (ChoiceRow row : chosen(ChoiceRow.ALL, ChoiceRow::name)) {
            report(row.resized(length).measure());
        }
        for (CircuitRow row : chosen(CircuitRows.ALL, CircuitRow::name)) {
            report(row.measure());
        }
        List<SampleRow> collections = chosen(SampleRow.ALL, SampleRow::name);
        if (!collections.isEmpty()) {
            SampleRig.measure(
                    collections.stream()
                            .map(row -> row.resized(records, length))
                            .toList(),
                    this::report);
        }
        for (OwnLinksRow row : chosen(OwnLinksRow.ALL, OwnLinksRow::name)) {
            report(row.resized(records, length).measure());
        }
        List<ScaleRow> jobs = ScaleRow.ALL.stream()
                .filter(row -> only.contains(row.name()) || only.contains(ScaleRow.GROUP))
                .map(row -> row.resized(divisor, length))
                .toList();
        if (!jobs.isEmpty()) {
            ScaleRig.measure(jobs, kill, text(), this::report);
        }
        if (only.contains(NetworkRig.ROW)) {
            report(NetworkRig.measure(divisor, length, text()));
        }
        if (only.contains(ClustersRig.ROW)) {
            report(ClustersRig.measure(divisor));
        }
        chosen(List.of(Reach.ROW), name -> name).forEach(_ -> report(Reach.measure()));
        text().println("Every answer matched a plain computation.");
        if (json) {
            System.out.println(Output.json(new Report(machine, yardstick, results)));
        }
        return ExitCode.OK;
    }

    private PrintStream text() {
        return json ? System.err : System.out;
    }

    private void report(Measured result) {
        results.add(result);
        text().println(result.toText());
    }

    /** Measures a row once, and its baseline before it. */
    private RowResult resultOf(Row row, @Nullable Yardstick yardstick) throws IOException {
        RowResult result = baselines.get(row.name());
        if (result == null) {
            Row other = row.baseline();
            RowResult baseline = other == null ? null : resultOf(other, yardstick);
            result = RowResult.of(row, row.rig().measure(row.workload()), yardstick, baseline);
            baselines.put(row.name(), result);
            report(result);
        }
        return result;
    }

    private void checkOptions() {
        for (String name : only) {
            if (!rowNames().contains(name)) {
                throw new BadInputException(
                        "There is no row '" + name + "'. The rows are " + String.join(", ", rowNames()) + ".");
            }
        }
        if ((length != null && length < 1) || (records != null && records < 1) || divisor < 1) {
            throw new BadInputException("--length, --records and --divisor must be at least 1.");
        }
    }

    private <T> List<T> chosen(List<T> rows, Function<T, String> name) {
        return rows.stream()
                .filter(row -> only.isEmpty() || only.contains(name.apply(row)))
                .toList();
    }

    private static List<String> rowNames() {
        return Stream.of(
                        SEQUENCE_ROWS.stream().map(Row::name),
                        ChoiceRow.ALL.stream().map(ChoiceRow::name),
                        CircuitRows.ALL.stream().map(CircuitRow::name),
                        SampleRow.ALL.stream().map(SampleRow::name),
                        OwnLinksRow.ALL.stream().map(OwnLinksRow::name),
                        ScaleRow.ALL.stream().map(ScaleRow::name),
                        Stream.of(ScaleRow.GROUP, NetworkRig.ROW, ClustersRig.ROW, Reach.ROW))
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
