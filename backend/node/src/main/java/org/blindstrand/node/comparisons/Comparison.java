package org.blindstrand.node.comparisons;

import java.util.List;
import java.util.UUID;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.Terms;
import org.blindstrand.node.messages.Invitation;
import org.jspecify.annotations.Nullable;

/**
 * What is fixed about a comparison from the moment this node hears of it.
 *
 * @param own null if this lab declined, or stands in for a guest
 */
public record Comparison(
        UUID id,
        UUID owner,
        Role role,
        Terms terms,
        @Nullable OwnRecords own,
        boolean shareNames,
        List<Integer> proposerLengths,
        Invitation invitation) {}
