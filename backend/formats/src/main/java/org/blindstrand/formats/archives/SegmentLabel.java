package org.blindstrand.formats.archives;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * What a record's title, or a file's path, says of a segmented virus.
 *
 * @param segment its number, as influenza A has it
 * @param isolate the name to show
 * @param key equal for the spellings of one isolate
 */
public record SegmentLabel(int segment, String isolate, String key) {
    private static final List<String> SEGMENTS = List.of("PB2", "PB1", "PA", "HA", "NP", "NA", "MP", "NS");
    private static final Pattern NUMBERED =
            Pattern.compile("(?i)[_.| -]?(?<!\\p{Alnum})seg(?:ment)?[ _-]?(\\d\\d?)(?!\\p{Alnum})");
    // IRMA writes A_HA_H5.
    private static final Pattern NAMED = Pattern.compile(
            "(?i)[_.| -]?(?<!\\p{Alnum})(PB2|PB1|PA|HA|NP|NA|MP|NS|(?-i:M))(?:_[HN]\\d\\d?)?(?!\\p{Alnum})");
    private static final Pattern STRAIN =
            Pattern.compile("(?<!\\p{Alnum})[ABCD]/[^|()]+/(\\d{4}|\\d\\d)(?!\\d)(-\\p{Alnum}+)?");
    private static final Pattern ACCESSION = Pattern.compile("EPI_ISL_\\d+");

    /** Of a path without extensions. The isolate is what is left of it. */
    public static Optional<SegmentLabel> ofPath(String path) {
        return token(path).map(token -> of(number(token), without(token, path), ""));
    }

    /** Of a record's title, given the segment that its file's name gives, or 0. */
    public static Optional<SegmentLabel> ofTitle(String title, int fileSegment) {
        // A strain's name may hold a US state such as PA, which is also the name of a segment.
        Optional<MatchResult> strain = STRAIN.matcher(title).results().findFirst();
        Optional<MatchResult> token = token(strain.map(found -> title.substring(0, found.start()) + "|"
                        + title.substring(
                                found.group(2) != null && token(found.group(2)).isPresent()
                                        ? found.end(1)
                                        : found.end()))
                .orElse(title));
        int segment =
                fileSegment > 0 ? fileSegment : token.map(SegmentLabel::number).orElse(0);
        if (segment == 0) {
            return Optional.empty();
        }
        String named = strain.map(MatchResult::group).orElse(title.split(" ", 2)[0]);
        String isolate = token(named)
                .filter(found -> number(found) == segment && (strain.isEmpty() || found.end() == named.length()))
                .map(found -> without(found, named))
                .orElse(
                        strain.isPresent() || fileSegment == 0
                                ? named
                                : named.replaceFirst("[_|]" + segment + "$", ""));
        // One strain can be in GISAID twice, as from an egg and from cells.
        String accession = ACCESSION
                .matcher(title)
                .results()
                .map(MatchResult::group)
                .findFirst()
                .orElse("");
        return Optional.of(of(segment, isolate, accession));
    }

    public String segmentName() {
        return segment <= SEGMENTS.size() ? segment + " (" + SEGMENTS.get(segment - 1) + ")" : String.valueOf(segment);
    }

    private static SegmentLabel of(int segment, String isolate, String accession) {
        String bare = isolate.replaceAll("^[_.|/ -]+|(/[AB])?[_.|/ -]*$", "");
        return new SegmentLabel(
                segment,
                bare,
                accession.isEmpty() ? bare.toLowerCase(Locale.ROOT).replace(' ', '_') : accession);
    }

    /** A segment's number is better evidence than a gene's name, and a later name is better than an earlier one. */
    private static Optional<MatchResult> token(String text) {
        return NUMBERED.matcher(text)
                .results()
                .filter(found -> number(found) > 0)
                .findFirst()
                .or(() -> NAMED.matcher(text).results().reduce((_, later) -> later));
    }

    private static int number(MatchResult token) {
        String name = token.group(1).toUpperCase(Locale.ROOT);
        return Character.isDigit(name.charAt(0))
                ? Integer.parseInt(name)
                : SEGMENTS.indexOf(name.equals("M") ? "MP" : name) + 1;
    }

    private static String without(MatchResult token, String text) {
        return text.substring(0, token.start()) + text.substring(token.end());
    }
}
