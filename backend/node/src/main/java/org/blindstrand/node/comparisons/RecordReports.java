package org.blindstrand.node.comparisons;

import java.time.OffsetDateTime;
import java.util.List;
import java.util.UUID;
import org.blindstrand.node.lab.Lab;

/** A record's disclosures that are no comparison's: what has gone to networks' coordinators. */
public interface RecordReports {
    /** All that has gone to one coordinator since the record was first reported there. */
    record Report(UUID networkId, Lab coordinator, OffsetDateTime at, boolean nameSent, List<String> columnsSent) {}

    /** The caller has checked who owns the dataset. */
    List<Report> of(UUID dataset, int record);
}
