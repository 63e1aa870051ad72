package org.blindstrand.formats.placing;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiConsumer;

/** Where the pieces of one contig have put its bases. Pieces may overlap, and so give a base the same place again, or a second one. */
final class Places {
    private final Contig contig;
    private final List<UngappedBlock> forward = new ArrayList<>();
    private final List<UngappedBlock> reverse = new ArrayList<>();

    /** By the positions on the forward strand. */
    private final BitSet placed = new BitSet();

    Places(Contig contig) {
        this.contig = contig;
    }

    void add(UngappedBlock block, boolean reversed) {
        (reversed ? reverse : forward).add(block);
        int start = startOnForward(block, reversed);
        placed.set(start, start + block.length());
    }

    /** Whether this base of the forward strand has any place. */
    boolean has(int base) {
        return placed.get(base);
    }

    /** Gives the blocks of the bases that have exactly one place, each with its strand. */
    void forEachSure(BiConsumer<byte[], UngappedBlock> use) {
        List<UngappedBlock> ofForward = withoutRepeats(forward);
        List<UngappedBlock> ofReverse = withoutRepeats(reverse);
        var once = new BitSet();
        var twice = new BitSet();
        ofForward.forEach(block -> count(startOnForward(block, false), block.length(), once, twice));
        ofReverse.forEach(block -> count(startOnForward(block, true), block.length(), once, twice));
        var twiceOnReverse = new BitSet();
        twice.stream().forEach(base -> twiceOnReverse.set(contig.onForward(base, true)));

        give(ofForward, twice, contig.forward(), use);
        give(ofReverse, twiceOnReverse, contig.reverse(), use);
    }

    /** Blocks of one diagonal give a base the same place, so those that overlap are joined. */
    private static List<UngappedBlock> withoutRepeats(List<UngappedBlock> blocks) {
        blocks.sort(Comparator.comparingInt(UngappedBlock::diagonal).thenComparingInt(UngappedBlock::query));
        List<UngappedBlock> joined = new ArrayList<>();
        for (UngappedBlock block : blocks) {
            UngappedBlock last = joined.isEmpty() ? null : joined.getLast();
            if (last == null || last.diagonal() != block.diagonal() || last.queryEnd() < block.query()) {
                joined.add(block);
            } else if (last.queryEnd() < block.queryEnd()) {
                joined.set(joined.size() - 1, last.without(0, last.queryEnd() - block.queryEnd()));
            }
        }
        return joined;
    }

    private static void count(int start, int length, BitSet once, BitSet twice) {
        once.get(start, start + length).stream().forEach(i -> twice.set(start + i));
        once.set(start, start + length);
    }

    private static void give(
            List<UngappedBlock> blocks, BitSet dropped, byte[] strand, BiConsumer<byte[], UngappedBlock> use) {
        for (UngappedBlock block : blocks) {
            block.except(dropped.get(block.query(), block.queryEnd())).forEach(sure -> use.accept(strand, sure));
        }
    }

    private int startOnForward(UngappedBlock block, boolean reversed) {
        return reversed ? contig.length() - block.queryEnd() : block.query();
    }
}
