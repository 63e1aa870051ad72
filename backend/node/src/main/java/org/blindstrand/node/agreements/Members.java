package org.blindstrand.node.agreements;

import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.blindstrand.formats.Finding;
import org.blindstrand.node.lab.Lab;
import org.blindstrand.node.queries.Query;

/**
 * What a part of a network's query needs from the network. A method may be called again, on any replica. If it throws a
 * {@code Problem} that may pass, the part waits, and with any other it fails.
 */
public interface Members {
    /** The agreement with that member, which is made now if the two have not met. */
    UUID agreementWith(Query query, Lab member);

    /**
     * For an agreement that this lab holds: has the member query, once for each query here.
     *
     * @return empty until the member's query has ended, and then this lab's findings on it
     */
    Optional<List<Finding>> askToQuery(Query query, UUID agreement);
}
