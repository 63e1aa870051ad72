package org.blindstrand.formats;

import java.io.IOException;

/**
 * FASTQ, wrapped or not. A line of quality scores may start with any character that marks another kind of line, so only
 * their count tells where a record ends.
 */
record FastqReader(Lines lines, SequenceFileBuilder draft) {

    void read() throws IOException {
        draft.notices.add("Quality scores dropped.");
        for (String line = lines.next(); line != null; line = lines.next()) {
            if (draft.dropsComment(line)) {
                continue;
            }
            if (!line.startsWith("@")) {
                throw draft.refusal(
                        "expected a header that starts with '@'; the record before may have the wrong number of quality scores");
            }
            String title = line.substring(1).strip();
            draft.begin(title);
            readSequence(title);
            readQuality();
            if (draft.length() == 0) {
                draft.notices.count("Reads of length 0 kept");
            }
            draft.end();
        }
    }

    private void readSequence(String title) throws IOException {
        for (String line = lines.next(); line != null; line = lines.next()) {
            if (line.startsWith("+")) {
                String repeated = line.substring(1).strip();
                if (!repeated.isEmpty() && !title.equals(repeated) && !title.startsWith(repeated + " ")) {
                    throw draft.refusal("the '+' line names another record than the '@' line");
                }
                return;
            } else if (line.startsWith("@")) {
                throw draft.refusal("the next record begins before this one's '+' line and quality scores");
            } else if (!draft.dropsComment(line) && draft.append(line)) {
                throw draft.refusal("the sequence of a read has a number in it");
            }
        }
        throw draft.refusal("the file is cut short before the '+' line and quality scores");
    }

    private void readQuality() throws IOException {
        int scores = 0;
        int lastLine = lines.number();
        while (scores < draft.length()) {
            String line = lines.next();
            if (line == null || (line.startsWith("@") && !fits(line, scores))) {
                break;
            }
            int invalid = firstInvalid(line);
            if (invalid >= 0) {
                throw draft.refusal(draft.describe(line, invalid) + " is not a quality score");
            }
            scores += line.length();
            lastLine = lines.number();
        }
        if (scores != draft.length()) {
            throw draft.refusalAt(
                    lastLine, "there are " + scores + " quality scores for " + draft.length() + " symbols");
        }
    }

    /** A line that does not fit is the next record's header. */
    private boolean fits(String line, int scores) {
        return scores + line.length() <= draft.length() && firstInvalid(line) < 0;
    }

    private static int firstInvalid(String line) {
        for (int i = 0; i < line.length(); i++) {
            if (line.charAt(i) < '!' || line.charAt(i) > '~') {
                return i;
            }
        }
        return -1;
    }
}
