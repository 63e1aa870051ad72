package org.blindstrand.node.queries;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.blindstrand.node.grants.Block;
import org.junit.jupiter.api.Test;

class PendingPairsTest {
    @Test
    void aUsualNightIsTwoBlocks() {
        List<Block> finished =
                new ArrayList<>(List.of(new Block(0, 100, range(0, 10)), new Block(100, 120, range(0, 10))));

        assertThat(drain(range(0, 12), 125, finished, 1000))
                .containsExactly(new Block(0, 120, range(10, 12)), new Block(120, 125, range(0, 12)));
    }

    @Test
    void everyWantedPairIsComparedExactlyOnce() {
        var random = new Random(1);
        for (int round = 0; round < 200; round++) {
            List<Block> finished = new ArrayList<>();
            int offered = 1;
            for (int night = 0; night < 6; night++) {
                offered += random.nextInt(4);
                BitSet wanted = BitSet.valueOf(new long[] {random.nextLong(1 << 12)});
                if (!finished.isEmpty() && random.nextBoolean()) {
                    finished.remove(random.nextInt(finished.size())); // It has failed.
                }
                assertThat(drain(wanted, offered, finished, 1 + random.nextInt(5)))
                        .allSatisfy(block -> assertThat(block.records().stream())
                                .isNotEmpty()
                                .allMatch(wanted::get));

                int[][] times = new int[12][offered];
                finished.forEach(block -> block.records().stream()
                        .forEach(own ->
                                IntStream.range(block.from(), block.to()).forEach(theirs -> times[own][theirs]++)));
                wanted.stream().forEach(own -> assertThat(times[own]).containsOnly(1));
            }
        }
    }

    private static List<Block> drain(BitSet wanted, int offered, List<Block> finished, int mostRecords) {
        int before = finished.size();
        Stream.generate(() -> PendingPairs.first(wanted, offered, finished))
                .takeWhile(Optional::isPresent)
                .forEachOrdered(next ->
                        finished.add(PendingPairs.cut(next.get(), new BlockSize(2 * mostRecords, mostRecords))));
        return finished.subList(before, finished.size());
    }

    private static BitSet range(int from, int to) {
        var bits = new BitSet();
        bits.set(from, to);
        return bits;
    }
}
