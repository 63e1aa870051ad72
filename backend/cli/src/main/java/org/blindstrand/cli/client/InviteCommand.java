package org.blindstrand.cli.client;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.Callable;
import org.blindstrand.cli.BadInputException;
import org.blindstrand.cli.Cleanup;
import org.blindstrand.cli.TermsOptions;
import org.blindstrand.node.api.ComparisonDto;
import org.blindstrand.node.api.EstimateRequestDto;
import org.blindstrand.node.api.HelperDto;
import org.blindstrand.node.api.ProposalDto;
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
    @Parameters(arity = "0..1", paramLabel = "FILE", description = Uploads.FILE_HELP)
    private @Nullable Path file;

    @Option(names = "--dataset", paramLabel = "ID", description = Uploads.STORED_HELP)
    private @Nullable UUID stored;

    @Mixin
    private NodeOptions nodeOptions = new NodeOptions();

    @Mixin
    private TermsOptions termsOptions = new TermsOptions();

    @Option(names = "--no-wait", description = "Stop once the invitation is printed, and leave it open.")
    private boolean noWait;

    @Option(
            names = "--json",
            description = "Print the API's comparison object on one line: when proposed, and when ended.")
    private boolean json;

    @Option(names = "--share-names", description = "Give the other lab your records' names with the result.")
    private boolean shareNames;

    @Option(
            names = "--share-linked-names",
            description = "With links: give the other lab only the linked records' names.")
    private boolean shareLinkedNames;

    @Option(names = "--helper", paramLabel = "URL", description = "Invite a guest, for whom this node stands in.")
    private @Nullable String helperUrl;

    @Option(names = "--helper-key", paramLabel = "FINGERPRINT", description = "The only key that the helper may have.")
    private @Nullable String helperKey;

    @Override
    public Integer call() throws IOException, InterruptedException {
        Uploads.requireOne(file, stored);
        if (helperKey != null && helperUrl == null) {
            throw new BadInputException("--helper-key needs --helper.");
        }
        Map<String, Object> terms = termsOptions.read();
        OwnNode node = nodeOptions.connect();
        var pending = new PendingWork(node);
        try (var _ = new Cleanup(pending::undo)) {
            UUID dataset = pending.dataset(file, stored, terms);
            var proposal = new ProposalDto(dataset)
                    .terms(new JsonTree(terms))
                    .helper(helperUrl == null ? null : new HelperDto(helperUrl).fingerprint(helperKey))
                    .shareNames(shareNames)
                    .shareLinkedNames(shareLinkedNames ? true : null);
            ComparisonDto proposed = pending.begin(() -> node.comparisons().propose(proposal));
            // The invitation has not left this node yet, and the node has filled in its terms.
            Wording.estimate(node.comparisons().estimate(new EstimateRequestDto(dataset).terms(proposed.getTerms())))
                    .forEach(Terminal::say);
            announce(proposed);
            if (noWait) {
                pending.leave();
                return ExitCode.OK;
            }
            return Follower.follow(node, pending, proposed, json);
        }
    }

    private void announce(ComparisonDto proposed) {
        Terminal.say("Send this invitation to the other lab, privately. It works once."
                + (noWait ? "" : " Ctrl-C withdraws it."));
        if (json) {
            Terminal.printJson(proposed);
        } else {
            System.out.println(helperUrl == null ? proposed.getInvitation() : proposed.getGuestLink());
        }
    }
}
