package org.blindstrand.node.networks;

import java.util.UUID;

/** The roster, this lab's membership or who reports may have changed. It is published with the network locked. */
public record NetworkChanged(UUID id) {}
