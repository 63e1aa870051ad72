package org.blindstrand.cli.client;

import java.io.IOException;
import java.util.List;
import org.blindstrand.cli.FindingLines;
import org.blindstrand.node.api.ComparisonDto;
import org.blindstrand.node.api.ComparisonStateDto;
import picocli.CommandLine.ExitCode;

/** Follows a comparison to its end and prints what came of it. */
final class Follower {
    /** Each reply lists all records again, so only a bar is worth asking every second. The end is told at once. */
    private static final int POLL_SECONDS = 10;

    private Follower() {}

    /** Returns the command's exit status. */
    static int follow(OwnNode node, PendingWork pending, ComparisonDto begun, boolean json)
            throws IOException, InterruptedException {
        ComparisonDto comparison = begun;
        try (var bar = new ProgressBar()) {
            while (OwnNode.isOpen(comparison)) {
                bar.show(comparison);
                List<String> known = FindingLines.of(comparison.getFindings());
                comparison = Polling.poll(
                        "comparison " + begun.getId(),
                        () -> node.comparisons().getComparison(begun.getId(), bar.isVisible() ? 1 : POLL_SECONDS),
                        () -> bar.draw("Waiting for your node to answer"));
                for (String line : FindingLines.of(comparison.getFindings())) {
                    if (!known.contains(line)) {
                        bar.close();
                        Terminal.say(line);
                    }
                }
            }
        } finally {
            pending.leave();
        }
        comparison = node.withAllPairs(comparison);
        if (json) {
            Terminal.printJson(comparison);
        } else {
            Terminal.printLines(Wording.answer(comparison));
        }
        Wording.ending(comparison).forEach(Terminal::say);
        return comparison.getState() == ComparisonStateDto.SUCCEEDED ? ExitCode.OK : ExitCode.SOFTWARE;
    }
}
