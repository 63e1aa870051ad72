package org.blindstrand.formats.calls;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.blindstrand.formats.Lines;
import org.blindstrand.formats.Notices;
import org.blindstrand.formats.Question;
import org.blindstrand.formats.Reference;
import org.blindstrand.formats.SequenceFiles;
import org.jspecify.annotations.Nullable;

/**
 * What the header of a VCF file says about its rows.
 *
 * @param lengths of the contigs, with 0 where it gives none
 * @param info whose reads the column INFO counts
 */
public record VcfHeader(
        int columns,
        List<String> samples,
        @Nullable Reference reference,
        Map<String, Integer> lengths,
        InfoScope info) {
    enum InfoScope {
        /** The file has several samples, or was cut from one that had. */
        COHORT,
        SAMPLE,
        /** The sample's, and so does its AF. Elsewhere that is a share of genotypes. */
        SAMPLE_WITH_SHARES
    }

    static final int FIXED_COLUMNS = 8;

    /** A draft of a plant's genome can have several hundred thousand contigs. */
    private static final int MAX_LINES = 1_000_000;

    private static final int LONGEST_NAME = 1000;

    private static final List<String> TITLES =
            List.of("#CHROM", "POS", "ID", "REF", "ALT", "QUAL", "FILTER", "INFO", "FORMAT");
    private static final Pattern START = Pattern.compile("(?i)\"?(##fileformat=VCF|#CHROM\\W++POS)");
    private static final Pattern OLD_VERSION = Pattern.compile("(?i)##fileformat=VCFv?[0-3]");
    private static final Pattern SUBSET =
            Pattern.compile("##bcftools_viewCommand=.* (-[sS]|--samples)|##GATKCommandLine.{1,20}SelectVariants");
    private static final Pattern COUNTS_READS = Pattern.compile("(?i)##source=(lofreq|ivar)");

    public static boolean begins(String line) {
        return (line.startsWith("#") || line.startsWith("\""))
                && START.matcher(line).lookingAt();
    }

    static VcfHeader read(Lines lines, Notices notices) throws IOException {
        var clues = new ReferenceClues(notices);
        boolean isSubset = false;
        boolean countsReads = false;
        for (String line = lines.next(); line != null; line = lines.next()) {
            String text = unquote(line);
            if (lines.number() > MAX_LINES) {
                throw lines.refusal("the header has more than the limit of " + Question.number(MAX_LINES) + " lines");
            } else if (OLD_VERSION.matcher(text).lookingAt()) {
                throw lines.refusal("this version of VCF is too old; convert the file to VCF 4");
            } else if (text.startsWith("##")) {
                clues.read(text);
                isSubset |= SUBSET.matcher(text).lookingAt();
                countsReads |= COUNTS_READS.matcher(text).lookingAt();
            } else if (begins(line)) {
                List<String> titles = titles(line, lines);
                List<String> samples = titles.stream().skip(TITLES.size()).toList();
                InfoScope info = isSubset || samples.size() > 1
                        ? InfoScope.COHORT
                        : countsReads || samples.isEmpty() ? InfoScope.SAMPLE_WITH_SHARES : InfoScope.SAMPLE;
                return new VcfHeader(titles.size(), samples, clues.reference(), clues.lengths, info);
            } else if (!dropsComment(line, notices)) {
                throw lines.refusal("the #CHROM line, which names the columns, must come before the first row");
            }
        }
        throw lines.refusal("the file ends before the #CHROM line, so it was cut short");
    }

    /** Returns null after the last row. */
    static @Nullable String nextRow(Lines lines, Notices notices) throws IOException {
        for (String line = lines.next(); line != null; line = lines.next()) {
            if (begins(line)) {
                throw lines.refusal("a second header begins here; join VCF files with bcftools merge or concat");
            } else if (!dropsComment(line, notices)) {
                return line;
            }
        }
        return null;
    }

    private static boolean dropsComment(String line, Notices notices) {
        boolean isComment = "#;!".indexOf(line.charAt(0)) >= 0;
        if (isComment) {
            notices.count("Comment lines dropped");
        }
        return isComment;
    }

    /** Spreadsheets quote a cell that holds a comma. */
    private static String unquote(String cell) {
        String text = cell.strip();
        boolean quoted = text.length() > 1 && text.startsWith("\"") && text.endsWith("\"");
        return quoted ? text.substring(1, text.length() - 1).replace("\"\"", "\"") : text;
    }

    private static List<String> titles(String line, Lines lines) {
        List<String> titles = Stream.of(line.split("\t", TITLES.size() + SequenceFiles.MAX_RECORDS + 1))
                .map(VcfHeader::unquote)
                .toList();
        if (titles.size() == 1) {
            throw lines.refusal("the columns of a VCF file must be separated by tabs");
        } else if (titles.size() > TITLES.size() + SequenceFiles.MAX_RECORDS) {
            throw lines.refusal(
                    "the file has more than the limit of " + Question.number(SequenceFiles.MAX_RECORDS) + " samples");
        } else if (titles.stream().anyMatch(title -> title.length() > LONGEST_NAME)) {
            throw lines.refusal(
                    "the name is longer than the limit of " + Question.number(LONGEST_NAME) + " characters");
        }
        for (int i = 0; i < Math.clamp(titles.size(), FIXED_COLUMNS, TITLES.size()); i++) {
            if (i == titles.size() || !titles.get(i).equalsIgnoreCase(TITLES.get(i))) {
                throw lines.refusal("column " + (i + 1) + " of a VCF file must be " + TITLES.get(i));
            }
        }
        return titles;
    }
}
