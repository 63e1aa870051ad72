package org.blindstrand.node.queries;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.blindstrand.node.grants.Block;

/** Finds the pairs that are left to compare. Both collections only grow, so they make few blocks: on a usual night, two. */
public final class PendingPairs {
    private PendingPairs() {}

    /** The first block of the wanted records against the offered ones that none of the finished blocks covers. */
    public static Optional<Block> first(BitSet wanted, int offered, List<Block> finished) {
        int[] edges = IntStream.concat(
                        IntStream.of(0, offered),
                        finished.stream().flatMapToInt(block -> IntStream.of(block.from(), block.to())))
                .filter(edge -> edge <= offered)
                .distinct()
                .sorted()
                .toArray();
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

    /** The nearest are chosen from the whole collection, so a record that has had its turn is not asked again. */
    public static Optional<Block> firstForNearest(BitSet wanted, int offered, List<Block> finished) {
        return Optional.of(new Block(0, offered, uncovered(wanted, 0, finished)))
                .filter(block -> !block.records().isEmpty());
    }

    /** The block with only its first records. */
    public static Block cut(Block block, BlockSize size) {
        var records = new BitSet();
        block.records().stream().limit(size.queried()).forEach(records::set);
        return new Block(block.from(), block.from() + Math.min(size.offered(), block.to() - block.from()), records);
    }

    private static BitSet uncovered(BitSet wanted, int offeredRecord, List<Block> finished) {
        var pending = (BitSet) wanted.clone();
        finished.stream()
                .filter(block -> block.from() <= offeredRecord && offeredRecord < block.to())
                .forEach(block -> pending.andNot(block.records()));
        return pending;
    }
}
