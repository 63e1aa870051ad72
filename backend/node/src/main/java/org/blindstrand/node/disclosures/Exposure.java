package org.blindstrand.node.disclosures;

import java.util.List;
import java.util.UUID;
import org.blindstrand.formats.Selection;
import org.jspecify.annotations.Nullable;

/**
 * What one comparison can reveal to the other lab about the selected records of a dataset.
 * @param records how many are selected. Without a list they are the dataset's first, as more may be appended.
 * @param bits the most about all of them together
 * @param bitsPerRecord the most about any one of them
 */
public record Exposure(UUID datasetId, @Nullable Selection selection, int records, long bits, long bitsPerRecord) {
    /** The records' numbers in the dataset, or null for all. */
    @Nullable
    List<Integer> selected() {
        return selection == null ? null : selection.records();
    }
}
