package org.blindstrand.formats;

import static java.util.Comparator.comparingInt;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.blindstrand.engine.InputKind;
import org.blindstrand.engine.InvalidInputException;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.Sequence;
import org.blindstrand.engine.Terms;
import org.blindstrand.formats.Selection.Part;
import org.blindstrand.formats.SequenceFile.Format;
import org.blindstrand.formats.samples.Assembly;
import org.blindstrand.formats.samples.Sample;
import org.blindstrand.formats.samples.VariantCalls;

/**
 * Turns a lab's selected records into what the engine takes. A format or symbol that the terms do not allow is refused with a
 * {@link FormatException}. It names the record and the position as they are in the file, whatever was selected.
 */
public final class EncodedRecords {

    private final Terms terms;
    private final Format format;
    private final List<Part> parts;
    private final Function<Part, byte[]> symbolsOf;
    private final Question question;
    private final VariantSpelling spelling;

    /** @param symbolsOf gives a new array each time, and is asked in the file's order */
    public EncodedRecords(Terms terms, Format format, List<Part> parts, Function<Part, byte[]> symbolsOf) {
        requireFit(terms, format);
        this.terms = terms;
        this.format = format;
        this.parts = parts;
        this.symbolsOf = symbolsOf;
        question = new Question(terms);
        spelling = new VariantSpelling(terms);
    }

    public static EncodedRecords of(Terms terms, SequenceFile file, Selection selection) {
        return new EncodedRecords(
                terms,
                file.format(),
                selection.of(file.format(), file.names(), file.lengths()),
                part -> symbolsOf(file.records().get(part.index()).sample(), part));
    }

    private static byte[] symbolsOf(Sample sample, Part part) {
        byte[] symbols = symbolsOfOne(sample, part);
        return sample instanceof VariantCalls ? symbols : Arrays.copyOfRange(symbols, part.start(), part.end());
    }

    /** Refuses several contigs, whose order and strands are arbitrary. */
    public static byte[] symbolsOfOne(Sample sample, Part part) {
        if (sample instanceof Assembly assembly && assembly.contigs().size() > 1) {
            throw new FormatException(
                    place(part) + " has " + Question.number(assembly.contigs().size())
                            + " contigs, and these terms compare single sequences. Use snp-distance with a reference panel. Or, to compare each contig by itself, give the file with samples=records.",
                    ReadOptions.Samples.RECORDS);
        }
        return sample.symbols();
    }

    /**
     * Checks each record and lets go of it.
     *
     * @param circular the indexes in the file of the records that are circular
     */
    public CheckedRecords check(Role role, Set<Integer> circular) {
        var notices = new Notices();
        var cautions = new RecordCautions(question, role);
        List<Integer> lengths = inFileOrder(i -> {
            Part part = parts.get(i);
            byte[] symbols = symbolsOf.apply(part);
            if (format == Format.VCF) {
                Set<String> members = spelling.members(symbols);
                cautions.readVariants(part, members);
                return encode(part, VariantSpelling.whole(members)).length();
            }
            notices.count("X read as N, and * as a gap", readAsDna(symbols));
            Sequence sequence = encode(part, symbols);
            if (sequence.droppedGaps() > 0) {
                notices.addOneOf(
                        "More records whose gap characters were dropped",
                        place(part) + ": gap characters dropped: " + sequence.droppedGaps() + ".");
            }
            if (format != Format.TEXT) {
                cautions.readSequence(part, symbols, circular.contains(part.index()));
            }
            return sequence.length();
        });
        return new CheckedRecords(
                parts.stream().map(Part::name).toList(),
                lengths,
                Stream.concat(cautions.toList().stream(), notices.toList().stream())
                        .toList(),
                cautions.blind());
    }

    /** Takes the public lengths that the comparison was agreed with. */
    public List<Sequence> encode(List<Integer> lengths) {
        return inFileOrder(i -> {
            Part part = parts.get(i);
            byte[] symbols = symbolsOf.apply(part);
            if (format != Format.VCF) {
                readAsDna(symbols);
                return encode(part, symbols);
            }
            return encode(part, VariantSpelling.filled(spelling.members(symbols), lengths.get(i)));
        });
    }

    /** Storage is read from front to back, and the results come in the selection's order. */
    private <T> List<T> inFileOrder(IntFunction<T> work) {
        SortedMap<Integer, T> results = new TreeMap<>();
        IntStream.range(0, parts.size())
                .boxed()
                .sorted(comparingInt(i -> parts.get(i).index()))
                .forEachOrdered(i -> results.put(i, work.apply(i)));
        return List.copyOf(results.values());
    }

    /** In DNA, Snippy masks with X and assemblers pad with *. Returns how many were replaced. */
    private int readAsDna(byte[] symbols) {
        if (!question.isNucleic() || format == Format.TEXT) {
            return 0;
        }
        boolean allowsN = terms.alphabet().equals("dna");
        int replaced = 0;
        for (int i = 0; i < symbols.length; i++) {
            if (symbols[i] == '*' || (symbols[i] == 'X' && allowsN)) {
                symbols[i] = (byte) (symbols[i] == '*' ? '-' : 'N');
                replaced++;
            }
        }
        return replaced;
    }

    private Sequence encode(Part part, byte[] symbols) {
        try {
            return terms.encode(symbols, part.start());
        } catch (InvalidInputException e) {
            throw new FormatException(place(part) + ": " + e.getMessage());
        }
    }

    private static String place(Part part) {
        return FormatException.place(part.index() + 1, part.name());
    }

    private static void requireFit(Terms terms, Format format) {
        String metric = terms.metric();
        boolean takesVariants = terms.input() == InputKind.VARIANTS;
        if (terms.input() == InputKind.ALLELES || terms.input() == InputKind.GENOTYPES) {
            throw new FormatException("The metric " + metric + " needs a panel, and so two nodes.");
        } else if (format == Format.ALLELES) {
            throw new FormatException(
                    "The metric " + metric + " does not compare allele tables. Use the metric allele-distance.");
        } else if (takesVariants && format != Format.VCF) {
            throw new FormatException("The metric " + metric + " compares VCF files, and this file holds sequences.");
        } else if (!takesVariants && format == Format.VCF) {
            throw new FormatException(
                    "The metric " + metric + " compares sequences, and this is a VCF file of variants."
                            + " Use the metric shared-variants, a panel, or a consensus sequence.");
        }
    }
}
