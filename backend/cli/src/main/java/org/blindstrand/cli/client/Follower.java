package org.blindstrand.cli.client;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.blindstrand.node.api.ComparisonDto;
import org.blindstrand.node.api.ComparisonStateDto;
import org.springframework.web.client.RestClientException;
import picocli.CommandLine.ExitCode;

/** Follows a comparison to its end and prints what came of it. */
final class Follower {
    private static final int POLL_SECONDS = 1;
    private static final Duration LONGEST_OUTAGE = Duration.ofMinutes(2);

    private Follower() {}

    /** Returns the command's exit status. */
    static int follow(OwnNode node, PendingWork pending, ComparisonDto begun, boolean json)
            throws IOException, InterruptedException {
        ComparisonDto comparison = begun;
        try (var bar = new ProgressBar()) {
            while (OwnNode.isOpen(comparison)) {
                bar.show(comparison);
                int known = notices(comparison).size();
                comparison = poll(node, begun.getId(), bar);
                for (String notice : notices(comparison).stream().skip(known).toList()) {
                    bar.close();
                    Terminal.say(notice);
                }
            }
        } finally {
            pending.leave();
        }
        comparison = node.withAllPairs(comparison);
        if (json) {
            Terminal.printJson(comparison);
        } else {
            Wording.answer(comparison).forEach(System.out::println);
        }
        Wording.ending(comparison).forEach(Terminal::say);
        return comparison.getState() == ComparisonStateDto.SUCCEEDED ? ExitCode.OK : ExitCode.SOFTWARE;
    }

    private static List<String> notices(ComparisonDto comparison) {
        return Objects.requireNonNullElse(comparison.getNotices(), List.of());
    }

    /** Sits out a restart of the node. */
    private static ComparisonDto poll(OwnNode node, UUID id, ProgressBar bar) throws IOException, InterruptedException {
        Instant deadline = Instant.now().plus(LONGEST_OUTAGE);
        while (true) {
            try {
                return node.comparisons().getComparison(id, POLL_SECONDS);
            } catch (RestClientException e) {
                boolean isFinal = e instanceof NodeRefusal refusal && refusal.isCallersFault();
                if (isFinal || Instant.now().isAfter(deadline)) {
                    throw new IOException(
                            "Lost sight of comparison " + id + ", which was not cancelled: " + e.getMessage(), e);
                }
                bar.draw("Waiting for your node to answer");
                Thread.sleep(Duration.ofSeconds(POLL_SECONDS));
            }
        }
    }
}
