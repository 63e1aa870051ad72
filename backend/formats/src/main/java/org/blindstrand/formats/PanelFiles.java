package org.blindstrand.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.SequencedMap;
import java.util.regex.Pattern;
import org.blindstrand.formats.calls.PositionsReader;
import org.blindstrand.formats.panels.LociPanel;
import org.blindstrand.formats.panels.Panel;
import org.blindstrand.formats.panels.ReferencePanel;
import org.blindstrand.formats.samples.AlleleProfile;
import org.blindstrand.formats.tables.AlleleCells;
import org.blindstrand.formats.tables.Cells;
import org.blindstrand.formats.tables.LocusTitles;

/** Reads a panel from a file, or refuses it with a {@link FormatException}. Nothing of a file's samples is kept. */
public final class PanelFiles {
    private static final Pattern LOCUS = Pattern.compile("[^>\\p{Cc}]{1,1000}");
    private static final Pattern BASES = Pattern.compile("(?i)[ACGTN]{30,}");

    private PanelFiles() {}

    public static Panel read(Panel.Kind kind, InputStream in) throws IOException {
        var intake = new Intake((long) SequenceFiles.MAX_STREAMED_MEBIBYTES << 20, _ -> {}, _ -> {});
        Panel panel = switch (kind) {
            case REFERENCE ->
                reference(SequenceFiles.read(in, new ReadOptions(false, false, ReadOptions.Samples.RECORDS, null)));
            case MASK -> SequenceFiles.readLines(in, intake, lines -> new PositionsReader(lines).mask());
            case SITES -> SequenceFiles.readLines(in, intake, lines -> new PositionsReader(lines).sites());
            case LOCI -> SequenceFiles.readLines(in, intake, PanelFiles::loci);
        };
        if (panel.size() == 0) {
            throw new FormatException("The file holds nothing for a panel of the kind " + kind + ".");
        } else if (panel.content().getBytes(UTF_8).length > Panel.MAX_BYTES) {
            throw tooLarge();
        }
        return panel;
    }

    public static FormatException tooLarge() {
        return new FormatException.TooLarge("The panel is larger than the limit of " + (Panel.MAX_BYTES >> 20)
                + " MiB, or of " + Question.number(Panel.MAX_ENTRIES) + " sites, intervals or loci.");
    }

    private static Panel reference(SequenceFile file) {
        if (!file.format().holdsSequences()) {
            throw new FormatException("A reference is a genome, in a FASTA or GenBank file.");
        }
        if (file.records().stream().mapToLong(contig -> contig.symbols().length).sum() > Panel.MAX_BYTES) {
            throw tooLarge();
        }
        SequencedMap<String, byte[]> contigs = new LinkedHashMap<>();
        for (SequenceRecord contig : file.records()) {
            // A name of several words would be cut to its first word when the panel is read again.
            if (contigs.put(ContigNames.inPanel(ContigNames.withoutPunctuation(contig.name())), contig.symbols())
                    != null) {
                throw new FormatException("Two of the reference's contigs have the name " + contig.name()
                        + ", but for case, chr or a version.");
            }
        }
        var reference = new ReferencePanel(contigs);
        if (2 * reference.called() <= reference.size()) {
            throw new FormatException("Most of the file's symbols are not A, C, G or T. A reference is a genome.");
        }
        return reference;
    }

    private static Panel loci(Lines lines) throws IOException {
        String calls = LociPanel.NUMBERS;
        List<String> names = new ArrayList<>();
        boolean isContent = false;
        FormatException fault = null;
        long characters = 0;
        for (String line = lines.next(); line != null; line = lines.next()) {
            if (!isContent && AlleleTableReader.begins(line, lines)) {
                lines.putBack(line);
                return lociOfTable(lines);
            } else if (line.startsWith(LociPanel.CALLS)) {
                calls = line.substring(LociPanel.CALLS.length());
                isContent = true;
            } else if (!line.startsWith("#") && fault == null) {
                List<String> cells = Cells.of(line, Cells.separatorOf(line), lines.number()).stream()
                        .filter(cell -> !cell.isEmpty())
                        .toList();
                // A row of calls or of bases is private, and must not pass for names. A title may stand above a table,
                // though.
                if (!cells.stream()
                                .allMatch(cell -> LOCUS.matcher(cell).matches()
                                        && !BASES.matcher(cell).matches())
                        || (cells.size() > 1 && !names.isEmpty())
                        || (cells.size() > 1 && cells.stream().anyMatch(AlleleCells::isCall))) {
                    fault = new FormatException("Line " + lines.number()
                            + " is no locus's name. Give an allele table, or one name on each line.");
                }
                for (String cell : cells) {
                    // A panel's own content must come back as it is, since its id is a hash of that.
                    if (isContent) {
                        names.add(cell);
                    } else if (!LocusTitles.isMetadata(cell)) {
                        names.add(LocusTitles.name(cell));
                    }
                }
            }
            characters += line.length();
            if (names.size() > Panel.MAX_ENTRIES
                    || lines.number() > 2 * Panel.MAX_ENTRIES
                    || characters > Panel.MAX_BYTES) {
                throw fault == null ? tooLarge() : fault;
            }
        }
        if (fault != null) {
            throw fault;
        }
        return new LociPanel(calls, names);
    }

    private static Panel lociOfTable(Lines lines) throws IOException {
        List<LociPanel> found = new ArrayList<>();
        SequenceFiles.parse(
                lines,
                new RecordNames(),
                new Intake((long) SequenceFiles.MAX_STREAMED_MEBIBYTES << 20, _ -> {}, row -> {
                    if (found.isEmpty()) {
                        ((AlleleProfile) row).loci().ifPresent(found::add);
                    }
                }),
                ReadOptions.Samples.RECORDS);
        return found.stream().findFirst().orElseThrow(() -> new FormatException("The table holds no call."));
    }
}
