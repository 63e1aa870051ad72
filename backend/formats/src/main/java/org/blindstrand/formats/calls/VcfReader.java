package org.blindstrand.formats.calls;

import java.io.IOException;
import java.util.List;
import java.util.function.BiConsumer;
import org.blindstrand.formats.FormatException;
import org.blindstrand.formats.Intake;
import org.blindstrand.formats.Lines;
import org.blindstrand.formats.Notices;
import org.blindstrand.formats.Reference;
import org.blindstrand.formats.samples.VariantCalls;
import org.jspecify.annotations.Nullable;

/** Reads a VCF or gVCF file. One without samples is a single record of all its alleles. */
public final class VcfReader implements CallSource {
    /** The name of the one record of a file without samples. */
    public static final String NO_SAMPLE = "variants";

    private static final String REMEDY =
            " To compare all the listed variants, remove the samples with bcftools view -G.";

    private final Lines lines;
    private final Notices notices;
    private final VcfHeader header;

    /** Reads the header. */
    public VcfReader(Lines lines, Notices notices) throws IOException {
        this.lines = lines;
        this.notices = notices;
        header = VcfHeader.read(lines, notices);
    }

    public @Nullable Reference reference() {
        return header.reference();
    }

    @Override
    public List<String> samples() {
        return header.samples().isEmpty() ? List.of(NO_SAMPLE) : header.samples();
    }

    /** For a file that came alone. Gives each sample with its name. */
    public void read(Intake intake, BiConsumer<String, VariantCalls> use) throws IOException {
        try (var cohort = new CohortBuilder(samples(), intake)) {
            cohort.read(this);
            cohort.finish(new CoverageFiles(), notices, use);
        }
    }

    /** Reads only the first row's contig, which is empty if there is no row. The rows cannot be read afterwards. */
    String firstContig() throws IOException {
        String row = VcfHeader.nextRow(lines, notices);
        return row == null ? "" : row.split("\t", 2)[0];
    }

    @Override
    public void readInto(CohortBuilder.Part cohort) throws IOException {
        cohort.addLengths(header.lengths());
        var rows = new VcfRows(new VcfLine(lines, header), header, cohort, notices);
        boolean hasRows = false;
        for (String line = VcfHeader.nextRow(lines, notices); line != null; line = VcfHeader.nextRow(lines, notices)) {
            rows.add(line);
            hasRows = true;
        }
        if (hasRows && !rows.sawGenotypes()) {
            throw new FormatException("No row has genotypes (GT), so it is unknown what each sample carries." + REMEDY);
        } else if (hasRows && !rows.sawCall()) {
            throw new FormatException("Every genotype (GT) is missing, so no sample would carry any variant." + REMEDY);
        } else if (lines.endsInMidLine()) {
            notices.add("The last line has no line end. Check that the file was not cut short.");
        }
    }
}
