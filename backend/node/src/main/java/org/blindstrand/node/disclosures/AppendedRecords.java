package org.blindstrand.node.disclosures;

import org.blindstrand.node.datasets.Datasets;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

/** Brings appended records into their dataset's ledger, in the transaction that appends them. */
@Component
record AppendedRecords(CarryOver carryOver, RecordIndex index, RecordLimits limits) {
    @EventListener
    void add(Datasets.Appended records) {
        carryOver.complete(records.owner(), records.id());
        index.add(records.id(), records.firstRecord(), records.hashes());
        limits.extend(records.owner(), records.id(), records.firstRecord());
    }
}
