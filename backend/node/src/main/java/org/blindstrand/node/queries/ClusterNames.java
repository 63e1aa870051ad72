package org.blindstrand.node.queries;

import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Gives a list of links the lasting names of their clusters. */
public interface ClusterNames {
    /** For one request of the caller's, on one thread. The first id that is given is the scope, or else each link's own network or agreement. */
    Function<Link, Optional<String>> in(@Nullable UUID network, @Nullable UUID agreement, @Nullable UUID dataset);
}
