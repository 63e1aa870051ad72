package org.blindstrand.node.disclosures;

import java.util.List;

/** The entries that count against a dataset's records, and the limits on them. */
record Balance(List<Entries.Entry> entries, RecordLimits.InForce limits) {
    long spentBits() {
        return entries.stream().mapToLong(Entries.Entry::bits).sum();
    }

    boolean allows(long bits) {
        Long limit = limits.lowest();
        return limit == null || bits == 0 || spentBits() + bits <= limit;
    }
}
