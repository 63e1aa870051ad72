package org.blindstrand.formats;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.blindstrand.formats.SequenceFile.Format;
import org.blindstrand.formats.metadata.BroughtColumns;
import org.blindstrand.formats.metadata.MetadataColumn;
import org.jspecify.annotations.Nullable;

/**
 * All that a file says but its records' symbols.
 *
 * @param reference the genome that a VCF file declares
 * @param circular the indexes of the records that the file calls circular
 * @param metadata the columns of an allele table that are no loci, with a row for each record
 */
public record Listing(
        Format format,
        List<RecordName> records,
        List<Finding> findings,
        @Nullable Reference reference,
        Set<Integer> circular,
        List<MetadataColumn> metadata) {
    public Listing(
            Format format,
            List<RecordName> records,
            List<Finding> findings,
            @Nullable Reference reference,
            Set<Integer> circular) {
        this(format, records, findings, reference, circular, List.of());
    }

    Listing with(BroughtColumns brought) {
        List<MetadataColumn> columns = brought.finish();
        List<Finding> all =
                Stream.concat(findings.stream(), brought.findings().stream()).toList();
        return new Listing(format, records, all, reference, circular, columns);
    }

    /** They are all distinct. */
    public List<String> names() {
        return records.stream().map(RecordName::unique).toList();
    }

    @Override
    public String toString() {
        return "Listing[" + records.size() + " records]";
    }
}
