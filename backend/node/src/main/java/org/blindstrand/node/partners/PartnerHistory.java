package org.blindstrand.node.partners;

import java.util.List;
import java.util.UUID;

/** Tells which keys an account has met. */
public interface PartnerHistory {
    List<String> partnerKeysOf(UUID account);
}
