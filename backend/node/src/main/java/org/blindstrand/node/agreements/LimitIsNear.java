package org.blindstrand.node.agreements;

import java.util.UUID;

/** Published on the holder's node, in the transaction that brings an agreement near its limit. */
public record LimitIsNear(UUID owner, UUID agreement, long limitBits) {}
