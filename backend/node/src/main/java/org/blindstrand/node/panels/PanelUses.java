package org.blindstrand.node.panels;

import java.util.UUID;

/** Tells which panels must not be deleted yet. */
public interface PanelUses {
    boolean isInOpenComparison(UUID owner, String panel);
}
