package org.blindstrand.formats;

import static java.util.Comparator.comparingInt;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.blindstrand.engine.InputKind;
import org.blindstrand.engine.InvalidInputException;
import org.blindstrand.engine.Sequence;
import org.blindstrand.engine.Terms;
import org.blindstrand.formats.Selection.Part;
import org.blindstrand.formats.SequenceFile.Format;

/** A lab's selected records as the engine takes them, with notices for that lab about what the terms dropped. */
public record EncodedRecords(List<String> names, List<Sequence> sequences, List<String> notices) {
    private static final Pattern POSITION = Pattern.compile("(?<= at position )\\d+");

    public static EncodedRecords of(Terms terms, SequenceFile file, Selection selection) {
        return of(
                terms,
                file.format(),
                selection.of(file.format(), file.names(), file.lengths()),
                part -> Arrays.copyOfRange(file.records().get(part.index()).symbols(), part.start(), part.end()));
    }

    /**
     * Refuses a format or symbol that the terms do not allow with a {@link FormatException}. It names the record and the position
     * as they are in the file, whatever was selected.
     *
     * @param symbolsOf asked once for each part, in the file's order
     */
    public static EncodedRecords of(Terms terms, Format format, List<Part> parts, Function<Part, byte[]> symbolsOf) {
        requireFit(terms, format);
        Map<Part, Sequence> sequences = new HashMap<>();
        var notices = new Notices();
        for (Part part : parts.stream().sorted(comparingInt(Part::index)).toList()) {
            String place = FormatException.place(part.index() + 1, part.name());
            Sequence sequence;
            try {
                sequence = terms.encode(symbolsOf.apply(part));
            } catch (InvalidInputException e) {
                throw new FormatException(place + ": "
                        + POSITION.matcher(String.valueOf(e.getMessage()))
                                .replaceFirst(found -> String.valueOf(part.start() + Integer.parseInt(found.group()))));
            }
            if (sequence.droppedGaps() > 0) {
                notices.addOneOf(
                        "More records whose gap characters were dropped",
                        place + ": gap characters dropped: " + sequence.droppedGaps() + ".");
            }
            sequences.put(part, sequence);
        }
        return new EncodedRecords(
                parts.stream().map(Part::name).toList(),
                parts.stream().map(sequences::get).toList(),
                notices.toList());
    }

    public EncodedRecords withNotice(String notice) {
        return new EncodedRecords(
                names,
                sequences,
                Stream.concat(Stream.of(notice), notices.stream()).toList());
    }

    /** The public lengths, which the other lab learns. */
    public int[] lengths() {
        return sequences.stream().mapToInt(Sequence::length).toArray();
    }

    @Override
    public String toString() {
        return "EncodedRecords[" + sequences.size() + " records]";
    }

    private static void requireFit(Terms terms, Format format) {
        Object metric = terms.toMap().get("metric");
        boolean takesVariants = terms.input() == InputKind.VARIANTS;
        if (takesVariants && format != Format.VCF) {
            throw new FormatException("The metric " + metric + " compares VCF files, and this file holds sequences.");
        } else if (!takesVariants && format == Format.VCF) {
            throw new FormatException(
                    "The metric " + metric + " compares sequences, and this is a VCF file of variants."
                            + " Use the metric shared-variants, or a consensus sequence.");
        }
    }
}
