package org.blindstrand.formats.placing;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;

/** The alignment of a part of a contig, which grows at both ends. A step of 1 is towards higher sites, and -1 towards lower ones. */
final class Piece {
    private final Deque<UngappedBlock> blocks = new ArrayDeque<>();
    private final IntStream.Builder unsure = IntStream.builder();

    Piece(UngappedBlock core) {
        blocks.add(core);
    }

    List<UngappedBlock> blocks() {
        return List.copyOf(blocks);
    }

    /** The sites that an alignment of nearly the same score fills otherwise. They can be taken once, when the piece is whole. */
    IntStream unsure() {
        return unsure.build();
    }

    /** The first base beyond an end. */
    int nextQuery(int step) {
        return step > 0 ? blocks.getLast().queryEnd() : blocks.getFirst().query() - 1;
    }

    int nextSite(int step) {
        return step > 0 ? blocks.getLast().siteEnd() : blocks.getFirst().site() - 1;
    }

    /** Adds so many bases at an end, without a gap. */
    void grow(int length, int step) {
        int back = step > 0 ? 0 : length - 1;
        add(new UngappedBlock(nextQuery(step) - back, nextSite(step) - back, length), step);
    }

    /** Takes up to so many bases off the block at an end, and tells how many. */
    int shrink(int most, int step) {
        UngappedBlock end = outward(step).removeLast();
        int length = Math.min(most, end.length() - 1);
        outward(step).addLast(step > 0 ? end.without(0, length) : end.without(length, 0));
        return length;
    }

    /** Adds the first columns of a path that begins at an end. */
    void grow(BandedAlignment.Path path, int columns, int step) {
        int query = nextQuery(step);
        int firstSite = nextSite(step);
        for (int column = 0; column < columns; column++) {
            int site = firstSite + step * column;
            if (path.rows()[column] >= 0) {
                add(new UngappedBlock(query + step * path.rows()[column], site, 1), step);
                if (!path.sure()[column]) {
                    unsure.add(site);
                }
            }
        }
    }

    void add(UngappedBlock block, int step) {
        Deque<UngappedBlock> outward = outward(step);
        UngappedBlock end = outward.getLast();
        if (end.diagonal() == block.diagonal() && nextSite(step) == (step > 0 ? block.site() : block.siteEnd() - 1)) {
            outward.removeLast();
            outward.addLast(step > 0 ? end.without(0, -block.length()) : end.without(-block.length(), 0));
        } else {
            outward.addLast(block);
        }
    }

    private Deque<UngappedBlock> outward(int step) {
        return step > 0 ? blocks : blocks.reversed();
    }
}
