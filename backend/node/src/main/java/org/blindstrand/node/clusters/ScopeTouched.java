package org.blindstrand.node.clusters;

/** Published by background work, outside any transaction, once a scope's links or records may have changed. No cluster need have. */
public record ScopeTouched(ClusterScope scope) {}
