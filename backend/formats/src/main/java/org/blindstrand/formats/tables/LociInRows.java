package org.blindstrand.formats.tables;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import org.blindstrand.formats.FormatException;
import org.blindstrand.formats.samples.AlleleProfile;
import org.blindstrand.formats.samples.Loci;

/** A table with a row for each locus and a column for each isolate, as pyMLST writes it. It is turned in memory. */
public final class LociInRows {
    private static final int MAX_BYTES = 64 << 20;

    private final List<String> names = new ArrayList<>();
    private final List<AlleleProfile.Builder> isolates = new ArrayList<>();
    private final List<String> metadata = new ArrayList<>();
    private final Loci loci;

    public LociInRows(Table table) throws IOException {
        List<Integer> columns = new ArrayList<>();
        for (int column = 1; column < table.titles().size(); column++) {
            String name = table.titles().get(column);
            if (!name.isEmpty() && !name.equalsIgnoreCase("total")) {
                columns.add(column);
                names.add(name);
                isolates.add(new AlleleProfile.Builder());
            }
        }
        Set<String> titles = new LinkedHashSet<>();
        int rows = 0;
        long titleBytes = 0;
        for (TableRow row = table.next(); row != null; row = table.next()) {
            String title = LocusTitles.withoutExtension(row.cell(0));
            titleBytes += title.length();
            if (++rows > Cells.MOST || title.length() > 1000) {
                throw row.refusal("the table has more than the limit of 50,000 loci, or of 1,000 characters in a name");
            } else if (LocusTitles.isMetadata(title)) {
                metadata.add(title);
            } else if (!titles.add(title)) {
                throw row.refusal("the locus " + title + " is in the table twice");
            } else if (titleBytes + add(row, columns) > MAX_BYTES) {
                throw new FormatException.TooLarge("A table with its loci as rows holds at most " + (MAX_BYTES >> 20)
                        + " MiB of calls. Export it with a row for each isolate, as for GrapeTree.");
            }
        }
        loci = Loci.all(List.copyOf(titles));
    }

    /** Returns how many bytes all isolates then take. */
    private long add(TableRow row, List<Integer> columns) {
        long bytes = 0;
        for (int i = 0; i < columns.size(); i++) {
            String cell = row.cell(columns.get(i));
            String call = AlleleCells.call(cell);
            if (call == null) {
                throw row.refusal(AlleleCells.fault(names.get(i), cell).replace("is no locus", "is no isolate"));
            }
            isolates.get(i).add(call);
            bytes += isolates.get(i).bytes();
        }
        return bytes;
    }

    public Loci loci() {
        return loci;
    }

    /** The titles of the rows that are no loci. */
    public List<String> metadata() {
        return metadata;
    }

    public void forEach(BiConsumer<String, AlleleProfile> sink) {
        for (int i = 0; i < names.size(); i++) {
            sink.accept(names.get(i), isolates.get(i).build(loci));
        }
    }
}
