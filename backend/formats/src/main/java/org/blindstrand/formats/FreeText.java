package org.blindstrand.formats;

/** Takes the sequence lines of one record that states no length, where only the lines themselves can show a fault. */
final class FreeText {
    private static final int MAX_DIGITS = 9;

    private final Lines lines;
    private final Draft draft;
    private int lastPosition = -1;
    private int lengthThen;

    FreeText(Lines lines, Draft draft) {
        this.lines = lines;
        this.draft = draft;
    }

    void append(String line) {
        if (Detection.formatBegunBy(line) != null) {
            throw draft.refusal("a record of another format begins here; use one format in a file");
        } else if (LineShapes.isProse(line)) {
            throw draft.refusal("this is words or three-letter codes, not a sequence; start a comment with ';'");
        }
        int before = draft.length();
        if (draft.append(line)) {
            draft.notices.count("Lines whose position numbers were dropped");
        }
        int digits = LineShapes.endOfNumber(line, 0);
        if (digits > 0 && digits <= MAX_DIGITS && draft.length() > before) {
            checkPosition(Integer.parseInt(line, 0, digits, 10), before);
        }
    }

    /** Only a notice: numbers may skip gaps or introns, and they go stale when a sequence is edited. */
    private void checkPosition(int position, int length) {
        if (lastPosition >= 0 && Math.abs(position - lastPosition) != length - lengthThen) {
            draft.notices.addOneOf(
                    "More position numbers that do not match",
                    draft.place(lines.number())
                            + ": the position number does not match the symbols before it. Is a line missing?");
        }
        lastPosition = position;
        lengthThen = length;
    }
}
