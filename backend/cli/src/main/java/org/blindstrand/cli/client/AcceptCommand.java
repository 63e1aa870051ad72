package org.blindstrand.cli.client;

import java.io.IOException;
import java.nio.file.Path;
import java.util.UUID;
import java.util.concurrent.Callable;
import org.blindstrand.cli.Cleanup;
import org.blindstrand.node.api.AcceptRequestDto;
import org.blindstrand.node.api.ComparisonDto;
import org.blindstrand.node.api.ExpectationDto;
import org.blindstrand.node.api.PreviewDto;
import org.blindstrand.node.api.PreviewRequestDto;
import org.blindstrand.node.api.SelectionDto;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "accept", description = "Read an invitation's terms, accept it on your own node and await the result.")
public final class AcceptCommand implements Callable<Integer> {
    @Parameters(index = "0", paramLabel = "INVITATION", description = Terminal.INVITATION_HELP)
    private String argument = "";

    @Parameters(index = "1", arity = "0..1", paramLabel = "FILE", description = RecordOptions.FILE_HELP)
    private @Nullable Path file;

    @Mixin
    private RecordOptions records = new RecordOptions();

    @Mixin
    private NodeOptions nodeOptions = new NodeOptions();

    @Option(names = "--yes", description = "Accept without being asked. It acknowledges no finding.")
    private boolean yes;

    @Option(names = "--json", description = "Print the API's comparison object on one line.")
    private boolean json;

    @Mixin
    private OwnSideOptions own = new OwnSideOptions();

    @Mixin
    private ExpectOptions expectOptions = new ExpectOptions();

    @Mixin
    private Acknowledgements acknowledgements = new Acknowledgements();

    @Override
    public Integer call() throws IOException, InterruptedException {
        records.requireOneSource(file);
        OwnNode node = nodeOptions.connect();
        try {
            return accept(node);
        } catch (NodeRefusal refusal) {
            ComparisonDto earlier =
                    node.comparisons().getComparison(refusal.comparison().orElseThrow(() -> refusal), null);
            Terminal.say("You have accepted this invitation already, with the dataset " + earlier.getDatasetName()
                    + ". What follows is that comparison.");
            return Follower.follow(node, new PendingWork(node), earlier, json);
        }
    }

    private int accept(OwnNode node) throws IOException, InterruptedException {
        var terminal = new Terminal();
        String invitation = terminal.readInvitation(argument);
        ExpectationDto expected = expectOptions.read();
        // The terms come first, as they say how the file is read.
        PreviewDto offer = node.invitations().previewInvitation(new PreviewRequestDto(invitation).expect(expected));
        var pending = new PendingWork(node);
        try (var _ = new Cleanup(pending::undo)) {
            UUID dataset = records.dataset(node, pending, file, offer.getTerms().fields());
            SelectionDto selection = records.selection(node, dataset);
            Wording.offer(node.invitations()
                            .previewInvitation(new PreviewRequestDto(invitation)
                                    .datasetId(dataset)
                                    .selection(selection)))
                    .forEach(Terminal::say);
            if (!yes && !terminal.confirm("Accept?")) {
                Terminal.say("Not accepted. The invitation stays open.");
                return ExitCode.SOFTWARE;
            }
            var request = own.setOn(new AcceptRequestDto(invitation, dataset))
                    .expect(expected)
                    .selection(selection);
            ComparisonDto accepted = acknowledgements.send(
                    terminal,
                    !yes,
                    codes -> pending.begin(() -> node.invitations().acceptInvitation(request.acknowledge(codes))));
            return Follower.follow(node, pending, accepted, json);
        }
    }
}
