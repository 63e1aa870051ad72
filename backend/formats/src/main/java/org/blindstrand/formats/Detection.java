package org.blindstrand.formats;

import java.io.IOException;
import java.util.regex.Pattern;
import org.blindstrand.formats.SequenceFile.Format;
import org.blindstrand.formats.calls.VcfHeader;
import org.jspecify.annotations.Nullable;

/** Finds the first record, and with it the format. */
final class Detection {
    private static final int MAX_TITLE_LINES = 50;
    private static final int MAX_OPENING_LINES = 100_000;
    private static final Pattern LOCUS = Pattern.compile("(?i)LOCUS\\s");
    private static final Pattern ID = Pattern.compile("(?i)ID(   \\S|\\s++[^\\s;]++; )");

    private Detection() {}

    /** Drops comments and titles, and leaves the first line of content to be read. */
    static Format skipToContent(Lines lines, SequenceFileBuilder draft) throws IOException {
        FormatException ifNoRecordFollows = null;
        int titles = 0;
        for (String line = lines.next(); line != null && titles <= MAX_TITLE_LINES; line = lines.next()) {
            if (lines.number() > MAX_OPENING_LINES) {
                throw draft.refusal("no record begins in the first " + Question.number(MAX_OPENING_LINES) + " lines");
            } else if (titles == 0) {
                OtherFormats.refuseText(line);
            }
            if (VcfHeader.begins(line)) {
                lines.putBack(line);
                return Format.VCF;
            } else if (AlleleTableReader.begins(line, lines)) {
                lines.putBack(line);
                return Format.ALLELES;
            } else if (draft.dropsComment(line)) {
                continue;
            }
            Format format = LineShapes.withoutCells(line).startsWith(">") ? Format.FASTA : formatBegunBy(line);
            if (format == null && (BareReader.isHeading(line) || LineShapes.mayBeSequence(line))) {
                format = Format.BARE;
            }
            if (format == null) {
                if (titles++ == 0) {
                    ifNoRecordFollows = draft.refusal(LineShapes.isRow(line) ? BareReader.TABLE : BareReader.WORDS);
                }
                draft.notices.count("Lines of text dropped before the first record");
            } else if (titles > 0 && (format == Format.BARE || format == Format.FASTQ)) {
                break; // A title might name a bare sequence or be part of it, and in FASTQ it might be quality scores.
            } else {
                lines.putBack(line);
                return format;
            }
        }
        throw ifNoRecordFollows != null ? ifNoRecordFollows : new FormatException("The file holds no sequence.");
    }

    static @Nullable Format formatBegunBy(String line) {
        return switch (line.charAt(0)) {
            case '>' -> Format.FASTA;
            case '@' -> Format.FASTQ;
            case 'L', 'l' -> LOCUS.matcher(line).lookingAt() ? Format.GENBANK : null;
            case 'I', 'i' -> ID.matcher(line).lookingAt() ? Format.EMBL : null;
            default -> null;
        };
    }
}
