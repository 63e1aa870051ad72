package org.blindstrand.node.clusters;

import org.blindstrand.node.web.Problem;

/** Finds the links of one kind of scope. */
public interface ClusterSource {
    ClusterScope.Kind kind();

    /** It is cheap, and reads no link. Throws a {@link Problem} if the owner has no such scope, or its terms give no clusters. */
    ClusterInput open(ClusterScope scope);
}
