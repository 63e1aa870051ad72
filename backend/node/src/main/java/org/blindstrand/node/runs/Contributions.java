package org.blindstrand.node.runs;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import org.blindstrand.engine.Contribution;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.Sequence;
import org.blindstrand.engine.Terms;
import org.blindstrand.engine.Unit;
import org.blindstrand.node.comparisons.AcceptedComparison;
import org.blindstrand.node.datasets.Datasets;
import org.blindstrand.node.guests.GuestParts;
import org.blindstrand.node.link.Identity;
import org.blindstrand.node.receipts.CovertSignatures;
import org.blindstrand.node.web.Problem;
import org.springframework.stereotype.Component;

/** Fetches what this node puts into a unit. */
@Component
record Contributions(Datasets datasets, GuestParts guests, Identity identity, WithdrawnRecords withdrawn) {

    /** Empty if the comparison has just ended, and its shares are gone. */
    Optional<Contribution> to(Run run, Unit unit) {
        try {
            return fetch(run, unit);
        } catch (Problem e) {
            // The comparison may have been stored just as one of its records was withdrawn, or the node may have
            // stopped in between.
            UUID dataset = run.comparison().datasetId();
            if (dataset != null && withdrawn.hasCancelled(run.id(), dataset)) {
                return Optional.empty();
            }
            throw e;
        }
    }

    private Optional<Contribution> fetch(Run run, Unit unit) {
        AcceptedComparison comparison = run.comparison();
        Terms terms = run.pairing().terms();
        List<Sequence> records = terms.isGuest(run.role())
                ? List.of()
                : datasets.encode(
                        comparison.owner(),
                        Objects.requireNonNull(comparison.datasetId()),
                        comparison.selection(),
                        terms,
                        run.role() == Role.PROPOSER
                                ? comparison.facts().proposerLengths()
                                : comparison.facts().responderLengths(),
                        unit.from(run.role()),
                        unit.to(run.role()));
        Optional<Contribution> own =
                Optional.of(Contribution.of(records).with(new CovertSignatures(comparison.facts(), identity)));
        for (Role guest : Role.values()) {
            if (terms.isGuest(guest)) {
                own = own.flatMap(some -> guests.share(run.id(), guest).map(share -> some.withShare(guest, share)));
            }
        }
        return own;
    }
}
