package org.blindstrand.node.runs;

import java.util.Optional;
import java.util.UUID;
import org.blindstrand.node.comparisons.Comparisons;
import org.blindstrand.node.comparisons.Ending;
import org.blindstrand.node.comparisons.OpenComparisons;
import org.blindstrand.node.datasets.Datasets;
import org.blindstrand.node.datasets.Records;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

/** Both labs consented to a fixed list of records, so an invitation or a run cannot go on without one of them. It is cancelled. */
@Component
record WithdrawnRecords(Records records, OpenComparisons open, Comparisons comparisons, Runs runs) {
    @EventListener
    void cancelComparisons(Datasets.Shrunk shrunk) {
        cancelComparisons(shrunk.dataset());
    }

    /** Cancels the comparison if it holds a withdrawn record. Returns whether it has ended for that reason, now or before. */
    boolean hasCancelled(UUID comparison, UUID dataset) {
        cancelComparisons(dataset);
        return comparisons.ending(comparison).equals(Optional.of(Ending.RECORD_WITHDRAWN));
    }

    private void cancelComparisons(UUID dataset) {
        open.holdingAny(dataset, records.withdrawn(dataset)).forEach(id -> runs.stop(id, Ending.RECORD_WITHDRAWN));
    }
}
