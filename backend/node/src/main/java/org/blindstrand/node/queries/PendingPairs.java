package org.blindstrand.node.queries;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.blindstrand.node.grants.Block;

/** Finds the pairs that are left to compare. They make few blocks: on a usual night, two. */
public final class PendingPairs {
    private PendingPairs() {}

    /** The first block of the wanted records against the offered ones that none of the finished blocks covers. */
    public static Optional<Block> first(BitSet wanted, int offered, List<Block> finished) {
        int[] edges = edges(offered, finished);
        Block found = null;
        for (int i = 1; i < edges.length; i++) {
            BitSet pending = uncovered(wanted, edges[i - 1], finished);
            if (found != null && !pending.equals(found.records())) {
                break;
            } else if (!pending.isEmpty()) {
                found = new Block(found == null ? edges[i - 1] : found.from(), edges[i], pending);
            }
        }
        return Optional.ofNullable(found);
    }

    /** How many pairs none of the finished blocks covers. */
    public static long count(BitSet wanted, int offered, List<Block> finished) {
        int[] edges = edges(offered, finished);
        return IntStream.range(1, edges.length)
                .mapToLong(i -> (long) (edges[i] - edges[i - 1])
                        * uncovered(wanted, edges[i - 1], finished).cardinality())
                .sum();
    }

    /** The block with only its first records. */
    public static Block cut(Block block, BlockSize size) {
        var records = new BitSet();
        block.records().stream().limit(size.queried()).forEach(records::set);
        return new Block(block.from(), block.from() + Math.min(size.offered(), block.to() - block.from()), records);
    }

    private static int[] edges(int offered, List<Block> finished) {
        return IntStream.concat(
                        IntStream.of(0, offered),
                        finished.stream().flatMapToInt(block -> IntStream.of(block.from(), block.to())))
                .filter(edge -> edge <= offered)
                .distinct()
                .sorted()
                .toArray();
    }

    private static BitSet uncovered(BitSet wanted, int offeredRecord, List<Block> finished) {
        var pending = (BitSet) wanted.clone();
        finished.stream()
                .filter(block -> block.from() <= offeredRecord && offeredRecord < block.to())
                .forEach(block -> pending.andNot(block.records()));
        return pending;
    }
}
