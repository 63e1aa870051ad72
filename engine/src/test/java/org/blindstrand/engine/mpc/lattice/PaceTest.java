package org.blindstrand.engine.mpc.lattice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.blindstrand.engine.Runs.PATIENCE;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.Signatures;
import org.blindstrand.engine.Views;
import org.blindstrand.engine.mpc.channel.Link;
import org.blindstrand.engine.mpc.crypto.Prg;
import org.blindstrand.engine.mpc.run.Run;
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

    /** Decoys are slow here, and records are not. The bound is a lower one, so it holds on any machine. */
    @Test
    @Tag("slow")
    void theHasherWaitsOutItsDecoysWhenItWeighsAndWhenItHashes() throws IOException {
        var vectors = new SlowDecoys(new ArrayList<>());
        int hashed = 2 * Weights.BLOCK;
        var layout = new Layout(vectors, 1, hashed, hashed);

        Views.sent((role, channel) -> {
            try (Link link = new Link(channel, PATIENCE, false, _ -> {})) {
                var run = new Run(role, link, Exchange.random(role, 1), Signatures.NONE, new byte[1], _ -> {});
                boolean hashes = role == Role.RESPONDER;
                List<Boolean> records = Collections.nCopies(hashes ? hashed : 1, false);
                var product = new Product<>(run, layout, vectors, records, new byte[32], true);
                var noise = new Noise(run.random());
                var _ = hashes ? new Hasher<>(product, noise).shares() : new Encryptor<>(product, noise).shares();
            }
        });

        assertThat(vectors.times).hasSize(2 * hashed);
        for (int first : new int[] {0, hashed}) {
            assertThat(Duration.ofNanos(vectors.times.get(first + Weights.BLOCK) - vectors.times.get(first)))
                    .isGreaterThan(SlowDecoys.DELAY.multipliedBy(Weights.BLOCK / 2));
        }
    }

    /** A record is whether it is a decoy. It notes when the hasher takes up each of the others. */
    private record SlowDecoys(List<Long> times) implements Vectors<Boolean> {
        /** A block's real work must take less than half of its decoys' time, or a hasher that did not wait would pass too. */
        static final Duration DELAY = Duration.ofMillis(15);

        @Override
        public int sites() {
            return 1;
        }

        @Override
        public int featuresPerSite() {
            return 1;
        }

        @Override
        public long highest() {
            return 1;
        }

        @Override
        public int termCount(int sites) {
            return 1;
        }

        @Override
        public boolean isDivisible() {
            return false;
        }

        @Override
        public void check(Boolean record) {}

        @Override
        public Boolean decoy(Boolean like, Prg random) {
            return true;
        }

        @Override
        public long features(Boolean record, int from, int to, int[] features) {
            return 0;
        }

        @Override
        public void terms(Boolean isDecoy, int from, int to, Weights terms) {
            long start = System.nanoTime();
            while (isDecoy && System.nanoTime() - start < DELAY.toNanos()) {
                LockSupport.parkNanos(DELAY.toNanos());
            }
            if (!isDecoy) {
                times.add(start);
            }
            terms.add(0, 1);
        }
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
