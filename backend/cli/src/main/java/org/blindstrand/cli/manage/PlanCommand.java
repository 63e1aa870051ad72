package org.blindstrand.cli.manage;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.Callable;
import org.blindstrand.cli.BadInputException;
import org.blindstrand.cli.Cleanup;
import org.blindstrand.cli.client.OwnNode;
import org.blindstrand.cli.client.PanelOptions;
import org.blindstrand.cli.client.PendingWork;
import org.blindstrand.cli.client.RecordOptions;
import org.blindstrand.cli.client.Terminal;
import org.blindstrand.cli.client.Wording;
import org.blindstrand.cli.manage.Client.Column;
import org.blindstrand.node.api.EstimateDto;
import org.blindstrand.node.api.EstimateRequestDto;
import org.blindstrand.node.api.NetworkDto;
import org.blindstrand.node.web.JsonTree;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "plan",
        description =
                "Say what a comparison would cost and reveal. Nothing is sent to another lab, and no file is kept.")
public final class PlanCommand implements Callable<Integer> {
    private static final int MOST_RECORDS = 100_000_000;

    private final List<Column<EstimateDto>> columns = List.of(
            new Column<>("their_records", _ -> this.theirs),
            new Column<>("method", estimate -> estimate.getPlan().getMethod()),
            new Column<>("min_bytes", estimate -> estimate.getTotal().getMinBytes()),
            new Column<>("max_bytes", estimate -> estimate.getTotal().getMaxBytes()),
            new Column<>("seconds", estimate -> estimate.getTotal().getSeconds()),
            new Column<>(
                    "bits_revealed",
                    estimate -> estimate.getDisclosure() == null
                            ? null
                            : estimate.getDisclosure().getBits()));

    @Parameters(arity = "0..1", paramLabel = "FILE", description = RecordOptions.FILE_HELP)
    private @Nullable Path file;

    @Mixin
    private RecordOptions records = new RecordOptions();

    @Mixin
    private PanelOptions termsOptions = new PanelOptions();

    @Option(
            names = "--their-records",
            paramLabel = "COUNT",
            description = "How many the other lab would bring, each as long as your longest. Default: 1")
    private int theirs = 1;

    @Option(
            names = "--standing",
            description = "Price a query under an agreement that you would offer, with its defaults.")
    private boolean standing;

    @Option(
            names = "--partner-key",
            paramLabel = "FINGERPRINT",
            description = "Plan for the network as measured with that partner.")
    private @Nullable String partnerKey;

    @Mixin
    private Client client = new Client();

    @Override
    public Integer call() throws IOException {
        records.requireOneSource(file);
        if (theirs < 1 || theirs > MOST_RECORDS) {
            throw new BadInputException("--their-records must be from 1 to " + MOST_RECORDS + ".");
        }
        OwnNode node = client.connect();
        Map<String, Object> terms = termsOptions.read(node);

        var pending = new PendingWork(node);
        try (var _ = new Cleanup(pending::undo)) {
            UUID dataset = records.dataset(node, pending, file, terms);
            var request = new EstimateRequestDto(dataset)
                    .terms(new JsonTree(terms))
                    .standing(standing)
                    .responderRecords(theirs)
                    .responderFingerprint(partnerKey)
                    .selection(records.selection(node, dataset));
            EstimateDto estimate = node.comparisons().estimate(request);
            NetworkDto network = Objects.requireNonNull(estimate.getPlan().getNetwork());
            Terminal.say(estimate.getTotal().getText() + ". This assumes " + network.getMegabits()
                    + " Mbit/s and round trips of " + network.getRoundTripMs() + " ms.");
            Wording.bands(estimate).forEach(Terminal::say);
            Terminal.say(estimate.getFindings());
            client.print(columns, List.of(estimate));
        }
        return ExitCode.OK;
    }
}
