package org.blindstrand.formats;

import java.util.List;
import java.util.Set;
import org.blindstrand.formats.SequenceFile.Format;
import org.jspecify.annotations.Nullable;

/**
 * All that a file says but its records' symbols.
 *
 * @param reference the genome that a VCF file declares
 * @param circular the indexes of the records that the file calls circular
 */
public record Listing(
        Format format,
        List<RecordName> records,
        List<Finding> findings,
        @Nullable Reference reference,
        Set<Integer> circular) {
    /** They are all distinct. */
    public List<String> names() {
        return records.stream().map(RecordName::unique).toList();
    }

    @Override
    public String toString() {
        return "Listing[" + records.size() + " records]";
    }
}
