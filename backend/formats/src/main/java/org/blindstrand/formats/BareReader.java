package org.blindstrand.formats;

import java.io.IOException;
import java.util.regex.Pattern;

/** One sequence with no header, as typed, or as pasted from the end of a GenBank or EMBL entry. */
record BareReader(Lines lines, SequenceFileBuilder draft) {
    static final String TABLE = "this looks like a table or spreadsheet, not a sequence. Save the sequences as FASTA";
    static final String WORDS = "this is neither a sequence nor the start of FASTA, FASTQ, GenBank or EMBL."
            + " If it is a name, put '>' before it";

    private static final Pattern HEADING = Pattern.compile("(?i)ORIGIN$|SQ\\s++Sequence\\s");

    static boolean isHeading(String line) {
        return HEADING.matcher(line).lookingAt();
    }

    void read() throws IOException {
        var sequence = new FreeText(lines, draft);
        boolean closed = false;
        for (String line = lines.next(); line != null; line = lines.next()) {
            if (draft.dropsComment(line)) {
                continue;
            }
            if (Detection.formatBegunBy(line) != null) {
                throw draft.refusal("a header follows a sequence that has none");
            } else if (closed) {
                throw draft.refusal("text follows the '//' that ends the sequence");
            } else if (line.equals("//") || (draft.length() == 0 && isHeading(line))) {
                closed = line.equals("//");
                draft.notices.count("Lines of GenBank or EMBL markup dropped");
            } else if (LineShapes.isRow(line)) {
                throw draft.refusal(TABLE);
            } else {
                sequence.append(line);
            }
        }
        draft.end();
    }
}
