package org.blindstrand.node.ownlinks;

import java.util.BitSet;
import java.util.function.BooleanSupplier;
import java.util.function.ObjIntConsumer;
import org.blindstrand.engine.LinkFinder;
import org.blindstrand.engine.Sequence;
import org.blindstrand.engine.Terms;

/**
 * Compares a forest's pending records with all the others, in bounded memory. A pass holds as many pending records as fit, and lets
 * the others go by.
 *
 * @param heapBytes about how much a finder may hold
 */
record CatchUp(Forest forest, Source source, Terms terms, long heapBytes) {
    /** As {@link org.blindstrand.node.datasets.ClearRecords.Snapshot#read}. */
    interface Source {
        BitSet read(BitSet numbers, BooleanSupplier wantsMore, ObjIntConsumer<Sequence> reader);
    }

    /**
     * Compares the live records that the forest lacks.
     *
     * @param earlier it may hold any of the records already
     * @return what to give the next run. It is empty if the records do not all fit, as they must then be read again anyway.
     */
    LinkFinder run(BitSet live, LinkFinder earlier) {
        LinkFinder finder = earlier;
        while (!forest.pending(live).isEmpty()) {
            pass(live, finder);
            if (!hasRoom(finder)) {
                finder = new LinkFinder(terms);
            }
        }
        return finder;
    }

    private void pass(BitSet live, LinkFinder finder) {
        finder.release(without(finder.held(), live));
        BitSet batch = forest.pending(live);
        BitSet read = source.read(
                without(batch, finder.held()), () -> hasRoom(finder), (record, number) -> finder.hold(number, record));
        BitSet held = finder.held();
        forest.leftOut.or(without(read, held));
        batch.and(held);

        BitSet met = both(forest.compared, held);
        batch.stream().forEach(number -> {
            finder.compare(number, met, forest::add);
            met.set(number);
        });
        if (!batch.isEmpty()) {
            source.read(without(forest.compared, held), () -> true, (record, number) -> {
                if (hasRoom(finder)) {
                    finder.hold(number, record);
                    finder.compare(number, batch, forest::add);
                } else {
                    finder.compare(number, record, batch, forest::add);
                }
            });
        }
        forest.compared.or(batch);
    }

    private boolean hasRoom(LinkFinder finder) {
        return finder.heapBytes() < heapBytes;
    }

    private static BitSet without(BitSet all, BitSet some) {
        var rest = (BitSet) all.clone();
        rest.andNot(some);
        return rest;
    }

    private static BitSet both(BitSet one, BitSet other) {
        var both = (BitSet) one.clone();
        both.and(other);
        return both;
    }
}
