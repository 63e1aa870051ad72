package org.blindstrand.cli.compare;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.blindstrand.cli.BadInputException;
import org.blindstrand.cli.FindingLines;
import org.blindstrand.cli.Output;
import org.blindstrand.cli.TermsOptions;
import org.blindstrand.cli.client.Acknowledgements;
import org.blindstrand.cli.client.SampleOptions;
import org.blindstrand.cli.client.Terminal;
import org.blindstrand.cli.compare.InputFiles.Input;
import org.blindstrand.engine.Constraints;
import org.blindstrand.engine.DryRun;
import org.blindstrand.engine.InvalidInputException;
import org.blindstrand.engine.Network;
import org.blindstrand.engine.Outcome;
import org.blindstrand.engine.Plan;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.Terms;
import org.blindstrand.formats.Finding;
import org.blindstrand.formats.FormatException;
import org.blindstrand.formats.ReadOptions.Samples;
import org.blindstrand.formats.TermCautions;
import org.blindstrand.node.api.FindingDto;
import org.blindstrand.node.comparisons.Pairing;
import org.blindstrand.node.web.FindingsView;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.TypeConversionException;

@Command(name = "compare", description = "Dry-run the real protocol on two files of your own.")
public final class CompareCommand implements Callable<Integer> {
    /** A plan for a real network would spend the processor on saving bytes that cost nothing here. */
    private static final Network IN_THIS_PROCESS = new Network(Network.MOST_MEGABITS, 0);

    @Parameters(index = "0", paramLabel = "A", description = "The proposer's file or folder.")
    private Path proposerFile = Path.of("");

    @Parameters(index = "1", paramLabel = "B", description = "The responder's file or folder.")
    private Path responderFile = Path.of("");

    @Mixin
    private TermsOptions termsOptions = new TermsOptions();

    @Option(
            names = "--records-a",
            paramLabel = "RECORD",
            split = ",",
            description = "The records of A to use, by name or by number from 1.")
    private @Nullable List<String> proposerRecords;

    @Option(names = "--records-b", paramLabel = "RECORD", split = ",", description = "The same for B.")
    private @Nullable List<String> responderRecords;

    @Option(
            names = "--region-a",
            paramLabel = "FROM-TO",
            description = "The positions to use in each record of A, from 1, both ends included.")
    private @Nullable String proposerRegion;

    @Option(names = "--region-b", paramLabel = "FROM-TO", description = "The same for B.")
    private @Nullable String responderRegion;

    @Option(names = "--samples", paramLabel = "UNIT", converter = Unit.class, description = SampleOptions.SAMPLES_HELP)
    private @Nullable Samples samples;

    @Option(names = "--json", description = "Print the API's comparison object.")
    private boolean json;

    @Mixin
    private Acknowledgements acknowledgements = new Acknowledgements();

    static final class Unit implements ITypeConverter<Samples> {
        @Override
        public Samples convert(String given) {
            return switch (given) {
                case "files" -> Samples.FILES;
                case "records" -> Samples.RECORDS;
                default -> throw new TypeConversionException("give files or records");
            };
        }
    }

    @Override
    public Integer call() throws IOException {
        Terms asked = termsOptions.parse();
        if (asked.panel().isPresent() || asked.mask().isPresent()) {
            throw new FormatException("Panels and masks are kept by nodes. Try these terms with `blindstrand demo`.");
        }
        Input proposer = InputFiles.readInput(
                proposerFile, samples, new Choice(proposerRecords, proposerRegion), asked, Role.PROPOSER);
        Terms terms = proposer.terms();
        Input responder = InputFiles.readInput(
                responderFile, samples, new Choice(responderRecords, responderRegion), terms, Role.RESPONDER);
        Plan plan = plan(terms, proposer, responder, IN_THIS_PROCESS);
        List<Finding> findings = new ArrayList<>(proposer.findingsWith(responder));
        findings.addAll(TermCautions.of(
                terms,
                Role.PROPOSER,
                proposer.records().lengths(),
                responder.records().lengths()));
        List<FindingDto> blocking = FindingLines.unacknowledged(FindingsView.data(findings), acknowledgements.codes());
        if (!blocking.isEmpty()) {
            throw new BadInputException(FindingLines.refusal(blocking));
        }

        long start = System.nanoTime();
        Outcome outcome = DryRun.run(plan, proposer.sequences(), responder.sequences(), (_, _) -> {});
        Report report = new Report(
                terms, proposer, responder, findings, plan, outcome, Duration.ofNanos(System.nanoTime() - start));

        if (json) {
            System.out.println(Output.json(report.toComparison()));
        } else {
            Terminal.say(FindingsView.data(findings));
            Terminal.printLines(report.answer());
            System.err.println(report.cost(plan(terms, proposer, responder, Network.USUAL)));
        }
        return ExitCode.OK;
    }

    private Plan plan(Terms terms, Input proposer, Input responder, Network network) {
        try {
            return Plan.of(
                    terms,
                    Pairing.array(proposer.records().lengths()),
                    Pairing.array(responder.records().lengths()),
                    Constraints.NONE.on(network));
        } catch (InvalidInputException e) {
            throw new BadInputException(
                    proposerFile + " (proposer) and " + responderFile + " (responder): " + e.getMessage());
        }
    }
}
