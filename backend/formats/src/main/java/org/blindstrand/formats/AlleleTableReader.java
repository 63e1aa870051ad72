package org.blindstrand.formats;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.blindstrand.formats.metadata.TextTable;
import org.blindstrand.formats.samples.AlleleProfile;
import org.blindstrand.formats.samples.Loci;
import org.blindstrand.formats.tables.AlleleCells;
import org.blindstrand.formats.tables.AlleleColumns;
import org.blindstrand.formats.tables.Cells;
import org.blindstrand.formats.tables.LociInRows;
import org.blindstrand.formats.tables.LocusTitles;
import org.blindstrand.formats.tables.MlstReport;
import org.blindstrand.formats.tables.Orientation;
import org.blindstrand.formats.tables.Table;
import org.blindstrand.formats.tables.TableRow;

/** The allele tables that typing tools and their databases write. */
record AlleleTableReader(Lines lines, SequenceFileBuilder draft, Intake intake) {
    private static final int LONGEST_LINE = 200 * Cells.MOST;
    private static final int MOST_NAMED = 50;
    private static final Pattern SUMMARY = Pattern.compile(
            "(?i)((grand |sub)?totals?|sum|mean|average|median|count|summe|gesamt|totaal|totale|somme|suma):?");

    /** Whether the last line read begins a table: a row of names above a row of calls. */
    static boolean begins(String line, Lines lines) throws IOException {
        if (line.length() > LONGEST_LINE || ">@".indexOf(line.charAt(0)) >= 0) {
            return false;
        }
        char separator = Cells.separatorOf(line);
        if (line.indexOf(separator) < 0) {
            return false;
        }
        List<String> titles = Cells.of(line, separator, lines.number()).stream()
                .filter(cell -> !cell.isEmpty())
                .toList();
        if (MlstReport.begins(titles) || (titles.size() > 1 && Orientation.hasLociInRows(titles))) {
            return true;
        } else if (titles.size() < LocusTitles.FEWEST_LOCI || 2 * calls(titles) > titles.size()) {
            return false;
        }
        List<String> row = Cells.of(lines.peek(), separator, lines.peekedNumber());
        if (row.isEmpty()) {
            // A cell of the first row goes on in the next line.
            return LocusTitles.fitting(titles).cardinality() >= LocusTitles.FEWEST_LOCI;
        } else if (row.size() > 1
                && titles.stream().filter(LocusTitles::isNumbered).count() >= LocusTitles.FEWEST_LOCI) {
            return true;
        }
        return (calls(row) >= LocusTitles.FEWEST_LOCI && 2 * calls(row) > row.size())
                || row.stream().filter(AlleleCells::isAllele).count() >= LocusTitles.FEWEST_LOCI;
    }

    private static long calls(List<String> cells) {
        return cells.stream().filter(AlleleCells::isCall).count();
    }

    Listing read() throws IOException {
        String first = Objects.requireNonNull(lines.next());
        lines.putBack(first);
        if (MlstReport.begins(Cells.of(first, Cells.separatorOf(first), lines.number()))) {
            MlstReport.read(lines, (row, profile) -> {
                add(row.cell(0), profile);
                intake.describe(MlstReport.TITLES, new int[] {1, 2}, row);
            });
            return draft.finish(null);
        }
        var table = new Table(lines);
        table.titles().forEach(draft::checkName);
        if (Orientation.hasLociInRows(table.titles())) {
            var turned = new LociInRows(table);
            requireLoci(turned.loci());
            nameMetadata("Rows", turned.metadata());
            turned.forEach(this::add);
        } else {
            readIsolates(table);
        }
        draft.notices.count("Repeats of the header dropped", table.repeatedHeaders());
        return draft.finish(null);
    }

    private void readIsolates(Table table) throws IOException {
        var columns = new AlleleColumns(table.titles(), table.firstRows());
        var orientation = new Orientation(table, columns);
        requireLoci(columns.loci());
        int[] metadata = columns.metadata();
        nameMetadata(
                "Columns", IntStream.of(metadata).mapToObj(table.titles()::get).toList());
        List<String> titles = table.titles().stream().map(TextTable::tidy).toList();
        int isolates = 0;
        for (TableRow row = table.next(); row != null; row = table.next()) {
            String name = columns.name(row);
            if (SUMMARY.matcher(name).matches()) {
                draft.notices.addOneOf("More rows of totals", "The row " + name + " is no isolate, and was dropped.");
                continue;
            } else if (name.isEmpty()) {
                throw row.refusal("the row has no name; if it holds totals, remove it");
            }
            draft.begin(name);
            draft.add(name, profile(columns, row));
            intake.describe(titles, metadata, row);
            isolates++;
            noteInferred(row);
        }
        if (isolates == 0) {
            throw new FormatException("The table holds no isolate.");
        }
        orientation.requireShape(isolates);
    }

    private AlleleProfile profile(AlleleColumns columns, TableRow row) {
        try {
            return columns.profile(row);
        } catch (FormatException e) {
            throw draft.refusalAt(row.line(), String.valueOf(e.getMessage()));
        }
    }

    private void add(String name, AlleleProfile profile) {
        draft.begin(name);
        draft.add(name, profile);
    }

    private static void requireLoci(Loci loci) {
        if (loci.size() < LocusTitles.FEWEST_LOCI) {
            throw new FormatException("The file is a table, but fewer than five of its titles name loci."
                    + " An allele table has a column for each locus, with a title such as lmo0002 or aroC.");
        }
    }

    private void nameMetadata(String what, List<String> titles) {
        if (!titles.isEmpty()) {
            List<String> named = new ArrayList<>(titles.subList(0, Math.min(titles.size(), MOST_NAMED)));
            if (titles.size() > MOST_NAMED) {
                named.add("and " + (titles.size() - MOST_NAMED) + " more");
            }
            draft.notices.add(what + " that are metadata, and no loci: " + String.join(", ", named) + ".");
        }
    }

    private void noteInferred(TableRow row) {
        for (String cell : row.cells()) {
            if (cell.startsWith("INF-") && !cell.startsWith("INF-*")) {
                draft.notices.count(
                        Finding.warning(
                                "inferred-alleles",
                                null,
                                "An inferred allele's number (INF-) means nothing to another lab, unless both use one nomenclature. Isolates with such alleles"),
                        1);
                return;
            }
        }
    }
}
