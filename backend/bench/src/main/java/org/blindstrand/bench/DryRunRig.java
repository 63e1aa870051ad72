package org.blindstrand.bench;

import java.io.IOException;
import java.util.List;

/** Both parties in this process, once, as {@code compare} runs them. For rows that are about bytes. */
record DryRunRig() implements Rig {
    @Override
    public List<Sample> measure(Workload workload) throws IOException {
        Encoded job = Encoded.of(workload.generate());
        return List.of(job.run(job.plan()));
    }
}
