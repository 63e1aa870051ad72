package org.blindstrand.node.agreements;

import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.Terms;
import org.blindstrand.formats.Finding;
import org.blindstrand.node.comparisons.OwnRecords;
import org.blindstrand.node.comparisons.Planner;
import org.blindstrand.node.consent.Admission;
import org.blindstrand.node.consent.Findings;
import org.blindstrand.node.consent.Proposer;
import org.blindstrand.node.lab.ThisLab;
import org.blindstrand.node.link.Fingerprint;
import org.blindstrand.node.messages.Invitation;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Offers agreements. {@link AgreementRequests} answers the querier. */
@Component
record Holder(
        ThisLab lab,
        Admission admission,
        Findings findings,
        Planner planner,
        Agreements agreements,
        OfferedRecords offered,
        AgreementAudit audit,
        TransactionTemplate transaction,
        Clock clock) {
    private static final Duration USUAL_TIME = Duration.ofDays(365);

    /** The collection, the one key that may query it, and the most bits that its queries may reveal. */
    record Offering(UUID dataset, Terms terms, Fingerprint partner, long limitBits) {}

    UUID offer(UUID owner, Offering offering, OwnSide side) {
        Terms terms = offering.terms();
        OwnLimits limits =
                OwnLimits.usualUntil(clock.instant().plus(USUAL_TIME)).with(side.limits(), clock);
        admission.requireAllowed(terms, offering.partner());
        OwnRecords own = planner.inspect(owner, offering.dataset(), null, terms, Role.PROPOSER);
        long bitsPerRecord = planner.estimate(terms, own.lengths(), Proposer.likelyAnswer(terms, own.lengths()), null)
                .bitsRevealed();
        List<Finding> found = new ArrayList<>(findings.accepted(
                new Findings.Consent(owner, Role.PROPOSER, terms, own, List.of(), true), null, side.acknowledged()));
        if (offering.limitBits() != Agreement.Budget.NO_LIMIT) {
            found.add(inRecords(bitsPerRecord, offering.limitBits()));
        }
        Invitation invitation = Invitation.toAgreement(lab, terms.canonical(), limits.expiresAt());
        var agreement = new Agreement(
                invitation.comparisonId(),
                owner,
                Role.PROPOSER,
                terms.canonical(),
                side.label(),
                side.names(),
                offering.partner().hex(),
                null,
                invitation,
                Agreement.Stops.NONE,
                new Agreement.Budget(offering.limitBits(), 0, 0),
                limits,
                null,
                Waiting.NONE,
                offering.dataset(),
                0,
                found,
                side.codes(),
                clock.instant());
        transaction.executeWithoutResult(_ -> {
            agreements.add(agreement);
            offered.add(agreement.id(), 0, own.lengths().size(), own);
            audit.record(
                    agreement,
                    "offered",
                    AgreementAudit.describe(limits, offering.limitBits()) + "; dataset " + offering.dataset()
                            + "; terms " + terms);
        });
        // Records may have been appended while these were checked.
        offered.catchUp(offering.dataset());
        return agreement.id();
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
