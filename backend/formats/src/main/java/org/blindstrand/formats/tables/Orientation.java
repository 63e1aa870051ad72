package org.blindstrand.formats.tables;

import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.blindstrand.formats.FormatException;

/**
 * Whether a table's rows are isolates or loci. Read the wrong way, its isolates' names would go to the other lab as a panel.
 * So only the first title turns a table, and any other sign of that refuses it.
 */
public final class Orientation {
    private static final Pattern LOCI_IN_ROWS = Pattern.compile("(?i)#?GeneId|Locus name");

    /** In the corner, these may speak of the first column or of the first row. */
    private static final Pattern ABOUT_LOCI = Pattern.compile("(?i)#?(gene|locus|loci|target)s?([ _]?(id|name|tag))?");

    private static final String ISOLATES_IN_ROWS = "Isolate name";
    private static final Pattern LOCUS = Pattern.compile(
            "(?i:(loc|locus|gene|lmo|NEIS|CAMP|BACT|SACOL|STMMW|Rv|[cw]gMLST)[ _-]?\\d+c?|.*-protein\\d+|.*_RS\\d{5})|[a-z]{3}[A-Z]");
    private static final Pattern ISOLATE = Pattern.compile(
            "(?i)(?!.*protein)((sample|isolate|iso|strain|patient|barcode)[ _-]?\\d.*|([SED]RR|SAM[NED]A?|GC[AF]_)\\d{6}.*|.*(contigs|assembly|_S\\d+))");

    /** A scheme has a few dozen loci at most, or else more than this. */
    private static final int FEWEST_IN_CORE_GENOME = 300;

    /** So many times more repeats one way than the other show which way a locus runs. */
    private static final int CLEAR_LEAD = 3;

    private final boolean isSettled;
    private final Set<String> titles;
    private final boolean mayBeIsolates;

    /** Refuses the table if its names show that its rows are loci. */
    public Orientation(Table table, AlleleColumns columns) {
        isSettled = table.titles().contains(ISOLATES_IN_ROWS);
        List<String> across = columns.loci().names();
        List<String> down = table.firstRows().stream()
                .map(columns::name)
                .map(LocusTitles::name)
                .toList();
        titles = new HashSet<>(across);
        boolean hasColumnOfLoci =
                mostly(LOCUS, down) || table.titles().stream().anyMatch(ABOUT_LOCI.asMatchPredicate());
        if (down.size() >= 2 && titles.containsAll(down)) {
            throw new FormatException(
                    "The table is a matrix of distances, since its columns have the names of its rows."
                            + " Give the table of alleles that it was made from.");
        } else if (!isSettled
                && ((hasColumnOfLoci && !mostly(LOCUS, across))
                        || (mostly(ISOLATE, across) && !mostly(ISOLATE, down)))) {
            throw unclear();
        }
        mayBeIsolates = !isSettled && !mostly(LOCUS, across) && checkCalls(table.firstRows(), columns.ofLoci());
    }

    /** pyMLST writes such a table. */
    public static boolean hasLociInRows(List<String> titles) {
        return !titles.isEmpty() && LOCI_IN_ROWS.matcher(titles.getFirst()).matches();
    }

    /** Refuses a table that turns out to have the shape of a few isolates under a scheme of many loci. */
    public void requireShape(int rows) {
        if (mayBeIsolates && rows >= FEWEST_IN_CORE_GENOME && rows > titles.size()) {
            throw unclear();
        }
    }

    /** Refuses the table if its alleles show that its rows are loci. Returns whether they hint at it. */
    private static boolean checkCalls(List<TableRow> rows, int[] columns) {
        Repeats along =
                Repeats.in(rows.stream().map(row -> IntStream.of(columns).mapToObj(row::cell)), columns.length);
        Repeats down = Repeats.in(
                IntStream.of(columns).mapToObj(column -> rows.stream().map(row -> row.cell(column))), rows.size());
        if (rows.size() >= LocusTitles.FEWEST_LOCI
                && along.lines() >= Math.max(2, rows.size() / 5)
                && along.share() > Math.max(0.05, CLEAR_LEAD * down.share())) {
            throw unclear();
        }
        return down.share() <= CLEAR_LEAD * along.share() && agreeAlongRows(rows, columns);
    }

    /**
     * How often an allele stands again in its row, or in its column. Alleles are numbered as they are found, so those below 10 recur
     * from locus to locus, and do not count.
     *
     * @param share the chance that another cell of the line has such an allele too
     * @param lines how many of the lines have one twice
     */
    private record Repeats(double share, int lines) {
        static Repeats in(Stream<Stream<String>> lines, int length) {
            long alleles = 0;
            long pairs = 0;
            int repeating = 0;
            for (Stream<String> line : lines.toList()) {
                Collection<Long> counts = line.map(AlleleCells::call)
                        .filter(call -> call != null && call.length() > 1)
                        .collect(Collectors.groupingBy(call -> call, Collectors.counting()))
                        .values();
                for (long count : counts) {
                    alleles += count;
                    pairs += count * (count - 1);
                }
                repeating += counts.stream().anyMatch(count -> count > 1) ? 1 : 0;
            }
            return new Repeats((double) pairs / Math.max(1, alleles * (length - 1)), repeating);
        }
    }

    /** Related isolates share alleles, and neighbouring loci share numbers only by chance. */
    private static boolean agreeAlongRows(List<TableRow> rows, int[] columns) {
        int lead = 0;
        for (int row = 1; row < rows.size(); row++) {
            for (int i = 1; i < columns.length; i++) {
                String cell = rows.get(row).cell(columns[i]);
                lead += cell.equals(rows.get(row).cell(columns[i - 1])) ? 1 : 0;
                lead -= cell.equals(rows.get(row - 1).cell(columns[i])) ? 1 : 0;
            }
        }
        return 10 * lead > rows.size() * columns.length;
    }

    private static boolean mostly(Pattern pattern, List<String> names) {
        return 2 * names.stream().filter(pattern.asMatchPredicate()).count() > names.size();
    }

    private static FormatException unclear() {
        return new FormatException(
                "The table looks transposed, with its loci as rows. If each row is a locus, title the"
                        + " first column \"Locus name\". If each is an isolate, title it \"" + ISOLATES_IN_ROWS
                        + "\".");
    }
}
