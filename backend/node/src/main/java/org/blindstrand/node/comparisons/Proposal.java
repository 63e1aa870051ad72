package org.blindstrand.node.comparisons;

import java.util.UUID;
import org.blindstrand.engine.Suite;
import org.jspecify.annotations.Nullable;

/**
 * How far a comparison that this node proposed has come.
 *
 * @param partnerFingerprint the key of the node that accepted or declined
 * @param suite the one that the comparison runs in, once a node has accepted
 */
public record Proposal(
        UUID id, ComparisonState state, @Nullable String partnerFingerprint, Suite suite) {}
