package org.blindstrand.bench;

import java.util.List;

/** How often a workload runs: first to let the JIT settle, then for the record. */
record Runs(int warmUp, int timed) {
    static final Runs WARM = new Runs(2, 3);

    /** A node's JIT goes on with the web server's code for some more runs, on the cores that the gates need. */
    static final Runs SETTLED = new Runs(10, 3);

    static final Runs ONCE = new Runs(0, 1);

    int total() {
        return warmUp + timed;
    }

    <T> List<T> timedOf(List<T> all) {
        return all.subList(warmUp, total());
    }
}
