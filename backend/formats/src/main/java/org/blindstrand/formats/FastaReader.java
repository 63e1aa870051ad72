package org.blindstrand.formats;

import java.io.IOException;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** FASTA: each record is a line that starts with {@code >}, then any number of lines of sequence. */
final class FastaReader {
    private static final Pattern SEQUENCE_IN_HEADER = Pattern.compile("(?i)[\\s,;\"]([ACGTUN-]{8}|[A-Z-]{20})");
    private static final Pattern CIRCULAR = Pattern.compile("(?i)circular=(true|y)|topology=circular");

    private final Lines lines;
    private final SequenceFileBuilder draft;
    private @Nullable FormatException ifNotAligned;

    FastaReader(Lines lines, SequenceFileBuilder draft) {
        this.lines = lines;
        this.draft = draft;
    }

    void read() throws IOException {
        int firstLength = 0;
        boolean isAligned = true;
        String header = next();
        while (header != null) {
            int headerLine = lines.number();
            draft.begin(header.substring(1));
            if (header.indexOf('=') > 0 && CIRCULAR.matcher(header).find()) {
                draft.markCircular();
            }
            String nextHeader = readSequence();
            if (draft.length() == 0) {
                throw draft.refusalAt(
                        headerLine,
                        SEQUENCE_IN_HEADER.matcher(header).find()
                                ? "the sequence seems to be on the header's line; put it on its own line below"
                                : "the record is empty");
            }
            firstLength = firstLength == 0 ? draft.length() : firstLength;
            isAligned &= draft.length() == firstLength;
            draft.end();
            header = nextHeader;
        }
        if (ifNotAligned != null && !isAligned) {
            throw ifNotAligned;
        }
    }

    /** Returns the next header, if there is one. */
    private @Nullable String readSequence() throws IOException {
        var sequence = new FreeText(lines, draft);
        for (String line = next(); line != null; line = next()) {
            if (line.startsWith(">")) {
                return line;
            } else if (line.equals("--") && ifNotAligned == null) {
                // In an alignment these characters can be the last two columns. Only the records' lengths show which
                // they are.
                ifNotAligned = draft.refusal(
                        "this '--' looks like grep's separator, not two gaps; remove such lines, or run grep with --no-group-separator");
            }
            if (!draft.dropsComment(line)) {
                sequence.append(line);
            }
        }
        return null;
    }

    private @Nullable String next() throws IOException {
        for (String line = lines.next(); line != null; line = lines.next()) {
            String text = LineShapes.withoutCells(line);
            if (!text.isEmpty()) {
                return text;
            }
        }
        return null;
    }
}
