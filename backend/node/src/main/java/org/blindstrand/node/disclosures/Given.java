package org.blindstrand.node.disclosures;

import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * The kind of thing that a comparison gave the partner. It holds no name and no result, so the ledger can keep it.
 *
 * @param revealed as the terms call it, or {@link #NOTHING}
 */
public record Given(
        String state, @Nullable UUID agreementId, String metric, String revealed, boolean sites, Names names) {
    public static final String NOTHING = "nothing";

    /** Which names went out. If the exchange broke off, they may have. */
    public enum Names {
        NONE,
        ALL,
        LINKED,
        PERHAPS
    }
}
