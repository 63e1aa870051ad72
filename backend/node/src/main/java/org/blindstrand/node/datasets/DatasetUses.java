package org.blindstrand.node.datasets;

import java.util.UUID;

/** Tells which datasets must not be deleted yet. */
public interface DatasetUses {
    long countOpenWith(UUID dataset);
}
