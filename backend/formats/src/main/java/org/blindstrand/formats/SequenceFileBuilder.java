package org.blindstrand.formats;

import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import org.blindstrand.formats.SequenceFile.Format;
import org.blindstrand.formats.calls.VcfReader;
import org.blindstrand.formats.samples.Assembly;
import org.blindstrand.formats.samples.Sample;
import org.jspecify.annotations.Nullable;

/** A file as far as it has been read: the rules for names, symbols and limits that all formats share. */
final class SequenceFileBuilder {

    private static final int MAX_NAME_LENGTH = 1000;

    final Notices notices = new Notices();

    private final Lines lines;
    private final RecordNames names;
    private final Intake intake;
    private Format format = Format.BARE;
    private final AlignmentMarks marks = new AlignmentMarks(notices);
    private final Set<Integer> circular = new TreeSet<>();
    private final SymbolBuffer symbols = new SymbolBuffer(1 << 14);
    private @Nullable String name;
    private String wholeTitle = "";
    private boolean isNameless;

    /** Null if each record is a sample. */
    private final @Nullable ContigCollector contigs;

    SequenceFileBuilder(Lines lines, RecordNames names, Intake intake, ReadOptions.Samples samples) {
        contigs = samples == ReadOptions.Samples.FILES ? new ContigCollector() : null;
        this.lines = lines;
        this.names = names;
        this.intake = intake;
    }

    void readAs(Format detected) {
        format = detected;
    }

    /** Starts a record. {@link RecordNames} says how the title names it. */
    void begin(String title) {
        if (names.isFull() && (contigs == null || contigs.size() == 0)) {
            throw refusal(String.format(
                    Locale.ROOT,
                    "this record passes the limit of %,d records in a dataset",
                    SequenceFiles.MAX_RECORDS));
        }
        rename(title);
    }

    void rename(String title) {
        name = nameOrNumber(RecordNames.firstWord(title));
        wholeTitle = RecordNames.whole(title);
    }

    /** Notes that the open record has no natural start. */
    void markCircular() {
        circular.add(contigs == null ? names.size() : 0);
    }

    /** Adds a whole record, whose name may have several words. */
    void add(String title, Sample sample) {
        String given = nameOrNumber(title.replaceAll("\\p{Cc}", " ").strip());
        names.add(given, "", isNameless || given.equals(VcfReader.NO_SAMPLE));
        intake.add(sample);
        name = null;
    }

    void checkName(String given) {
        if (given.length() > MAX_NAME_LENGTH) {
            throw refusal(
                    String.format(Locale.ROOT, "the name is longer than the limit of %,d characters", MAX_NAME_LENGTH));
        }
    }

    /**
     * Takes a line of sequence. Which letters are valid is left to the terms' alphabet.
     *
     * @return whether the line had position numbers
     */
    boolean append(String line) {
        boolean numbered = false;
        int i = 0;
        while (i < line.length()) {
            char next = line.charAt(i);
            if (LineShapes.isSymbol(next)) {
                i = symbols.add(line, i);
            } else if (LineShapes.isBlank(next)) {
                i++;
            } else {
                int end = LineShapes.endOfNumber(line, i);
                if (end == i) {
                    throw refusal(describe(line, i) + " is not a sequence symbol" + adviceOn(next));
                }
                numbered = true;
                i = end;
            }
        }
        if (length() > SequenceFiles.MAX_MEBIBYTES << 20) {
            throw new FormatException.TooLarge(place(lines.number()) + ": the record is longer than the limit of "
                    + SequenceFiles.MAX_MEBIBYTES + " MiB.");
        }
        return numbered;
    }

    private static String adviceOn(char stray) {
        return switch (stray) {
            case '>' -> "; a header must start its own line";
            case '!' -> "; if it marks a frameshift, write N or '-' in its place";
            case '=' -> "; if the file is an XMFA alignment, export it as FASTA";
            case '‐', '‑', '‒', '–', '—', '―', '−' ->
                "; a word processor may have put this dash in place of one or more hyphens";
            case '…' -> "; a word processor may have put it in place of three dots";
            default -> "";
        };
    }

    /** The length of the record that is being read. */
    int length() {
        return symbols.length();
    }

    void end() {
        String given = name == null ? "sequence" : name;
        byte[] content = symbols.take();
        marks.read(content, () -> FormatException.place(recordsBefore() + 1, given));
        if (contigs == null || contigs.size() == 0) {
            names.add(given, wholeTitle, name == null || isNameless);
        }
        if (contigs == null) {
            intake.add(Assembly.of(content));
        } else {
            contigs.add(content);
        }
        name = null;
    }

    private int recordsBefore() {
        return contigs == null ? names.size() : Math.max(contigs.size(), names.size());
    }

    /** Drops the line if it is a comment. */
    boolean dropsComment(String line) {
        boolean isComment = LineShapes.isComment(line);
        if (isComment) {
            notices.count("Comment lines dropped");
        }
        return isComment;
    }

    Listing finish() {
        if (!marks.sawSymbol()) {
            throw new FormatException("The file holds no sequence.");
        }
        if (contigs != null) {
            intake.add(contigs.finish());
        }
        return finish(null);
    }

    Listing finish(@Nullable Reference reference) {
        return new Listing(format, names.finish(notices), notices.toList(), reference, circular);
    }

    FormatException refusal(String cause) {
        return refusalAt(lines.number(), cause);
    }

    FormatException refusalAt(int line, String cause) {
        return new FormatException(place(line) + ": " + cause + ".");
    }

    String place(int line) {
        return (name == null ? "Line " : FormatException.place(recordsBefore() + 1, name) + ", line ") + line;
    }

    /** A character of the last line, for a message. */
    String describe(String line, int index) {
        int c = line.codePointAt(index);
        String shown = c > ' ' && c < 0x7F ? "'" + (char) c + "'" : String.format(Locale.ROOT, "character U+%04X", c);
        return shown + " in column " + (lines.indent() + index + 1);
    }

    private String nameOrNumber(String given) {
        checkName(given);
        isNameless = given.isEmpty();
        if (!isNameless) {
            return given;
        }
        notices.count("Records without a name, named by their number");
        return RecordNames.numbered(names.size());
    }
}
