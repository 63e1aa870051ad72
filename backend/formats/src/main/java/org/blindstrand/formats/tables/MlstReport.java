package org.blindstrand.formats.tables;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import org.blindstrand.formats.Lines;
import org.blindstrand.formats.samples.AlleleProfile;
import org.blindstrand.formats.samples.Loci;

/** What the tool mlst prints by default. It has no header, and each row has a file, a scheme, an ST and cells such as arcC(3). */
public final class MlstReport {
    /** Of the cells before the loci. */
    public static final List<String> TITLES = List.of("file", "scheme", "ST");

    private static final int FIRST_LOCUS = 3;
    private static final Pattern CELL = Pattern.compile("([^\\s()]{1,100})\\(([^()]*)\\)");

    private MlstReport() {}

    public static boolean begins(List<String> cells) {
        return cells.size() >= FIRST_LOCUS + LocusTitles.FEWEST_LOCI
                && cells.stream()
                        .skip(FIRST_LOCUS)
                        .map(CELL::matcher)
                        .allMatch(cell -> cell.matches() && AlleleCells.isCall(cell.group(2)));
    }

    public static void read(Lines lines, BiConsumer<TableRow, AlleleProfile> sink) throws IOException {
        Loci loci = null;
        for (String line = lines.next(); line != null; line = lines.next()) {
            var row = new TableRow(Cells.of(line, Cells.separatorOf(line), lines.number()), lines.number());
            List<String> titles = new ArrayList<>();
            var calls = new AlleleProfile.Builder();
            for (int column = FIRST_LOCUS; column < row.cells().size(); column++) {
                var cell = CELL.matcher(row.cell(column));
                String call = cell.matches() ? AlleleCells.call(cell.group(2)) : null;
                if (call == null) {
                    throw row.refusal("cell " + (column + 1) + " is no locus with its allele, such as arcC(3)");
                }
                titles.add(cell.group(1));
                calls.add(call);
            }
            loci = loci == null ? Loci.all(titles) : loci;
            if (!titles.equals(loci.titles())) {
                throw row.refusal("the isolate has other loci than the first; give one scheme's isolates in each file");
            }
            sink.accept(row, calls.build(loci));
        }
    }
}
