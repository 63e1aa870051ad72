package org.blindstrand.engine.mpc.lattice;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** On a clock that only work and sleep move, so that no machine's speed counts. A record is the time that it takes. */
@Tag("security")
class PaceTest {
    @Test
    void everyBlockEndsAtTheSameTimeHoweverQuickItsRecordsAre() {
        assertThat(endsOfBlocks(1))
                .isEqualTo(endsOfBlocks(60))
                .isEqualTo(endsOfBlocks(110))
                .doesNotHaveDuplicates();
    }

    private static List<Long> endsOfBlocks(long each) {
        var clock = new AtomicLong();
        // A sleep may end early.
        var pace =
                new Pace<>(Collections.nCopies(8, 100L), clock::get, nanos -> clock.addAndGet(Math.ceilDiv(nanos, 2)));
        List<Long> ends = new ArrayList<>();
        for (int block = 0; block < 40; block++) {
            pace.run(
                    Collections.nCopies(block < 39 ? 8 : 3, each),
                    (records, _) -> clock.addAndGet(records.stream().reduce(0L, Long::sum)));
            ends.add(clock.get());
        }
        return ends;
    }
}
