package org.blindstrand.node.comparisons;

import java.util.UUID;

/** Published in the transaction that ends a comparison, and again if a receipt comes late. */
public record ComparisonEnded(UUID owner, UUID id, ComparisonState state) {}
