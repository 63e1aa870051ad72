package org.blindstrand.cli.client;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.blindstrand.node.api.ComparisonDto;
import org.blindstrand.node.api.ComparisonStateDto;
import org.blindstrand.node.api.PreparationDto;
import org.blindstrand.node.api.ProgressDto;
import org.blindstrand.node.web.Amounts;
import org.jspecify.annotations.Nullable;

/** One line of stderr, redrawn in place. It draws nothing unless stderr is a terminal. */
final class ProgressBar implements AutoCloseable {
    private static final int CELLS = 24;

    private static final Duration BETWEEN_FILES = Duration.ofMillis(250);

    private @Nullable Boolean isVisible;
    private long drawnAt = System.nanoTime();
    private int width;

    void show(ComparisonDto comparison) {
        draw(
                comparison.getState() == ComparisonStateDto.INVITED
                        ? "Waiting for the other lab"
                        : bar(comparison.getProgress()));
    }

    void showPacking(int done, int files) {
        if (System.nanoTime() - drawnAt > BETWEEN_FILES.toNanos()) {
            draw(bar(done, files) + String.format(Locale.ROOT, "packed %,d of %,d files", done, files));
        }
    }

    void show(@Nullable PreparationDto work, @Nullable UploadBody upload) {
        draw(line(work, upload));
    }

    static String line(@Nullable PreparationDto work, @Nullable UploadBody upload) {
        if (work != null && work.getTotal() != null) {
            return bar(work.getDone(), work.getTotal())
                    + String.format(Locale.ROOT, "laid %,d of %,d records", work.getDone(), work.getTotal());
        }
        List<String> parts = new ArrayList<>();
        if (upload != null) {
            long sent = upload.sent();
            parts.add(bar(sent, upload.size()) + "sent " + bytes(sent, upload.size()));
        }
        if (work != null) {
            parts.add(String.format(Locale.ROOT, "read %,d records", work.getDone()));
        }
        return String.join(", ", parts);
    }

    private static String bar(ProgressDto progress) {
        return bar(progress.getBytes(), progress.getTotalBytes())
                + bytes(progress.getBytes(), progress.getTotalBytes()) + "  "
                + (progress.getWaitingSince() != null
                        ? "waiting for the other node"
                        : Objects.toString(progress.getStage(), ""))
                + (progress.getSecondsLeft() == null
                        ? ""
                        : ", about " + Amounts.time(progress.getSecondsLeft()) + " left");
    }

    private static String bar(long done, long total) {
        double share = Math.min(1, done / (double) Math.max(1, total));
        int full = (int) (share * CELLS);
        return String.format(
                Locale.ROOT, "[%s%s] %3d%%  ", "#".repeat(full), "-".repeat(CELLS - full), (int) (share * 100));
    }

    private static String bytes(long done, long total) {
        return Amounts.bytes(done) + " of " + Amounts.bytes(total);
    }

    /** Asked only when there is something to draw, because testing for a terminal starts a process. */
    boolean isVisible() {
        if (isVisible == null) {
            isVisible = Terminal.isTerminal(2);
        }
        return isVisible;
    }

    void draw(String line) {
        drawnAt = System.nanoTime();
        if (isVisible()) {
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
