package org.blindstrand.formats;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.blindstrand.formats.SequenceFile.Format;
import org.jspecify.annotations.Nullable;

/** A file as far as it has been read: the rules for names, symbols and limits that all formats share. */
final class Draft {
    static final int MAX_RECORDS = 10_000;

    private static final int MAX_NAME_LENGTH = 1000;
    private static final Pattern WORD = Pattern.compile("[^\\s\\p{Cc}]+");

    final Notices notices = new Notices();

    private final Lines lines;
    private final List<SequenceRecord> records = new ArrayList<>();
    private final SymbolBuffer symbols = new SymbolBuffer(1 << 14);
    private @Nullable String name;

    Draft(Lines lines) {
        this.lines = lines;
    }

    /** Starts a record that is named by the first word of the title. */
    void begin(String title) {
        if (records.size() == MAX_RECORDS) {
            throw refusal(String.format(Locale.ROOT, "the file has more than the limit of %,d records", MAX_RECORDS));
        }
        rename(title);
    }

    void rename(String title) {
        var word = WORD.matcher(title);
        name = nameOrNumber(word.find() ? word.group() : "");
    }

    /** Adds a whole record, whose name may have several words. */
    void add(String title, byte[] content) {
        records.add(
                new SequenceRecord(nameOrNumber(title.replaceAll("\\p{Cc}", " ").strip()), content));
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
                symbols.add(Character.toUpperCase(next));
                i++;
            } else if (LineShapes.isBlank(next)) {
                i++;
            } else {
                int end = LineShapes.endOfNumber(line, i);
                if (end == i) {
                    throw refusal(describe(line, i) + " is not a sequence symbol"
                            + (next == '>' ? "; a header must start its own line" : ""));
                }
                numbered = true;
                i = end;
            }
        }
        return numbered;
    }

    /** Of the open record. */
    int length() {
        return symbols.length();
    }

    void end() {
        records.add(new SequenceRecord(name == null ? "sequence" : name, symbols.take()));
        name = null;
    }

    /** Drops the line if it is a comment. */
    boolean dropsComment(String line) {
        boolean isComment = ";#!".indexOf(line.charAt(0)) >= 0;
        if (isComment) {
            notices.count("Comment lines dropped");
        }
        return isComment;
    }

    SequenceFile finish(Format format) {
        if (records.stream().allMatch(record -> record.symbols().length == 0)) {
            throw new FormatException("The file holds no sequence.");
        }
        return finish(format, null);
    }

    SequenceFile finish(Format format, @Nullable Reference reference) {
        makeNamesUnique();
        return new SequenceFile(format, records, notices.toList(), reference);
    }

    FormatException refusal(String cause) {
        return refusalAt(lines.number(), cause);
    }

    FormatException refusalAt(int line, String cause) {
        return new FormatException(place(line) + ": " + cause + ".");
    }

    String place(int line) {
        return (name == null ? "Line " : FormatException.place(records.size() + 1, name) + ", line ") + line;
    }

    /** A character of the last line, for a message. */
    String describe(String line, int index) {
        int c = line.codePointAt(index);
        String shown = c > ' ' && c < 0x7F ? "'" + (char) c + "'" : String.format(Locale.ROOT, "character U+%04X", c);
        return shown + " in column " + (lines.indent() + index + 1);
    }

    private String nameOrNumber(String given) {
        checkName(given);
        if (!given.isEmpty()) {
            return given;
        }
        notices.count("Records without a name, named by their number");
        return "record-" + (records.size() + 1);
    }

    private void makeNamesUnique() {
        Set<String> taken = new HashSet<>();
        records.forEach(record -> taken.add(record.name()));
        Set<String> seen = new HashSet<>();
        for (int i = 0; i < records.size(); i++) {
            SequenceRecord record = records.get(i);
            if (!seen.add(record.name())) {
                String unique = record.name();
                while (!taken.add(unique)) {
                    unique += "#" + (i + 1);
                }
                records.set(i, new SequenceRecord(unique, record.symbols()));
                notices.addOneOf(
                        "More records renamed, as their names were duplicates",
                        FormatException.place(i + 1, record.name()) + ": duplicate name, renamed to " + unique + ".");
            }
        }
    }
}
