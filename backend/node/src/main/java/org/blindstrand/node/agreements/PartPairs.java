package org.blindstrand.node.agreements;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.blindstrand.node.comparisons.OwnRecords;
import org.blindstrand.node.grants.Block;
import org.blindstrand.node.queries.AgreementUses;
import org.blindstrand.node.queries.PendingPairs;
import org.blindstrand.node.queries.Places;
import org.blindstrand.node.queries.Query;

/** The pairs that one part of a query is to compare. The blocks that it takes are in places, and those that it gives are in ranks. */
record PartPairs(
        Query query, Agreement agreement, HolderClient.Status status, OwnRecords own, Intake.Admitted admitted) {
    BitSet wanted() {
        var wanted = new BitSet();
        own.indexes().forEach(wanted::set);
        return wanted;
    }

    /** The next block that this lab's weekly limit allows. */
    Optional<Block> next(BitSet wanted, List<Block> taken) {
        List<Block> closed = inRanks(Stream.concat(taken.stream(), unpaid()).toList());
        // The nearest are chosen from the whole collection or not at all.
        return isNearest() && admitted.records() < status.places().offered()
                ? Optional.empty()
                : PendingPairs.first(wanted, admitted.records(), closed);
    }

    long pairsLeft(List<Block> taken) {
        return PendingPairs.count(wanted(), status.places().offered(), inRanks(taken));
    }

    /** How many of the holder's records this lab's weekly limit holds back. */
    int partnerWaiting() {
        Places places = status.places();
        var waiting = new BitSet();
        waiting.set(admitted.records(), places.offered());
        BitSet wanted = wanted();
        unpaid().filter(block -> block.records().intersects(wanted))
                .map(places::toRanks)
                .forEach(ranks -> waiting.set(ranks.from(), ranks.to()));
        return waiting.cardinality();
    }

    private Stream<Block> unpaid() {
        return admitted.unpaid().stream()
                .filter(use -> use.dataset().equals(query.dataset()))
                .map(AgreementUses.Use::block)
                .filter(block -> block.places()
                        .anyMatch(place -> !status.places().withdrawn().get(place)));
    }

    /** A record that has had its nearest is not asked again. A holder could otherwise withdraw one after another, and so learn their whole order. */
    private List<Block> inRanks(List<Block> blocks) {
        Places places = status.places();
        return blocks.stream()
                .map(block -> isNearest() ? new Block(0, places.offered(), block.records()) : places.toRanks(block))
                .toList();
    }

    private boolean isNearest() {
        return status.offer().terms().nearestAmong().isPresent();
    }
}
