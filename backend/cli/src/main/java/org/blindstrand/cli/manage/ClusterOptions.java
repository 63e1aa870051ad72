package org.blindstrand.cli.manage;

import java.math.BigDecimal;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Stream;
import org.blindstrand.cli.BadInputException;
import org.blindstrand.cli.client.Names;
import org.blindstrand.cli.client.OwnNode;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Whose clusters a command is about, and at which threshold. */
final class ClusterOptions {
    @Option(names = "--network", paramLabel = "NETWORK", description = "This network's, by its id or its name.")
    private @Nullable String network;

    @Option(names = "--agreement", paramLabel = "AGREEMENT", description = "This agreement's, by its id or its label.")
    private @Nullable String agreement;

    @Option(names = "--comparison", paramLabel = "ID", description = "This comparison's.")
    private @Nullable UUID comparison;

    @Option(
            names = "--dataset",
            paramLabel = "DATASET",
            description = "This dataset's across its partners, by its id or its name.")
    private @Nullable String dataset;

    @Option(
            names = "--view",
            paramLabel = "VIEW",
            description = "For a coordinator that is a member too: own, or network for what the members have reported.")
    private @Nullable String view;

    @Option(names = "--threshold", paramLabel = "NUMBER", description = "A stricter one than was agreed.")
    private @Nullable BigDecimal threshold;

    /** As the API takes it. */
    record Scope(
            @Nullable UUID network,
            @Nullable UUID agreement,
            @Nullable UUID comparison,
            @Nullable UUID dataset,
            @Nullable String view,
            @Nullable BigDecimal threshold) {}

    Scope find(OwnNode node) {
        long given = Stream.of(network, agreement, comparison, dataset)
                .filter(Objects::nonNull)
                .count();
        if (given != 1) {
            throw new BadInputException("Give one of --network, --agreement, --comparison and --dataset.");
        }
        return new Scope(
                network == null ? null : Names.network(node, network).getId(),
                agreement == null ? null : Names.agreement(node, agreement),
                comparison,
                dataset == null ? null : Names.dataset(node, dataset),
                view,
                threshold);
    }
}
