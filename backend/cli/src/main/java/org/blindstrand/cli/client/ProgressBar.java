package org.blindstrand.cli.client;

import java.util.Locale;
import java.util.Objects;
import org.blindstrand.node.api.ComparisonDto;
import org.blindstrand.node.api.ComparisonStateDto;
import org.blindstrand.node.api.ProgressDto;

/** One line of stderr, redrawn in place. It draws nothing unless stderr is a terminal. */
final class ProgressBar implements AutoCloseable {
    private static final int CELLS = 24;

    private final boolean isVisible;
    private int width;

    ProgressBar() throws InterruptedException {
        isVisible = Terminal.isTerminal(2);
    }

    void show(ComparisonDto comparison) {
        draw(
                comparison.getState() == ComparisonStateDto.INVITED
                        ? "Waiting for the other lab"
                        : bar(comparison.getProgress()));
    }

    private static String bar(ProgressDto progress) {
        double share = Math.min(1, progress.getBytes() / (double) Math.max(1, progress.getTotalBytes()));
        int full = (int) (share * CELLS);
        return String.format(
                Locale.ROOT,
                "[%s%s] %3d%%  %s of %s  %s",
                "#".repeat(full),
                "-".repeat(CELLS - full),
                (int) (share * 100),
                Wording.bytes(progress.getBytes()),
                Wording.bytes(progress.getTotalBytes()),
                progress.getWaitingSince() != null
                        ? "waiting for the other node"
                        : Objects.toString(progress.getStage(), ""));
    }

    void draw(String line) {
        if (isVisible) {
            System.err.print("\r" + line + " ".repeat(Math.max(0, width - line.length())));
            width = line.length();
        }
    }

    @Override
    public void close() {
        if (width > 0) {
            System.err.print("\r" + " ".repeat(width) + "\r");
        }
    }
}
