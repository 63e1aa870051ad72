package org.blindstrand.node.networks;

import java.util.Optional;
import java.util.UUID;
import org.blindstrand.node.sharing.SharedFacts;
import org.blindstrand.node.sharing.SharingView;
import org.jspecify.annotations.Nullable;

/** Shows what this lab's report tells a network's coordinator. */
public interface ReportPreview {
    /**
     * Empty if the lab does not report.
     *
     * @param tried whether it would, in place of its own choice
     */
    Optional<SharingView.Recipient> of(UUID network, SharedFacts.Choice choice, @Nullable Boolean tried);
}
