package org.blindstrand.node.comparisons;

import java.util.UUID;

/** Published in the transaction that deletes a comparison, while it is still there. */
public record ComparisonDeleted(UUID id) {}
