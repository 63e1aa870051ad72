package org.blindstrand.cli.client;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.Callable;
import org.blindstrand.cli.BadInputException;
import org.blindstrand.cli.Cleanup;
import org.blindstrand.node.api.ComparisonDto;
import org.blindstrand.node.api.EstimateRequestDto;
import org.blindstrand.node.api.HelperDto;
import org.blindstrand.node.api.ProposalDto;
import org.blindstrand.node.api.SelectionDto;
import org.blindstrand.node.web.JsonTree;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "invite",
        description = "Propose a comparison on your own node, print its invitation and await the result.")
public final class InviteCommand implements Callable<Integer> {
    @Parameters(arity = "0..1", paramLabel = "FILE", description = RecordOptions.FILE_HELP)
    private @Nullable Path file;

    @Mixin
    private RecordOptions records = new RecordOptions();

    @Mixin
    private NodeOptions nodeOptions = new NodeOptions();

    @Mixin
    private PanelOptions termsOptions = new PanelOptions();

    @Option(names = "--no-wait", description = "Stop once the invitation is printed, and leave it open.")
    private boolean noWait;

    @Option(
            names = "--json",
            description = "Print the API's comparison object on one line: when proposed, and when ended.")
    private boolean json;

    @Mixin
    private OwnSideOptions own = new OwnSideOptions();

    @Option(names = "--partner-key", paramLabel = "FINGERPRINT", description = "The only key that may answer.")
    private @Nullable String partnerKey;

    @Mixin
    private DeliveryOptions delivery = new DeliveryOptions();

    @Option(names = "--helper", paramLabel = "URL", description = "Invite a guest, for whom this node stands in.")
    private @Nullable String helperUrl;

    @Option(names = "--helper-key", paramLabel = "FINGERPRINT", description = "The only key that the helper may have.")
    private @Nullable String helperKey;

    @Mixin
    private Acknowledgements acknowledgements = new Acknowledgements();

    @Override
    public Integer call() throws IOException, InterruptedException {
        records.requireOneSource(file);
        if (helperKey != null && helperUrl == null) {
            throw new BadInputException("--helper-key needs --helper.");
        }
        OwnNode node = nodeOptions.connect();
        Map<String, Object> terms = termsOptions.read(node);
        var pending = new PendingWork(node);
        try (var _ = new Cleanup(pending::undo)) {
            UUID dataset = records.dataset(node, pending, file, terms);
            SelectionDto selection = records.selection(node, dataset);
            if (terms.containsKey("panel")) {
                // An estimate lays the records and makes nothing, so Ctrl-C need not wait for it as for a proposal.
                node.comparisons()
                        .estimate(new EstimateRequestDto(dataset)
                                .selection(selection)
                                .terms(new JsonTree(terms)));
            }
            var proposal = own.setOn(new ProposalDto(dataset))
                    .terms(new JsonTree(terms))
                    .responderFingerprint(partnerKey)
                    .helper(helperUrl == null ? null : new HelperDto(helperUrl).fingerprint(helperKey))
                    .selection(selection);
            ComparisonDto proposed = acknowledgements.send(
                    new Terminal(),
                    true,
                    codes -> pending.begin(() -> node.comparisons().propose(proposal.acknowledge(codes))));
            // The invitation has not left this node yet, and the node has filled in its terms.
            Wording.estimate(node.comparisons()
                            .estimate(new EstimateRequestDto(dataset)
                                    .selection(selection)
                                    .terms(proposed.getTerms())))
                    .forEach(Terminal::say);
            announce(proposed, delivery.deliver(node, proposed.getInvitation()));
            if (noWait) {
                pending.leave();
                return ExitCode.OK;
            }
            return Follower.follow(node, pending, proposed, json);
        }
    }

    private void announce(ComparisonDto proposed, boolean isDelivered) {
        Terminal.say((isDelivered ? "" : "Send this invitation to the other lab, privately. ") + "It works once."
                + (noWait ? "" : " Ctrl-C withdraws it."));
        if (json) {
            Terminal.printJson(proposed);
        } else {
            System.out.println(helperUrl == null ? proposed.getInvitation() : proposed.getGuestLink());
        }
    }
}
