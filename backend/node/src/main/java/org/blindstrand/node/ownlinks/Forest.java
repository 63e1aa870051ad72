package org.blindstrand.node.ownlinks;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import java.util.stream.Collectors;
import org.blindstrand.engine.LinkFinder.Link;
import org.blindstrand.node.graphs.SpanningForest;
import org.blindstrand.node.graphs.UnionFind;

/**
 * What is kept of the links among a dataset's records: their minimum spanning forest, so fewer links than records.
 *
 * <p>Each link between two {@link #compared} records is in the forest, or its ends are joined there by closer links. Ties are always
 * broken alike, so the same records give the same forest, however they came and went.
 */
final class Forest {
    /** New links wait until there are so many more than records, so that sorting costs little for each. */
    private static final int SPARE_LINKS = 20_000;

    private static final int BYTES_OF_A_LINK = 3 * Integer.BYTES + Double.BYTES;

    /**
     * Of equally close links, the xor prefers those that make equal records a shallow tree with few links at each. In a star or a chain,
     * one withdrawal would cut off most of them.
     */
    private static final Comparator<Link> TIES =
            Comparator.comparingLong(link -> (long) link.second() << Integer.SIZE | (link.first() ^ link.second()));

    /** The records that have been compared with each other. */
    final BitSet compared = new BitSet();

    /** Those that do not fit the terms. */
    final BitSet leftOut = new BitSet();

    private final boolean isDistance;
    private List<Link> links = new ArrayList<>();
    private int count;
    private UUID stamp;

    /** @param stamp of the dataset's first {@code count} records */
    Forest(boolean isDistance, int count, UUID stamp) {
        this.isDistance = isDistance;
        this.count = count;
        this.stamp = stamp;
    }

    int count() {
        return count;
    }

    UUID stamp() {
        return stamp;
    }

    void grow(int newCount, UUID newStamp) {
        count = newCount;
        stamp = newStamp;
    }

    /** Those of the records that have yet to be compared with the others. */
    BitSet pending(BitSet records) {
        var pending = (BitSet) records.clone();
        pending.andNot(compared);
        pending.andNot(leftOut);
        return pending;
    }

    /** Whether it has the links of just these records. */
    boolean isOf(BitSet records) {
        var done = (BitSet) compared.clone();
        done.or(leftOut);
        return done.equals(records);
    }

    /** A link may come more than once. */
    void add(Link link) {
        links.add(link);
        if (links.size() > 2L * count + SPARE_LINKS) {
            prune();
        }
    }

    /** The closest comes first. */
    List<Link> links() {
        prune();
        return List.copyOf(links);
    }

    /**
     * Erases records. A tree that loses one falls into pieces, which links that were not kept may join again. Each such link has an end
     * outside the largest piece, so only the records of the other pieces become pending.
     */
    void remove(BitSet gone) {
        prune();
        var trees = new UnionFind(count);
        links.forEach(link -> trees.join(link.first(), link.second()));
        links.removeIf(link -> gone.get(link.first()) || gone.get(link.second()));
        var pieces = new UnionFind(count);
        links.forEach(link -> pieces.join(link.first(), link.second()));
        compared.andNot(gone);
        leftOut.andNot(gone);

        int[] largestOfTree = new int[count];
        Arrays.fill(largestOfTree, -1);
        int[] records = compared.stream().toArray();
        for (int record : records) {
            int tree = trees.root(record);
            if (largestOfTree[tree] < 0 || pieces.size(record) > pieces.size(largestOfTree[tree])) {
                largestOfTree[tree] = pieces.root(record);
            }
        }
        for (int record : records) {
            compared.set(record, pieces.root(record) == largestOfTree[trees.root(record)]);
        }
    }

    private void prune() {
        links.sort(TIES);
        int[] kept = SpanningForest.of(
                count,
                links.stream().mapToInt(Link::first).toArray(),
                links.stream().mapToInt(Link::second).toArray(),
                links.stream().mapToDouble(Link::value).toArray(),
                isDistance);
        links = Arrays.stream(kept).mapToObj(links::get).collect(Collectors.toCollection(ArrayList::new));
    }

    /** Its size follows the number of records alone. */
    byte[] pack() {
        prune();
        int bytesOfASet = Math.ceilDiv(count, Byte.SIZE);
        ByteBuffer packed = ByteBuffer.allocate(
                        1 + 2 * Integer.BYTES + 2 * Long.BYTES + 2 * bytesOfASet + count * BYTES_OF_A_LINK)
                .put((byte) (isDistance ? 1 : 0))
                .putInt(count)
                .putLong(stamp.getMostSignificantBits())
                .putLong(stamp.getLeastSignificantBits())
                .put(Arrays.copyOf(compared.toByteArray(), bytesOfASet))
                .put(Arrays.copyOf(leftOut.toByteArray(), bytesOfASet))
                .putInt(links.size());
        links.forEach(link -> packed.putInt(link.first())
                .putInt(link.second())
                .putDouble(link.value())
                .putInt(link.sites()));
        return packed.array();
    }

    static Forest unpack(byte[] bytes) {
        var packed = ByteBuffer.wrap(bytes);
        var forest = new Forest(packed.get() == 1, packed.getInt(), new UUID(packed.getLong(), packed.getLong()));
        for (BitSet set : List.of(forest.compared, forest.leftOut)) {
            byte[] bits = new byte[Math.ceilDiv(forest.count, Byte.SIZE)];
            packed.get(bits);
            set.or(BitSet.valueOf(bits));
        }
        for (int left = packed.getInt(); left > 0; left--) {
            forest.links.add(new Link(packed.getInt(), packed.getInt(), packed.getDouble(), packed.getInt()));
        }
        return forest;
    }
}
