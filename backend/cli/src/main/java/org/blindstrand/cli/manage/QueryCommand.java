package org.blindstrand.cli.manage;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.Callable;
import org.blindstrand.cli.BadInputException;
import org.blindstrand.cli.client.Names;
import org.blindstrand.cli.client.OwnNode;
import org.blindstrand.node.api.AgreementDto;
import org.blindstrand.node.api.QueryRequestDto;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "query",
        description = "Compare a dataset's new pairs under your agreements, and print the links that this finds.")
public final class QueryCommand implements Callable<Integer> {
    @Parameters(paramLabel = "DATASET", description = Names.DATASET_HELP)
    private String dataset = "";

    @Option(
            names = "--agreement",
            paramLabel = "AGREEMENT",
            description = "By its id or its label. Repeat it for more.")
    private List<String> agreements = new ArrayList<>();

    @Option(
            names = "--all",
            description =
                    "Every agreement that you have joined, but for those that have ended or that you have paused.")
    private boolean all;

    @Option(names = "--record", paramLabel = "NAME", description = Names.RECORD_HELP)
    private List<String> records = new ArrayList<>();

    @Option(
            names = "--again",
            description = "Also compare the pairs that have been compared. They count against the limits again.")
    private boolean again;

    @Option(
            names = "--label",
            paramLabel = "TEXT",
            description = "A name to find its comparisons by. It stays on your node.")
    private @Nullable String label;

    @Mixin
    private QueryFollower follower = new QueryFollower();

    @Mixin
    private Client client = new Client();

    /** The status is 0 only if every partner's part has succeeded. */
    @Override
    public Integer call() throws IOException, InterruptedException {
        if (all == !agreements.isEmpty()) {
            throw new BadInputException("Give either --agreement or --all.");
        }
        OwnNode node = client.connect();
        UUID id = Names.dataset(node, dataset);
        List<UUID> chosen = chosen(node);
        LinksCommand.sayWhichGiveNone(node, agreement -> chosen.contains(agreement.getId()));
        return follower.report(
                client,
                node,
                node.queries()
                        .startQuery(new QueryRequestDto(id, chosen)
                                .records(Names.records(node, id, records))
                                .onlyNew(!again)
                                .label(label)));
    }

    private List<UUID> chosen(OwnNode node) {
        if (!all) {
            return agreements.stream().map(name -> Names.agreement(node, name)).toList();
        }
        List<UUID> open = node.agreements().listAgreements().getItems().stream()
                .filter(agreement -> agreement.getSide().equals("querier"))
                .filter(agreement -> agreement.getState().equals("active")
                        || (agreement.getState().equals("paused")
                                && Objects.requireNonNullElse(agreement.getStoppedByPartner(), false)))
                .map(AgreementDto::getId)
                .toList();
        if (open.isEmpty()) {
            throw new BadInputException("You have no agreement to query under. Join one first.");
        }
        return open;
    }
}
