package org.blindstrand.formats;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.SequenceInputStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import org.apache.commons.io.function.IOFunction;
import org.blindstrand.formats.ReadOptions.Samples;
import org.blindstrand.formats.SequenceFile.Format;
import org.blindstrand.formats.archives.FileNames;
import org.blindstrand.formats.calls.VcfReader;
import org.blindstrand.formats.samples.Sample;
import org.blindstrand.formats.samples.Text;
import org.blindstrand.formats.tables.Workbook;
import org.mozilla.universalchardet.UniversalDetector;

/**
 * Reads sequence files to their end, or refuses them with a {@link FormatException}. It tells the compression, encoding and
 * format from the content. Symbols come back in upper case. The caller closes the stream.
 */
public final class SequenceFiles {
    /** Of what is in memory at once: one record, the rows of a VCF file without their samples, or a file that is not streamed. */
    public static final int MAX_MEBIBYTES = 64;

    public static final int MAX_STREAMED_MEBIBYTES = 4096;
    public static final int MAX_RECORDS = 500_000;

    private static final int HEAD_BYTES = 4096;

    /** The encoding is told from this many bytes. */
    private static final int SAMPLED_BYTES = 128 << 10;

    private static final Set<String> ENCODINGS = Set.of("UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE", "WINDOWS-1252");

    private SequenceFiles() {}

    public static SequenceFile read(InputStream in) throws IOException {
        return read(in, ReadOptions.DEFAULT);
    }

    /** Keeps all records in memory. */
    public static SequenceFile read(InputStream in, ReadOptions options) throws IOException {
        return read(in, options, _ -> {});
    }

    static SequenceFile read(InputStream in, ReadOptions options, LongConsumer onGrowth) throws IOException {
        List<Sample> samples = new ArrayList<>();
        Listing file =
                read(in, new Intake((long) MAX_MEBIBYTES << 20, options, Intake.TEMPORARY, onGrowth, samples::add));
        List<String> names = file.names();
        List<SequenceRecord> records = IntStream.range(0, samples.size())
                .mapToObj(i -> new SequenceRecord(names.get(i), samples.get(i)))
                .toList();
        return new SequenceFile(file.format(), records, file.findings(), file.reference(), file.circular());
    }

    /**
     * Hands each sample to the sink and keeps none. A later fault may still refuse the file.
     *
     * @param onGrowth is told about how many bytes are in memory. It may block or throw, to ration memory.
     * @param scratch a folder for what does not fit in memory
     */
    public static Listing stream(
            InputStream in, ReadOptions options, Path scratch, LongConsumer onGrowth, Consumer<Sample> sink)
            throws IOException {
        if (options.isText()) {
            SequenceFile text = readText(in, onGrowth);
            sink.accept(text.records().getFirst().sample());
            var names = new RecordNames();
            names.add(text.names().getFirst(), "", true);
            return new Listing(Format.TEXT, names.finish(new Notices()), List.of(), null, Set.of());
        }
        var intake = new Intake((long) MAX_STREAMED_MEBIBYTES << 20, options, scratch, onGrowth, sink);
        return read(in, intake).with(intake.metadata);
    }

    /** Reads one record, byte for byte. */
    public static SequenceFile readText(InputStream in, LongConsumer onGrowth) throws IOException {
        byte[] content = new Intake((long) MAX_MEBIBYTES << 20, onGrowth, _ -> {})
                .hold(new MeteredStream(in, "The file", (long) MAX_MEBIBYTES << 20, _ -> {}))
                .readAllBytes();
        requireContent(content);
        return new SequenceFile(
                Format.TEXT, List.of(new SequenceRecord("text", new Text(content))), List.of(), null, Set.of());
    }

    private static Listing read(InputStream in, Intake intake) throws IOException {
        InputStream source = new BufferedInputStream(intake.limit(in, "The file"));
        if (OtherFormats.isPlainZip(peek(source))) {
            return new ZipReader(intake).read(source);
        }
        Samples samples = intake.options.samplesOr(Samples.RECORDS);
        String fileName = intake.options.fileName();
        // A record's own title says more than a name such as consensus.fasta.
        boolean titleIsBetter =
                samples == Samples.RECORDS && fileName != null && FileNames.isGeneric(FileNames.sample(fileName));
        var names = new RecordNames(titleIsBetter ? null : fileName);
        return readLines(source, intake, lines -> parse(lines, names, intake, samples));
    }

    /** A file that is no archive. */
    static Listing readOne(InputStream in, Intake intake, Samples samples) throws IOException {
        return readLines(in, intake, lines -> parse(lines, new RecordNames(), intake, samples));
    }

    /** Unpacks and decodes a text file. */
    public static <T> T readLines(InputStream in, Intake intake, IOFunction<Lines, T> reader) throws IOException {
        InputStream source = new BufferedInputStream(in);
        try {
            byte[] head = peek(source);
            Compression compression = Compression.of(head).orElse(null);
            if (OtherFormats.isWorkbook(head)) {
                try (Workbook sheet = Workbook.open(source, intake)) {
                    return reader.apply(new Lines(sheet));
                }
            } else if (compression == null) {
                return reader.apply(linesOf(source, intake));
            }
            intake.onGrowth.accept(compression.memory);
            try (InputStream unpacked = compression.unpack(source)) {
                return reader.apply(linesOf(unpacked, intake));
            }
        } catch (DamagedBytesException e) {
            throw new FormatException("The file is damaged: " + e.getMessage() + ".");
        }
    }

    private static Lines linesOf(InputStream unpacked, Intake intake) throws IOException {
        InputStream plain = intake.hold(unpacked);
        byte[] head = plain.readNBytes(SAMPLED_BYTES);
        requireContent(head);
        OtherFormats.refuseBinary(Arrays.copyOf(head, Math.min(head.length, HEAD_BYTES)));
        String detected = UniversalDetector.detectCharset(new ByteArrayInputStream(head));
        // The library's other verdicts are guesses. Read as UTF-8, such a file is refused at its first odd character.
        Charset encoding = Charset.forName(detected != null && ENCODINGS.contains(detected) ? detected : "UTF-8");
        return new Lines(
                new InputStreamReader(new SequenceInputStream(new ByteArrayInputStream(head), plain), encoding));
    }

    static Listing parse(Lines lines, RecordNames names, Intake intake, Samples samples) throws IOException {
        var draft = new SequenceFileBuilder(lines, names, intake, samples);
        try {
            Format format = Detection.skipToContent(lines, draft);
            draft.readAs(format);
            switch (format) {
                case VCF -> {
                    var vcf = new VcfReader(lines, draft.notices);
                    vcf.read(intake, draft::add);
                    return draft.finish(vcf.reference());
                }
                case ALLELES -> {
                    names.ignoreFileName();
                    return new AlleleTableReader(lines, draft, intake).read();
                }
                case FASTQ -> new FastqReader(lines, draft).read();
                case GENBANK, EMBL -> new FlatFileReader(format, lines, draft).read();
                case FASTA -> new FastaReader(lines, draft).read();
                default -> new BareReader(lines, draft).read();
            }
            return draft.finish();
        } catch (DamagedBytesException e) {
            throw draft.refusalAt(lines.number() + 1, String.valueOf(e.getMessage()));
        }
    }

    private static void requireContent(byte[] content) {
        if (content.length == 0) {
            throw new FormatException("The file is empty.");
        }
    }

    private static byte[] peek(InputStream in) throws IOException {
        in.mark(HEAD_BYTES);
        byte[] head = in.readNBytes(HEAD_BYTES);
        in.reset();
        return head;
    }
}
