package org.blindstrand.formats;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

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

    private static final Pattern FRAMESHIFT = Pattern.compile("[!A-Z*?.~-]++|[!acgtun?.~-]++|.*[A-Za-z]{20}.*");
    private static final Pattern BLANKS = Pattern.compile("[ \\t]+");
    private static final int LONGEST_TEXT = 500;

    /** A table is quicker than comparisons, which a processor cannot predict for bases. */
    private static final byte[] SYMBOLS = new byte[128];

    static {
        for (char c = 0; c < SYMBOLS.length; c++) {
            SYMBOLS[c] = isLetter(c) || "-.*?~".indexOf(c) >= 0 ? (byte) Character.toUpperCase(c) : 0;
        }
    }

    private LineShapes() {}

    /** MACSE writes ! for a frameshift, so a line of sequence can start with one. */
    static boolean isComment(String line) {
        char first = line.charAt(0);
        return first == ';'
                || first == '#'
                || (first == '!' && !FRAMESHIFT.matcher(line).matches());
    }

    /** Takes off what a spreadsheet puts around a line of FASTA: quotes, and the separators of empty cells. */
    static String withoutCells(String line) {
        int end = line.length();
        while (end > 0 && ",; \t".indexOf(line.charAt(end - 1)) >= 0) {
            end--;
        }
        if (end > 1 && line.charAt(0) == '"' && line.indexOf('"', end - 1) == end - 1) {
            return line.substring(1, end - 1).replace("\"\"", "\"").strip();
        }
        // A name may end in a semicolon, as in "a;size=3;".
        return line.startsWith(">") && line.substring(end).equals(";") ? line : line.substring(0, end);
    }

    /** Whether the letters are too varied for DNA, as those of words and proteins are. */
    static boolean isVaried(String line) {
        long letters = line.chars()
                .filter(c -> isLetter((char) c) && c != 'X' && c != 'x')
                .count();
        return 4 * countBases(line) < 3 * letters;
    }

    static boolean hasLowerCase(String line) {
        return line.chars().anyMatch(c -> c >= 'a' && c <= 'z');
    }

    /** Blocks of sequence have one length, but for a shorter last one. Words do not. */
    static boolean hasUnevenWords(String line) {
        if (line.length() > LONGEST_TEXT || line.indexOf(' ') < 0 || !isVaried(line)) {
            return false;
        }
        int[] lengths = BLANKS.splitAsStream(line)
                .filter(word -> endOfNumber(word, 0) < word.length())
                .mapToInt(String::length)
                .toArray();
        return IntStream.range(1, lengths.length)
                .anyMatch(i -> i == lengths.length - 1 ? lengths[i] > lengths[0] : lengths[i] != lengths[0]);
    }

    private static long countBases(String line) {
        return line.chars().filter(c -> "ACGTUNacgtun".indexOf(c) >= 0).count();
    }

    static boolean isSymbol(char c) {
        return symbol(c) != 0;
    }

    /** In upper case, or 0 if the character is no symbol. */
    static byte symbol(char c) {
        return c < SYMBOLS.length ? SYMBOLS[c] : 0;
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
        return (letters > 0 && 10 * countBases(line) >= 9 * letters)
                || LONG_RUN.matcher(line).find()
                || (holdsOnlySequence(line)
                        && !WORD.matcher(line).lookingAt()
                        && !(hasLowerCase(line) && hasUnevenWords(line)));
    }

    static boolean isProse(String line) {
        // Nearly every line of a large file is settled by its first two letters.
        return line.length() > 1
                && Character.isUpperCase(line.charAt(0))
                && Character.isLowerCase(line.charAt(1))
                && (SENTENCE.matcher(line).lookingAt()
                        || THREE_LETTER_CODES.matcher(line).lookingAt());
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
