package org.blindstrand.cli.manage;

import java.io.IOException;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import org.blindstrand.cli.client.Names;
import org.blindstrand.cli.client.OwnNode;
import org.blindstrand.cli.client.Terminal;
import org.blindstrand.cli.client.Wording;
import org.blindstrand.node.api.AgreementDto;
import org.blindstrand.node.api.LinkListDto;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "links",
        description =
                "Print the links that your agreements and networks have found, across partners, with their clusters.")
public final class LinksCommand implements Callable<Integer> {
    @Option(names = "--dataset", paramLabel = "DATASET", description = "Only this dataset's, by its id or its name.")
    private @Nullable String dataset;

    @Option(
            names = "--agreement",
            paramLabel = "AGREEMENT",
            description = "Only this agreement's, by its id or its label.")
    private @Nullable String agreement;

    @Option(names = "--network", paramLabel = "NETWORK", description = "Only this network's, by its id or its name.")
    private @Nullable String network;

    @Option(names = "--new", description = "Only those that nobody has marked as seen on the page.")
    private boolean onlyNew;

    @Mixin
    private Client client = new Client();

    record Filter(
            @Nullable UUID agreement,
            @Nullable UUID dataset,
            @Nullable UUID query,
            @Nullable UUID network,
            boolean onlyNew) {}

    @Override
    public Integer call() throws IOException {
        OwnNode node = client.connect();
        var only = new Filter(
                agreement == null ? null : Names.agreement(node, agreement),
                dataset == null ? null : Names.dataset(node, dataset),
                null,
                network == null ? null : Names.network(node, network).getId(),
                onlyNew);
        if (only.network == null) {
            sayWhichGiveNone(
                    node,
                    one -> only.agreement == null
                            ? one.getComparisons() > 0
                            : one.getId().equals(only.agreement));
        }
        print(client, node, only);
        return ExitCode.OK;
    }

    static void sayWhichGiveNone(OwnNode node, Predicate<AgreementDto> among) {
        node.agreements().listAgreements().getItems().stream()
                .filter(among)
                .flatMap(agreement -> Wording.noLinks(agreement).stream())
                .forEach(Terminal::say);
    }

    static void print(Client client, OwnNode node, Filter only) {
        if (client.json) {
            OwnNode.eachPage(
                    cursor -> node.queries()
                            .listLinks(
                                    only.agreement,
                                    only.dataset,
                                    only.query,
                                    only.onlyNew,
                                    cursor,
                                    only.network,
                                    null,
                                    false),
                    LinkListDto::getNext,
                    page -> Terminal.printJsonLines(page.getItems()));
        } else {
            node.queries().exportLinks(only.agreement, only.dataset, only.query, only.onlyNew, only.network);
        }
    }
}
