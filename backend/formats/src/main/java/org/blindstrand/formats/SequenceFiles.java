package org.blindstrand.formats;

import java.util.Set;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.function.LongConsumer;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.blindstrand.formats.SequenceFile.Format;

/** Reads sequence files whole, or refuses them with a {@link FormatException}. The caller closes the stream. */
public final class SequenceFiles {
    public static final int MAX_MEBIBYTES = 64;

    private static final int HEAD_BYTES = 4096;

    private SequenceFiles() {}

    /** Tells the compression, encoding and format from the content. Symbols come back in upper case. */
    public static SequenceFile read(InputStream in) throws IOException {
        return read(in, _ -> {});
    }

    /** Tells {@code onGrowth} the size so far, packed and unpacked. It may block or throw, to ration memory. */
    public static SequenceFile read(InputStream in, LongConsumer onGrowth) throws IOException {
        try {
            InputStream source = new BufferedInputStream(new MeteredStream(in, "The file", onGrowth));
            byte[] head = peek(source);
            Compression compression = Compression.of(head).orElse(null);
if (compression == null) {
                return parse(source, head, onGrowth);
            }
            onGrowth.accept(compression.memory);
try (InputStream unpacked = compression.unpack(source)) {
                var plain = new BufferedInputStream(new MeteredStream(unpacked, "Decompressed, the file", onGrowth));
                return parse(plain, peek(plain), onGrowth);
            }
        } catch (DamagedBytesException e) {
            throw new FormatException("The file is damaged: " + e.getMessage() + ".");
        }
    }

    /** Reads one record, byte for byte. */
    public static SequenceFile readText(InputStream in, LongConsumer onGrowth) throws IOException {
        byte[] content = new MeteredStream(in, "The file", onGrowth).readAllBytes();
        requireContent(content);
        return new SequenceFile(Format.TEXT, List.of(new SequenceRecord("text", content)), List.of(), null, Set.of());
    }

    private static SequenceFile parse(InputStream plain, byte[] head, LongConsumer onGrowth) throws IOException {
        requireContent(head);
        OtherFormats.refuseBinary(head);
        var lines = new Lines(new TextDecoder(plain, head));
        var draft = new Draft(lines);
        try {
            Format format = Detection.skipToContent(lines, draft);
            switch (format) {
                case VCF -> {
                    return new VcfReader(lines, draft, onGrowth).read();
                }
                case FASTQ -> new FastqReader(lines, draft).read();
                case GENBANK, EMBL -> new FlatFileReader(format, lines, draft).read();
                case FASTA -> new FastaReader(lines, draft).read();
                default -> new BareReader(lines, draft).read();
            }
            return draft.finish(format);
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
