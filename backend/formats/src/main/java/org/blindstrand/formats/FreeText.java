package org.blindstrand.formats;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Takes the sequence lines of one record that states no length, where only the lines themselves can show a fault. */
final class FreeText {
    private static final int MAX_DIGITS = 9;

    private static final int LONGEST_NAME = 40;
    private static final String STRAY_NAME = "a name without '>', or the rest of a wrapped header";
    private static final Pattern FIVE_PRIME = Pattern.compile("5 ?['’′´`] ?[-–]?");
    private static final Pattern THREE_PRIME = Pattern.compile("[-–]? ?3 ?['’′´`]$");
    private static final Pattern BACKWARDS = Pattern.compile("3 ?['’′´`]");

    private final Lines lines;
    private final SequenceFileBuilder draft;
    private int lastPosition = -1;
    private int lengthThen;
    private String previous = "";
    private int previousNumber;

    FreeText(Lines lines, SequenceFileBuilder draft) {
        this.lines = lines;
        this.draft = draft;
    }

    void append(String written) {
        String line = withoutEnds(written);
        if (line.isBlank()) {
            return;
        }
        if (Detection.formatBegunBy(line) != null) {
            throw draft.refusal("a record of another format begins here; use one format in a file");
        } else if (LineShapes.isProse(line)) {
            throw draft.refusal("this is words or three-letter codes, not a sequence; start a comment with ';'");
        }
        int before = draft.length();
        if (draft.append(line)) {
            draft.notices.count("Lines whose position numbers were dropped");
        }
        checkForNames(line);
        int digits = LineShapes.endOfNumber(line, 0);
        if (digits > 0 && digits <= MAX_DIGITS && draft.length() > before) {
            checkPosition(Integer.parseInt(line, 0, digits, 10), before);
        }
    }

    /** Blanks take the place of 5'- and -3', so that columns stay where they were. */
    private String withoutEnds(String line) {
        if (LineShapes.isSymbol(line.charAt(0)) && LineShapes.isSymbol(line.charAt(line.length() - 1))) {
            return line;
        } else if (BACKWARDS.matcher(line).lookingAt()) {
            throw draft.refusal("the sequence is written from 3' to 5'; write it from 5' to 3'");
        }
        String rest = line;
        Matcher start = FIVE_PRIME.matcher(line);
        if (start.lookingAt()) {
            if (draft.length() > 0) {
                throw draft.refusal("a second sequence begins here; give each a header that starts with '>'");
            }
            draft.notices.count("Sequences whose 5' and 3' marks were dropped");
            rest = " ".repeat(start.end()) + line.substring(start.end());
        }
        Matcher end = THREE_PRIME.matcher(rest).region(Math.max(0, rest.length() - 5), rest.length());
        return end.find() ? rest.substring(0, end.start()) : rest;
    }

    /** Any word spells a protein. But a line of sequence is as long as the next, in the same case, and in even blocks. */
    private void checkForNames(String line) {
        if (LineShapes.hasUnevenWords(line)) {
            suspect(lines.number(), LineShapes.hasLowerCase(line));
        } else if (previous.length() < Math.min(line.length(), LONGEST_NAME) && LineShapes.isVaried(previous)) {
            boolean differs = (LineShapes.hasLowerCase(previous) && !LineShapes.hasLowerCase(line))
                    || (line.length() >= 10 && !LineShapes.isVaried(line));
            if (differs || 2 * previous.length() < line.length()) {
                suspect(previousNumber, differs);
            }
        }
        previous = line;
        previousNumber = lines.number();
    }

    private void suspect(int line, boolean isSure) {
        if (isSure) {
            throw draft.refusalAt(line, "this is words, not a sequence. It may be " + STRAY_NAME);
        }
        draft.notices.addOneOf(
                "More lines that may be names",
                Finding.warning(
                        "stray-name",
                        null,
                        draft.place(line) + " was read as sequence, but may be " + STRAY_NAME + "."));
    }

    /** A wrong position number gives only a notice, since numbers may skip gaps or introns, or predate an edit. */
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
