package org.blindstrand.node.agreements;

import java.util.List;
import org.blindstrand.node.comparisons.NameSharing;
import org.blindstrand.node.grants.Acknowledged;
import org.blindstrand.node.grants.OwnLimits;
import org.jspecify.annotations.Nullable;

/** What a lab decides alone when it offers or joins an agreement. */
public record OwnSide(
        OwnLimits.Change change,
        NameSharing names,
        List<String> columns,
        @Nullable String label,
        Acknowledged acknowledged) {
    OwnLimits limits() {
        return OwnLimits.usual(acknowledged).with(change);
    }
}
