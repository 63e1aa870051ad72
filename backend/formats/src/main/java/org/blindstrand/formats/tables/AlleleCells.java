package org.blindstrand.formats.tables;

import java.util.HexFormat;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** How typing tools write an allele, or that there is none. */
public final class AlleleCells {
    // An allele with a star has a number that only its own lab knows.
    private static final String CODES = "|-\\d*(\\.0)?|(INF-)?\\*\\d+|[.?XNI]|\\? ?\\(.*\\)|N/?A|#N/A|NAN|NULL|NONE|NEW"
            + "|LNF|ASM|ALM|NIPH|NIPHEM|PLOT[35]?|LOTSC|PAMA|PLNF|[~?]\\d+|\\d+\\?";
    // A spreadsheet may write allele 1000 as 1,000 or 1.000, which could also be two alleles or allele 1. Neither is
    // taken. With a decimal comma, 12,0 is allele 12.
    private static final String SEVERAL = "(?!\\d{1,3}(,\\d{3})+$)\\d+( ?[;,/] ?\\d+)+";
    private static final Pattern MISSING = Pattern.compile("(?i)" + CODES + "|" + SEVERAL);
    private static final Pattern NUMBER = Pattern.compile("(?i)(?:INF-)?(?=\\d)0*+(\\d{0,19})(?:[.,]00?)?");
    private static final Pattern HASH = Pattern.compile("(?i)(?:INF-)?([0-9a-f]{8,128})");
    private static final Pattern GROUPED = Pattern.compile("\\d{1,3}([., '’]\\d{3}){1,6}");
    private static final Pattern ROUNDED = Pattern.compile("(?i)\\d([.,]\\d+)?E\\+\\d+");

    /** Matching a longer list of alleles could overflow the stack. */
    private static final int LONGEST_CELL = 500;

    private AlleleCells() {}

    /** A number without leading zeros, or a hash in lower case. It is empty for a missing call, and null for any other cell. */
    public static @Nullable String call(String cell) {
        if (cell.length() > LONGEST_CELL) {
            return null;
        } else if (isPlainNumber(cell) || isPlainHash(cell)) {
            return cell;
        }
        var number = NUMBER.matcher(cell);
        if (number.matches() && (cell.length() <= 19 || !cell.startsWith("0"))) {
            return number.group(1);
        }
        var hash = HASH.matcher(cell);
        return hash.matches()
                ? hash.group(1).toLowerCase(Locale.ROOT)
                : MISSING.matcher(cell).matches() ? "" : null;
    }

    public static boolean isCall(String cell) {
        return call(cell) != null;
    }

    public static boolean isAllele(String cell) {
        String call = call(cell);
        return call != null && !call.isEmpty();
    }

    /** Why a locus's cell is no call. */
    public static String fault(String locus, String cell) {
        if (GROUPED.matcher(cell).matches()) {
            return "the cell in the column " + locus
                    + " seems to have a thousands separator; save the table without them";
        }
        return ROUNDED.matcher(cell).matches()
                ? "a spreadsheet has rounded the hash in the column " + locus
                        + "; use the table as the typing tool wrote it"
                : "the cell in the column " + locus
                        + " is no allele's number, hash or missing code; if the column is no locus, remove it";
    }

    /** A table of hashes has millions of these, and the patterns are slow. A shorter one could be a number. */
    private static boolean isPlainHash(String cell) {
        boolean isPlain = cell.length() >= 20 && cell.length() <= 128;
        for (int i = 0; i < cell.length(); i++) {
            isPlain &= HexFormat.isHexDigit(cell.charAt(i)) && !Character.isUpperCase(cell.charAt(i));
        }
        return isPlain;
    }

    private static boolean isPlainNumber(String cell) {
        for (int i = 0; i < cell.length(); i++) {
            if (cell.charAt(i) < (i == 0 ? '1' : '0') || cell.charAt(i) > '9') {
                return false;
            }
        }
        return true;
    }
}
