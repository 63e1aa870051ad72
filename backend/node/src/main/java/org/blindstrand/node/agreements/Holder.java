package org.blindstrand.node.agreements;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.Suite;
import org.blindstrand.engine.Terms;
import org.blindstrand.node.comparisons.NameSharing;
import org.blindstrand.node.comparisons.OwnRecords;
import org.blindstrand.node.comparisons.Planner;
import org.blindstrand.node.consent.Admission;
import org.blindstrand.node.consent.PolicyTerms;
import org.blindstrand.node.consent.ProposedTerms;
import org.blindstrand.node.consent.Proposer;
import org.blindstrand.node.lab.ThisLab;
import org.blindstrand.node.link.Fingerprint;
import org.blindstrand.node.messages.Invitation;
import org.blindstrand.node.messages.Limits;
import org.blindstrand.node.messages.Refusal;
import org.blindstrand.node.web.ErrorCode;
import org.blindstrand.node.web.JsonTree;
import org.blindstrand.node.web.Problem;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Offers agreements, and moves their bounds. {@link AgreementRequests} answers the querier. */
@Component
record Holder(
        ThisLab lab,
        ProposedTerms proposedTerms,
        PolicyTerms policyTerms,
        Admission admission,
        Planner planner,
        Agreements agreements,
        OfferedRecords offered,
        AgreementAudit audit,
        TransactionTemplate transaction,
        Clock clock) {
    private static final Duration USUAL_TIME = Duration.ofDays(365);
    private static final Duration LONGEST_TIME = Duration.ofDays(3653);

    /** What the holder grants, and to whom. */
    record Bounds(
            Fingerprint partner, long limitBits, @Nullable Instant expiresAt) {}

    /** The terms as an agreement has them. A query brings many records, and it is these that get their nearest. */
    Terms terms(UUID owner, @Nullable JsonTree asked, UUID dataset) {
        Map<String, Object> fields = new HashMap<>(asked == null ? Map.of() : asked.fields());
        fields.putIfAbsent("maxRecords", Limits.FIRST_MAX_RECORDS);
        if (fields.get("reveal") instanceof Map<?, ?> given && "nearest".equals(given.get("what"))) {
            Map<Object, Object> reveal = new HashMap<>(given);
            reveal.putIfAbsent("among", "proposer");
            fields.put("reveal", reveal);
        }
        Terms terms = proposedTerms.of(owner, new JsonTree(fields), dataset, false);
        if (!suits(terms)) {
            throw new Problem(
                    ErrorCode.INVALID_TERMS, "An agreement takes no `guests`, and its `reveal.among` is `proposer`.");
        }
        return policyTerms.applyTo(terms);
    }

    static boolean suits(Terms terms) {
        return !terms.isGuest(Role.RESPONDER) && !terms.nearestAmong().equals(Optional.of(Role.RESPONDER));
    }

    UUID offer(UUID owner, UUID dataset, Terms terms, Bounds bounds, NameSharing names, @Nullable String label) {
        Instant expiresAt = requireExpiry(
                Objects.requireNonNullElse(bounds.expiresAt(), clock.instant().plus(USUAL_TIME)));
        admission.requireAllowed(terms, bounds.partner());
        OwnRecords own = planner.inspect(owner, dataset, null, terms, null, List.of());
        long bitsPerRecord = admission
                .plan(Role.PROPOSER, terms, Suite.newest(), own.lengths(), Proposer.likelyAnswer(terms, own.lengths()))
                .bitsRevealed();
        List<String> notices = new ArrayList<>(own.notices());
        notices.add(inRecords(bitsPerRecord, bounds.limitBits()));
        Invitation invitation = Invitation.toAgreement(lab, terms.canonical(), expiresAt);
        var agreement = new Agreement(
                invitation.comparisonId(),
                owner,
                Role.PROPOSER,
                terms.canonical(),
                label,
                names,
                bounds.partner().hex(),
                null,
                invitation,
                Agreement.Stops.NONE,
                new Agreement.Budget(bounds.limitBits(), 0, 0),
                expiresAt,
                dataset,
                0,
                notices,
                clock.instant());
        transaction.executeWithoutResult(_ -> {
            agreements.add(agreement);
            offered.add(agreement.id(), 0, own.lengths().size(), own);
            audit.record(
                    agreement,
                    "offered",
                    describe(bounds.limitBits(), expiresAt) + "; dataset " + dataset + "; terms " + terms);
        });
        // Records may have been appended while these were checked.
        offered.catchUp(dataset);
        return agreement.id();
    }

    /** What is null stays as it is. */
    void change(UUID id, @Nullable Long limitBits, @Nullable Instant expiresAt) {
        transaction.executeWithoutResult(_ -> {
            Agreement agreement = agreements.lock(id);
            if (agreement.role() != Role.PROPOSER) {
                throw Problem.invalidRequest("Only the holder can move an agreement's limit or its last day.");
            } else if (agreement.state(clock) == Agreement.State.REVOKED) {
                throw Refusal.AGREEMENT_REVOKED.problem();
            }
            long limit =
                    Objects.requireNonNullElse(limitBits, agreement.budget().limit());
            Instant expiry = expiresAt == null ? agreement.expiresAt() : requireExpiry(expiresAt);
            agreements.setBounds(id, limit, expiry);
            audit.record(agreement, "changed", describe(limit, expiry));
        });
    }

    private Instant requireExpiry(Instant time) {
        Instant now = clock.instant();
        if (!time.isAfter(now) || time.isAfter(now.plus(LONGEST_TIME))) {
            throw Problem.invalidRequest("`expiresAt` must be in the future, and at most ten years ahead.");
        }
        return time.truncatedTo(ChronoUnit.MILLIS);
    }

    private static String inRecords(long bitsPerRecord, long limitBits) {
        if (bitsPerRecord == 0) {
            return "These terms tell the partner no result, so its queries count nothing against the limit.";
        }
        return String.format(
                Locale.ROOT,
                "%s the agreement was offered, one queried record counted %,d bits, so the limit allowed about %,d records. A larger collection allows fewer.",
                bitsPerRecord > limitBits ? "Warning: when" : "When",
                bitsPerRecord,
                limitBits / bitsPerRecord);
    }

    private static String describe(long limitBits, Instant expiresAt) {
        return limitBits + " bits until " + expiresAt;
    }
}
