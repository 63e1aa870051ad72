package org.blindstrand.node.queries;

import java.util.UUID;

/** Published in the transaction that drops a comparison of this lab's dataset, or stores a partner's new legend for one. */
public record LinksRevised(UUID dataset) {}
