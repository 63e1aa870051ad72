package org.blindstrand.node.agreements;

import java.util.BitSet;
import java.util.List;
import org.blindstrand.engine.Role;
import org.blindstrand.node.comparisons.OwnRecords;
import org.blindstrand.node.datasets.Records;
import org.blindstrand.node.grants.Grant;
import org.blindstrand.node.web.Problem;
import org.springframework.stereotype.Component;

/**
 * The records with which a lab takes part in a network. It holds some of its agreements and queries under the others, so they are
 * checked for both roles, once for all members. No member may be waiting for a check, whose time depends on the genomes.
 */
@Component
public record MemberRecords(
        CheckedCollections collections, RecordChecks checks, OfferedRecords offered, Records records) {
    /** The records that were checked when the lab consented. */
    public void add(NetworkSide side, OwnRecords checked) {
        add(side, collection(side, Role.PROPOSER), new Verdicts(checked, List.of()));
    }

    public void check(NetworkSide side) {
        check(side, records.live(side.dataset()));
    }

    /** Does nothing if those records have their verdicts. Throws a {@link Problem} only if the node is too busy. */
    public void check(NetworkSide side, BitSet asked) {
        BitSet wanted = records.live(side.dataset());
        wanted.and(asked);
        for (Role role : List.of(Role.PROPOSER, Role.RESPONDER)) {
            Grant.Growing collection = collection(side, role);
            List<Integer> unchecked = collections.unchecked(collection.collection(), wanted);
            if (unchecked.isEmpty()) {
                continue;
            }
            // The checks read only what all of the side's grants have in common.
            Grant any = side.grant(
                    role, collection, side.network(), side.network().proposer().hex());
            if (role == Role.PROPOSER && collections.placed(collection).places().count() > 0) {
                offered.catchUp(side.dataset());
                // A member may hold none of its agreements.
                offered.catchUp(collection, any, List.of());
            } else {
                Verdicts verdicts = checks.each(any, side.dataset(), unchecked);
                if (!verdicts.noneFits()) {
                    add(side, collection, verdicts);
                }
            }
        }
    }

    private void add(NetworkSide side, Grant.Growing collection, Verdicts verdicts) {
        collections.add(collection.collection(), verdicts, checks.blind(side.owner(), side.terms(), verdicts.fit()));
    }

    /** As many as a query would bring. Counting those that are left out would show the holder that there are such. */
    public int countForQuery(NetworkSide side) {
        return collections.placed(collection(side, Role.RESPONDER)).places().offered();
    }

    /** Those that a query can take without checking any. */
    BitSet checked(NetworkSide side) {
        BitSet live = records.live(side.dataset());
        collections
                .unchecked(collection(side, Role.RESPONDER).collection(), live)
                .forEach(live::clear);
        return live;
    }

    Grant.Growing collection(NetworkSide side, Role role) {
        return new Grant.Growing(
                collections.open(
                        side.owner(),
                        side.dataset(),
                        side.terms(),
                        role,
                        side.limits().acknowledged()),
                side.dataset());
    }
}
