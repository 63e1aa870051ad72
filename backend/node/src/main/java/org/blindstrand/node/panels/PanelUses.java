package org.blindstrand.node.panels;

import java.util.List;
import java.util.UUID;
import org.blindstrand.engine.Terms;

/** Tells which panels must not be deleted yet. */
public interface PanelUses {
    /** The terms of the account's open comparisons or agreements. */
    List<Terms> openTermsOf(UUID owner);
}
