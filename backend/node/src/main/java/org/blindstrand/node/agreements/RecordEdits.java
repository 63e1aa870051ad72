package org.blindstrand.node.agreements;

import java.util.BitSet;
import java.util.Locale;
import java.util.TreeSet;
import java.util.UUID;
import org.blindstrand.formats.Finding;
import org.blindstrand.node.comparisons.ComparisonDeleted;
import org.blindstrand.node.comparisons.Comparisons;
import org.blindstrand.node.datasets.Datasets;
import org.blindstrand.node.grants.Grants;
import org.blindstrand.node.queries.AgreementUses;
import org.blindstrand.node.queries.DatasetEdits;
import org.blindstrand.node.queries.Queries;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

/** Follows withdrawals, new names and deletions, in the transactions that make them. Partners hear of them at the next contact. */
@Component
record RecordEdits(
        DatasetEdits edits,
        Grants grants,
        Agreements agreements,
        AgreementChanges changes,
        AgreementUses uses,
        CheckedCollections collections,
        OfferedRecords offered,
        Comparisons comparisons,
        Queries queries) {
    @EventListener
    void follow(Datasets.Withdrawn withdrawn) {
        follow(withdrawn.dataset(), withdrawn.numbers());
    }

    @EventListener
    void follow(Datasets.Renamed renamed) {
        var numbers = new BitSet();
        numbers.set(renamed.number());
        follow(renamed.dataset(), numbers);
    }

    /** A query has its failure from its comparison, and would seem to have succeeded without it. */
    @EventListener
    void keepFailure(ComparisonDeleted deleted) {
        uses.find(deleted.id())
                .ifPresent(use -> comparisons.ending(use.comparison()).ifPresent(ending -> {
                    if (use.query() != null) {
                        queries.keepFailure(use.query(), use.agreement(), ending.code(), ending.detail());
                    }
                }));
    }

    @EventListener
    void follow(ComparisonDeleted deleted) {
        uses.find(deleted.id()).filter(use -> uses.counts(use.comparison())).ifPresent(use -> {
            agreements.addFinding(
                    use.agreement(),
                    Finding.note(
                            "comparison-deleted",
                            null,
                            String.format(
                                    Locale.ROOT,
                                    "Your lab has deleted comparison %s. Its links are gone, here and at the partner, until a query compares its %,d pairs again, which is charged again.",
                                    use.comparison(),
                                    use.block().pairs())));
            grants.find(use.agreement()).ifPresent(changes::tellHolder);
        });
    }

    private void follow(UUID dataset, BitSet numbers) {
        edits.note(dataset);
        collections.eraseNames(dataset, numbers);
        queries.eraseNames(dataset, numbers);
        var concerned = new TreeSet<>(uses.agreementsOn(dataset));
        grants.everOffering(dataset).forEach(grant -> concerned.add(grant.id()));
        for (UUID id : concerned) {
            agreements.eraseNames(id, numbers);
            grants.find(id).ifPresent(changes::tellHolder);
        }
        offered.recount(dataset);
    }
}
