package org.blindstrand.cli.manage;

import java.io.IOException;
import java.time.Instant;
import java.util.Locale;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import org.blindstrand.cli.FindingLines;
import org.blindstrand.cli.client.OwnNode;
import org.blindstrand.cli.client.Polling;
import org.blindstrand.cli.client.Terminal;
import org.blindstrand.node.api.FailureDto;
import org.blindstrand.node.api.QueryDto;
import org.blindstrand.node.api.QueryPartDto;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;

/** Waits for a query, and prints how each part went and the links that it found. */
final class QueryFollower {
    private static final int POLL_SECONDS = 2;

    /** The exit status if the links are good, but some pairs are not covered. */
    private static final int PARTIAL = 3;

    /** Why a part waits, if that may last for hours. */
    private static final Set<String> CUT_OFF = Set.of("peer-unreachable", "member-cannot-call");

    @Option(
            names = "--patience",
            paramLabel = "SECONDS",
            description =
                    "How long to wait for a partner that is down. Your node goes on trying after that. Default: ${DEFAULT-VALUE}")
    private int patience = 300;

    /** Returns the exit status. */
    int report(Client client, OwnNode node, QueryDto begun) throws IOException, InterruptedException {
        QueryDto query = follow(node, begun);
        for (QueryPartDto part : query.getParts()) {
            Terminal.say(describe(part));
            FindingLines.of(part.getFindings()).forEach(line -> Terminal.say("  " + line));
        }
        LinksCommand.print(client, node, new LinksCommand.Filter(null, null, query.getId(), null, false));
        return switch (query.getState()) {
            case "succeeded" -> ExitCode.OK;
            case "partial" -> PARTIAL;
            default -> ExitCode.SOFTWARE;
        };
    }

    private QueryDto follow(OwnNode node, QueryDto begun) throws IOException, InterruptedException {
        QueryDto query = begun;
        Instant lastWork = Instant.now();
        while (query.getState().equals("running")
                && !Instant.now().isAfter(lastWork.plusSeconds(patience + POLL_SECONDS))) {
            query = Polling.poll(
                    "query " + begun.getId(), () -> node.queries().getQuery(begun.getId(), POLL_SECONDS), () -> {});
            if (query.getParts().stream().anyMatch(QueryFollower::isAtWork)) {
                lastWork = Instant.now();
            }
        }
        return query;
    }

    private static boolean isAtWork(QueryPartDto part) {
        boolean isCutOff =
                part.getError() != null && CUT_OFF.contains(part.getError().getCode());
        return part.getState().equals("running") || (part.getState().equals("waiting") && !isCutOff);
    }

    private static String describe(QueryPartDto part) {
        String comparisons =
                part.getComparisonIds().stream().map(UUID::toString).collect(Collectors.joining(", "));
        FailureDto error = part.getError();
        return String.format(
                        Locale.ROOT, "%s: %s. %,d pairs", part.getPartner().getName(), part.getState(), part.getPairs())
                + (comparisons.isEmpty() ? "." : ", in " + comparisons + ".")
                + (error == null ? "" : " " + error.getDetail() + " (" + error.getCode() + ")");
    }
}
