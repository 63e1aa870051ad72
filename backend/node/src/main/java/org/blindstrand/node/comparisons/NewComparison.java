package org.blindstrand.node.comparisons;

import java.util.UUID;
import org.blindstrand.node.grants.Grant;
import org.jspecify.annotations.Nullable;

/**
 * One use of a grant, before it is stored.
 *
 * @param own null if this lab declines, or acts for a guest
 */
public record NewComparison(UUID id, Grant grant, @Nullable OwnRecords own, NameSharing names) {}
