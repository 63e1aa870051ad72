package org.blindstrand.bench;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.util.List;
import org.blindstrand.engine.Sequence;
import org.blindstrand.engine.Terms;
import org.jspecify.annotations.Nullable;

/** A way to run the two parties. */
interface Rig {
    /** One timed run. The peak heap is the larger party's, where the rig can see it. */
    record Sample(double seconds, long bytes, @Nullable Long peakHeapBytes) {}

    /** Throws if any run gives either side a wrong answer. */
    List<Sample> measure(Workload workload) throws IOException;

    static List<Sequence> encode(Terms terms, List<String> records) {
        return records.stream()
                .map(record -> terms.encode(record.getBytes(US_ASCII)))
                .toList();
    }

    static int[] lengths(List<Sequence> records) {
        return records.stream().mapToInt(Sequence::length).toArray();
    }
}
