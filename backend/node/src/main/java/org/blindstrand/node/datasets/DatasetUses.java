package org.blindstrand.node.datasets;

import java.util.List;
import java.util.UUID;

/** Tells which datasets must not be deleted yet. */
public interface DatasetUses {
    /** A few words on each open comparison or agreement that uses the dataset, by which its owner can find it. */
    List<String> describeOpenWith(UUID dataset);

    /** Whether a comparison of its records is under way. */
    default boolean isRunningWith(UUID dataset) {
        return false;
    }
}
