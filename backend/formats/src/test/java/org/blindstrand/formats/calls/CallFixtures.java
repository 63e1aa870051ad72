package org.blindstrand.formats.calls;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.function.Function;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.blindstrand.formats.PanelFiles;
import org.blindstrand.formats.SequenceFile;
import org.blindstrand.formats.SequenceFiles;
import org.blindstrand.formats.panels.Layout;
import org.blindstrand.formats.panels.Panel.Kind;
import org.blindstrand.formats.panels.PanelRecord;
import org.blindstrand.formats.samples.Header;
import org.blindstrand.formats.samples.Sample;

/** In these files a space stands for a tab. */
final class CallFixtures {
    static final String COLUMNS = "#CHROM POS ID REF ALT QUAL FILTER INFO";

    private CallFixtures() {}

    /** A bar between spaces ends a row. */
    static String vcf(String samples, String rows) {
        String titles = COLUMNS + (samples.isEmpty() ? "" : " FORMAT " + samples);
        return (titles + "\n" + rows.replace(" | ", "\n") + "\n").replace(' ', '\t');
    }

    static SequenceFile read(String file) throws IOException {
        return SequenceFiles.read(new ByteArrayInputStream(file.getBytes(ISO_8859_1)));
    }

    static SequenceFile zip(String... pathsAndContents) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(bytes)) {
            for (int i = 0; i < pathsAndContents.length; i += 2) {
                zip.putNextEntry(new ZipEntry(pathsAndContents[i]));
                zip.write(pathsAndContents[i + 1].getBytes(ISO_8859_1));
            }
        }
        return read(bytes.toString(ISO_8859_1));
    }

    static Layout layout(String panel) throws IOException {
        Kind kind = panel.contains(":") ? Kind.SITES : Kind.REFERENCE;
        return new Layout(PanelFiles.read(kind, new ByteArrayInputStream(panel.getBytes(ISO_8859_1))), null);
    }

    /** Each sample as it lies after it was stored, or why it does not fit. */
    static List<String> laid(String panel, SequenceFile file, boolean absentIsReference) throws IOException {
        Function<Sample, PanelRecord> layer = layout(panel).layer(absentIsReference);
        return file.records().stream()
                .map(record -> shown(layer.apply(stored(record.sample()))))
                .toList();
    }

    static String shown(PanelRecord laid) {
        return laid.misfit() == null
                ? new String(laid.symbols(), ISO_8859_1)
                : laid.misfit().name();
    }

    static Sample stored(Sample sample) {
        Header header = sample.header();
        return Sample.unpacker(SequenceFile.Format.VCF, header == null ? new byte[0] : header.pack())
                .apply(sample.pack());
    }
}
