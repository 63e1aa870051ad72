package org.blindstrand.node.networks;

import java.util.UUID;

/** The network's coordinator has greeted this node, as it does when it has started or has new names for this lab's clusters. */
public record CoordinatorCalled(UUID id) {}
