package org.blindstrand.formats;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.blindstrand.formats.SequenceFile.Format;
import org.jspecify.annotations.Nullable;

/** GenBank and EMBL, which differ in little but their keywords. UniProt's text format reads as EMBL. */
final class FlatFileReader {
    // Lines that are indented further continue a field, and may begin with any word.
    private static final int MAX_KEYWORD_INDENT = 4;
    private static final int MAX_HEADING_LENGTH = 2000;
    private static final Pattern KEYWORD = Pattern.compile("([A-Za-z]{1,12}+|//)(?:\\s++|$)");
    private static final Pattern LENGTH = Pattern.compile("(?i)([^\\s\\d])?(\\d++)\\s++(?:bp|aa)\\b");
    private static final Pattern CIRCULAR = Pattern.compile("(?i)\\scircular\\b");
    private static final Pattern ACCESSION_VERSION = Pattern.compile("\\w++\\.\\d++(?!\\S)");
    private static final Pattern EMBL_VERSION = Pattern.compile("([^\\s;]++); SV (\\d++);");

    /** @param runsOn some annotation tools let a long name run into the length, so only its last digits count */
    private record StatedLength(String keyword, String digits, boolean runsOn) {
        boolean allows(int length) {
            return digits.matches((runsOn ? "\\d*" : "0*") + length);
        }
    }

    private final Format format;
    private final String opening;
    private final String sequenceKeyword;
    private final Lines lines;
    private final SequenceFileBuilder draft;
    private final List<StatedLength> statedLengths = new ArrayList<>();

    FlatFileReader(Format format, Lines lines, SequenceFileBuilder draft) {
        this.format = format;
        this.opening = format == Format.GENBANK ? "LOCUS" : "ID";
        this.sequenceKeyword = format == Format.GENBANK ? "ORIGIN" : "SQ";
        this.lines = lines;
        this.draft = draft;
    }

    void read() throws IOException {
        draft.notices.add("Annotations dropped.");
        for (String line = lines.next(); line != null; line = lines.next()) {
            if (draft.dropsComment(line)) {
                continue;
            }
            if (Detection.formatBegunBy(line) != format) {
                throw draft.refusal("expected the " + opening + " line of another record after '//'");
            }
            begin(line);
            skipAnnotations(lines.indent() + MAX_KEYWORD_INDENT);
            readSequence();
            draft.end();
        }
    }

    /** A record is named by its accession and version where it has them, as in the same database's FASTA. */
    private void begin(String line) {
        String fields = line.substring(opening.length()).strip();
        Matcher version = EMBL_VERSION.matcher(fields);
        MatchResult length = lastLength(fields);
        if (version.lookingAt()) {
            draft.begin(version.group(1) + "." + version.group(2));
        } else if (format == Format.GENBANK && length != null && length.start() > 0) {
            // Editors let a name have several words, so it reaches up to the length.
            draft.begin(fields.substring(0, length.group(1) == null ? length.start() : length.end(2))
                    .replace(';', ' '));
        } else {
            draft.begin(RecordNames.firstWord(fields.replace(';', ' ')));
        }
        int afterName = format == Format.GENBANK && length != null ? length.end() : 0;
        if (CIRCULAR.matcher(fields).find(afterName)) {
            draft.markCircular();
        }
        statedLengths.clear();
        noteLength(opening, line);
    }

    private void skipAnnotations(int maxIndent) throws IOException {
        boolean isAssembled = false;
        for (String line = lines.next(); line != null; line = lines.next()) {
            Matcher start = KEYWORD.matcher(line);
            if (lines.indent() > maxIndent || !start.lookingAt()) {
                continue;
            }
            String keyword = start.group(1).toUpperCase(Locale.ROOT);
            if (keyword.equals(sequenceKeyword)) {
                if (format == Format.EMBL) {
                    noteLength(keyword, line);
                }
                return;
            } else if (keyword.equals(opening)) {
                throw draft.refusal("the next record begins before this one's sequence");
            } else if (keyword.equals("//")) {
                throw draft.refusal(
                        isAssembled
                                ? "the record has no sequence, only a CONTIG list of other records. Download it as FASTA"
                                : "the record has no sequence, as its " + sequenceKeyword + " line is missing");
            } else if (keyword.equals("VERSION")
                    && ACCESSION_VERSION.matcher(line.substring(start.end())).lookingAt()) {
                draft.rename(RecordNames.firstWord(line.substring(start.end())));
            }
            isAssembled |= keyword.equals("CONTIG") || keyword.equals("CO");
        }
        throw draft.refusal("the file is cut short before the record's sequence");
    }

    private void readSequence() throws IOException {
        for (String line = lines.next(); line != null; line = lines.next()) {
            if (line.equals("//")) {
                checkLength();
                return;
            } else if (Detection.formatBegunBy(line) == format) {
                throw draft.refusal("the next record begins before the '//' that ends this one");
            } else if (!draft.dropsComment(line)) {
                draft.append(line);
            }
        }
        throw draft.refusal("the '//' that ends the record is missing, so the file may be cut short");
    }

    /** An earlier one is part of the name, as in "ladder 100 bp". */
    private static @Nullable MatchResult lastLength(String line) {
        return LENGTH.matcher(line.substring(0, Math.min(line.length(), MAX_HEADING_LENGTH)))
                .results()
                .reduce((_, later) -> later)
                .orElse(null);
    }

    private void noteLength(String keyword, String line) {
        MatchResult length = lastLength(line);
        if (length != null) {
            statedLengths.add(new StatedLength(keyword, length.group(2), length.group(1) != null));
        }
    }

    private void checkLength() {
        if (draft.length() == 0) {
            throw draft.refusal("the record has no sequence");
        }
        for (StatedLength stated : statedLengths) {
            if (!stated.allows(draft.length())) {
                throw draft.refusal("the sequence has " + draft.length() + " symbols, but the " + stated.keyword()
                        + " line gives its length as " + stated.digits());
            }
        }
    }
}
