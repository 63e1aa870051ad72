package org.blindstrand.node.agreements;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.Terms;
import org.blindstrand.formats.Finding;
import org.blindstrand.node.comparisons.OwnRecords;
import org.blindstrand.node.comparisons.Planner;
import org.blindstrand.node.consent.Findings;
import org.blindstrand.node.consent.Screening;
import org.blindstrand.node.grants.Budget;
import org.blindstrand.node.grants.Grant;
import org.blindstrand.node.grants.OwnLimits;
import org.blindstrand.node.lab.ThisLab;
import org.blindstrand.node.link.Fingerprint;
import org.blindstrand.node.messages.Invitation;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Offers agreements. {@link AgreementRequests} answers the querier. */
@Component
record Holder(
        ThisLab lab,
        Screening screening,
        Findings findings,
        Planner planner,
        Agreements agreements,
        CheckedCollections collections,
        OfferedRecords offered,
        RecordChecks checks,
        TransactionTemplate transaction,
        Clock clock) {
    private static final Duration USUAL_TIME = Duration.ofDays(365);

    UUID offer(UUID owner, UUID dataset, Terms terms, Fingerprint partner, OwnSide side) {
        OwnLimits limits = side.limits();
        Instant expiry = side.change().expiryOr(clock.instant().plus(USUAL_TIME), clock.instant());
        screening.requireAllowed(terms, partner.hex());
        OwnRecords own = planner.inspect(owner, dataset, null, terms, Role.PROPOSER);
        long bitsPerRecord = screening.likely(terms, own.lengths()).bitsRevealed();
        var consent = new Findings.Consent(owner, Role.PROPOSER, terms, own, List.of(), true);
        List<Finding> found = new ArrayList<>(side.acknowledged().require(findings.of(consent, null)));
        if (limits.bits() != Budget.NO_LIMIT) {
            found.add(inRecords(bitsPerRecord, limits.bits()));
        }
        UUID collection = collections.open(owner, dataset, terms, Role.PROPOSER, side.acknowledged());
        Grant grant = Grant.issued(
                owner,
                new Grant.Key(partner.hex()),
                terms,
                new Grant.Growing(collection, dataset),
                limits,
                Grant.Uses.MANY,
                Invitation.toAgreement(lab, terms.canonical(), expiry));
        BitSet blind = checks.blind(owner, terms, own);
        transaction.executeWithoutResult(_ -> {
            collections.add(collection, new Verdicts(own, List.of()), blind);
            agreements.add(grant, null, side, found);
            agreements.log(grant, "offered", limits.inWords(expiry) + "; dataset " + dataset + "; terms " + terms);
        });
        // Records may have been appended while these were checked.
        offered.catchUp(dataset);
        return grant.id();
    }

    private static Finding inRecords(long bitsPerRecord, long limitBits) {
        String text = bitsPerRecord == 0
                ? "These terms tell the partner no result, so its queries count nothing against the limit."
                : String.format(
                        Locale.ROOT,
                        "When the agreement was offered, one queried record counted %,d bits, so the limit allowed about %,d records. A larger collection allows fewer.",
                        bitsPerRecord,
                        limitBits / bitsPerRecord);
        return new Finding(
                "limit-in-records",
                bitsPerRecord > limitBits ? Finding.Severity.WARNING : Finding.Severity.NOTE,
                "limitBits",
                text);
    }
}
