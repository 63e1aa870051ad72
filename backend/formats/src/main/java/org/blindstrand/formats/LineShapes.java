package org.blindstrand.formats;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tells sequence from other text. Any letter may be an amino acid, so the shape of a line has to decide. */
final class LineShapes {
    // A word such as "Human", but not "Gattaca". Blocks of sequence are ten letters or more.
    private static final String CAPITALISED = "(?![ACGTUN][acgtun]++\\b)[A-Z][a-z]{1,8}";
    private static final Pattern WORD = Pattern.compile(CAPITALISED + "(\\s|$)");
    private static final Pattern SENTENCE = Pattern.compile(CAPITALISED + "\\s++[A-Za-z]");
    private static final Pattern THREE_LETTER_CODES = Pattern.compile(
            "((Ala|Arg|Asn|Asp|Cys|Gln|Glu|Gly|His|Ile|Leu|Lys|Met|Phe|Pro|Ser|Thr|Trp|Tyr|Val)[ -]?){3}");
    private static final Pattern LONG_RUN = Pattern.compile("[A-Za-z]{20}");
    private static final Pattern TWO_CELLS = Pattern.compile("([A-Za-z.-]{1,100}+)(\\s++)([A-Za-z.-]{1,101}+)");
    private static final Pattern NUCLEOTIDES = Pattern.compile("(?i)[ACGTUN.-]+");

    private LineShapes() {}

    static boolean isSymbol(char c) {
        return isLetter(c) || c == '-' || c == '.' || c == '*';
    }

    static boolean isBlank(char c) {
        return c == ' ' || c == '\t';
    }

    /** The end of the number that stands on its own at {@code start}, or {@code start} if none does. */
    static int endOfNumber(String line, int start) {
        int end = start;
        while (end < line.length() && line.charAt(end) >= '0' && line.charAt(end) <= '9') {
            end++;
        }
        boolean standsAlone =
                (start == 0 || isBlank(line.charAt(start - 1))) && (end == line.length() || isBlank(line.charAt(end)));
        return standsAlone ? end : start;
    }

    /** Whether a line could be sequence, even if damaged. Only a line that cannot may be dropped as a title. */
    static boolean mayBeSequence(String line) {
        long letters = line.chars().filter(c -> isLetter((char) c)).count();
        long bases = line.chars().filter(c -> "ACGTUNacgtun".indexOf(c) >= 0).count();
        return (letters > 0 && 10 * bases >= 9 * letters)
                || LONG_RUN.matcher(line).find()
                || (holdsOnlySequence(line) && !WORD.matcher(line).lookingAt());
    }

    static boolean isProse(String line) {
        return SENTENCE.matcher(line).lookingAt()
                || THREE_LETTER_CODES.matcher(line).lookingAt();
    }

    /** A row of a table, or a name and then its sequence. In blocks of sequence the first is never the shorter. */
    static boolean isRow(String line) {
        if (line.chars().anyMatch(c -> c == ',' || c == ';')) {
            return true;
        }
        Matcher cells = TWO_CELLS.matcher(line);
        if (!cells.lookingAt() || NUCLEOTIDES.matcher(cells.group(1)).matches()) {
            return false;
        }
        String second = cells.group(3);
        return second.length() > cells.group(1).length()
                && (cells.group(2).contains("\t") || NUCLEOTIDES.matcher(second).matches());
    }

    private static boolean holdsOnlySequence(String line) {
        int i = 0;
        while (i < line.length()) {
            int end = isSymbol(line.charAt(i)) || isBlank(line.charAt(i)) ? i + 1 : endOfNumber(line, i);
            if (end == i) {
                return false;
            }
            i = end;
        }
        return true;
    }

    private static boolean isLetter(char c) {
        return (c >= 'A' && c <= 'Z') || (c >= 'a' && c <= 'z');
    }
}
