package org.blindstrand.formats;

import java.io.IOException;

/** FASTA: each record is a line that starts with {@code >}, then any number of lines of sequence. */
final class FastaReader {
    private final Lines lines;
    private final Draft draft;

    FastaReader(Lines lines, Draft draft) {
        this.lines = lines;
        this.draft = draft;
    }

    void read() throws IOException {
        for (String header = lines.next(); header != null; header = lines.next()) {
            int headerLine = lines.number();
            draft.begin(header.substring(1));
            readSequence();
            if (draft.length() == 0) {
                throw draft.refusalAt(headerLine, "the record is empty");
            }
            draft.end();
        }
    }

    private void readSequence() throws IOException {
        var sequence = new FreeText(lines, draft);
        for (String line = lines.next(); line != null; line = lines.next()) {
            if (line.startsWith(">")) {
                lines.putBack(line);
                return;
            } else if (!draft.dropsComment(line)) {
                sequence.append(line);
            }
        }
    }
}
