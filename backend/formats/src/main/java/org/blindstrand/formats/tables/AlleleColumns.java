package org.blindstrand.formats.tables;

import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.blindstrand.formats.FormatException;
import org.blindstrand.formats.samples.AlleleProfile;
import org.blindstrand.formats.samples.Loci;

/** What each column of an allele table is: the isolates' names, a locus, or metadata. */
public final class AlleleColumns {
    private static final Pattern NAMES =
            Pattern.compile("(?i)#?((sample|isolate|strain)([ _]?(id|name))?|name|file|id)");

    private final List<String> titles;
    private final int first;
    private final int preferredName;
    private final int[] stored;
    private final Loci loci;

    /** @param firstRows show which columns hold words */
    public AlleleColumns(List<String> titles, List<TableRow> firstRows) {
        this.titles = titles;
        first = nameColumn(titles, firstRows);
        // PubMLST begins with its own serial number.
        preferredName =
                titles.get(first).equals("id") && titles.contains("isolate") ? titles.indexOf("isolate") : first;
        stored = IntStream.range(0, titles.size())
                .filter(column -> column != first && !LocusTitles.isMetadata(titles.get(column)))
                .filter(column -> !holdsWords(column, firstRows))
                .toArray();
        List<String> candidates = IntStream.of(stored)
                .mapToObj(column -> LocusTitles.withoutExtension(titles.get(column)))
                .toList();
        BitSet fitting = LocusTitles.fitting(candidates);
        Set<String> seen = new HashSet<>();
        for (int i = 0; i < candidates.size(); i++) {
            if (!seen.add(candidates.get(i)) && fitting.get(i)) {
                throw new FormatException("The locus " + candidates.get(i) + " is in the table twice.");
            }
        }
        loci = new Loci(candidates, fitting);
    }

    /** The first column that is used, unless its title says otherwise. SeqSphere's columns come in the user's order. */
    private static int nameColumn(List<String> titles, List<TableRow> firstRows) {
        int used = IntStream.range(0, titles.size())
                .filter(column -> !titles.get(column).isEmpty()
                        || firstRows.stream().anyMatch(row -> !row.cell(column).isEmpty()))
                .findFirst()
                .orElse(0);
        int titled = IntStream.range(0, titles.size())
                .filter(column -> NAMES.matcher(titles.get(column)).matches())
                .findFirst()
                .orElse(-1);
        String title = titles.get(used);
        if (titled >= 0) {
            boolean holdsNames = !title.isEmpty()
                    && (title.equalsIgnoreCase("Uberstrain") || !LocusTitles.isMetadata(title))
                    && firstRows.stream().noneMatch(row -> AlleleCells.isCall(row.cell(used)));
            return holdsNames || (title.isEmpty() && !isCounting(used, firstRows)) ? used : titled;
        } else if (LocusTitles.isNumbered(title)
                && firstRows.stream().allMatch(row -> AlleleCells.isCall(row.cell(used)))) {
            throw new FormatException("No column of the table names the isolates. Put their names in the first.");
        }
        return used;
    }

    /** R and pandas number the rows. */
    private static boolean isCounting(int column, List<TableRow> rows) {
        return rows.stream().allMatch(row -> row.cell(column).matches("\\d+"));
    }

    /** One stray word is a fault in a locus, and must not drop it for all isolates. */
    private boolean holdsWords(int column, List<TableRow> firstRows) {
        List<String> cells = firstRows.stream().map(row -> row.cell(column)).toList();
        return cells.stream().anyMatch(cell -> !AlleleCells.isCall(cell) && !cell.matches("[\\d.,E+ ]+"))
                && cells.stream().noneMatch(AlleleCells::isAllele)
                && !LocusTitles.isNumbered(titles.get(column));
    }

    public Loci loci() {
        return loci;
    }

    /** The columns that are neither names nor loci, and have a title. */
    public int[] metadata() {
        var used = new BitSet();
        IntStream.range(0, stored.length).filter(loci::fits).forEach(i -> used.set(stored[i]));
        return IntStream.range(0, titles.size())
                .filter(column -> column != preferredName && !used.get(column))
                .filter(column -> !titles.get(column).isEmpty())
                .toArray();
    }

    /** The columns of the loci. */
    public int[] ofLoci() {
        return IntStream.range(0, stored.length)
                .filter(loci::fits)
                .map(i -> stored[i])
                .toArray();
    }

    public String name(TableRow row) {
        return row.cell(row.cell(preferredName).isEmpty() ? first : preferredName);
    }

    /** Throws a {@link FormatException} with the bare cause if a locus's cell is no call. */
    public AlleleProfile profile(TableRow row) {
        var calls = new AlleleProfile.Builder();
        for (int i = 0; i < stored.length; i++) {
            String call = AlleleCells.call(row.cell(stored[i]));
            if (call == null && loci.fits(i)) {
                throw new FormatException(AlleleCells.fault(loci.titles().get(i), row.cell(stored[i])));
            }
            calls.add(call == null ? "" : call);
        }
        return calls.build(loci);
    }
}
