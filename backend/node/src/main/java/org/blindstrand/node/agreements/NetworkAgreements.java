package org.blindstrand.node.agreements;

import java.io.IOException;
import java.time.Clock;
import java.time.OffsetDateTime;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.blindstrand.engine.Role;
import org.blindstrand.formats.Finding;
import org.blindstrand.node.comparisons.ComparisonState;
import org.blindstrand.node.comparisons.Comparisons;
import org.blindstrand.node.comparisons.Ending;
import org.blindstrand.node.datasets.Records;
import org.blindstrand.node.disclosures.Ledger;
import org.blindstrand.node.grants.Grant;
import org.blindstrand.node.grants.Grants;
import org.blindstrand.node.lab.Lab;
import org.blindstrand.node.messages.Invitation;
import org.blindstrand.node.queries.AgreementUses;
import org.blindstrand.node.queries.Legends;
import org.blindstrand.node.queries.Links;
import org.blindstrand.node.queries.Queries;
import org.blindstrand.node.queries.Query;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/**
 * What a network does with the agreements between its members. Such an agreement has the same id on both nodes.
 */
@Component
public record NetworkAgreements(
        Agreements agreements,
        Grants grants,
        HolderClient holder,
        MemberRecords records,
        Records stored,
        OfferedRecords offered,
        Querier querier,
        AgreementChanges changes,
        AgreementUses uses,
        Comparisons comparisons,
        Queries queries,
        Links links,
        Legends legends,
        Ledger ledger,
        TransactionTemplate transaction,
        Clock clock) {
    /**
     * How an agreement stands.
     *
     * @param recordsLetIn how many of the partner's this lab's limits have let in
     * @param bytes of the comparisons that have succeeded
     */
    public record Status(
            UUID id,
            String partnerFingerprint,
            boolean isRevoked,
            boolean isPausedForLinks,
            boolean isStoppedByPartner,
            int recordsLetIn,
            long bytes,
            @Nullable OffsetDateTime lastContactAt,
            Agreement.@Nullable Refused lastRefusal,
            List<Finding> findings) {}

    /** The code says why the query failed, or for what it waits. */
    public record Outcome(boolean hasEnded, @Nullable String errorCode) {}

    /**
     * What a holder has answered.
     *
     * @param records how many it has offered, the withdrawn ones too
     * @param store stores the querier's side, in the caller's transaction
     */
    public record Offered(int records, BiConsumer<NetworkSide, Invitation> store) {}

    /** Stores the holder's side, in the caller's transaction. It checks no record, so the querier may be waiting. */
    public void hold(NetworkSide side, Invitation invitation, Lab querier) {
        Grant grant =
                side.grant(Role.PROPOSER, records.collection(side, Role.PROPOSER), invitation, querier.fingerprint());
        add(side, grant, querier);
        agreements.setRecords(grant.id(), offered.placed(grant).places().offered());
    }

    /** Asks the holder how the agreement stands. */
    public Offered read(Invitation asked, Lab member) throws IOException {
        HolderClient.Status status = holder.read(asked);
        return new Offered(status.places().count(), (side, invitation) -> {
            Grant grant = side.grant(Role.RESPONDER, new Grant.Elsewhere(List.of()), invitation, member.fingerprint());
            add(side, grant, member);
            agreements.follow(grant, status.reply());
        });
    }

    /** Lets the partner's first records in, outside the weekly limit. Those that are in already count towards that number. */
    public void letIn(UUID id, int firstRecords) {
        transaction.executeWithoutResult(_ -> {
            Grant grant = grants.lock(id);
            int waiting = firstRecords - ledger.rate(grant).known();
            if (waiting > 0) {
                ledger.exemptOffered(grant, waiting);
            }
        });
    }

    /** Gives the agreement the side's limits, the roster's name and address, and the lab's pause. A pause for many links stays. */
    public void follow(NetworkSide side, Invitation invitation, Lab partner, boolean isPaused) {
        Agreement agreement = agreements.find(invitation.comparisonId()).orElseThrow();
        Grant grant = agreement.grant();
        if (!agreement.partner().equals(partner)) {
            agreements.setPartnerName(grant.id(), partner.name());
        }
        if (!grant.invitation().equals(invitation)) {
            grants.setInvitation(grant.id(), invitation);
        }
        if (!grant.limits().equals(side.limits()) || !grant.expiresAt().equals(side.expiresAt())) {
            grants.setLimits(grant.id(), side.limits(), side.expiresAt());
        }
        if (grant.isRevoked() || isPaused == grant.stops().isPaused()) {
            return;
        } else if (isPaused) {
            changes.pause(grant);
        } else if (!isPausedForLinks(agreement)) {
            changes.resume(grant);
        }
    }

    public void resume(UUID id) {
        changes.resume(grant(id));
    }

    /** Revokes it. Its links go, since no withdrawal could retract them any more. */
    public void end(UUID id) {
        Grant grant = grant(id);
        changes.revoke(grant, grant.role());
        uses.held(id).forEach(legends::drop);
    }

    /** Revoked ones too, newest first. */
    public List<Status> in(UUID network) {
        return agreements.in(network).stream().map(this::status).toList();
    }

    public Optional<Status> find(UUID id) {
        return agreements.find(id).map(this::status);
    }

    /** Those that the latest query left, and those of the records that the dataset has gained since. */
    public long pairsLeft(UUID id, @Nullable UUID dataset) {
        Agreement agreement = agreements.find(id).orElseThrow();
        long added = dataset == null
                ? 0
                : stored.countAddedAfter(dataset, agreement.contact().pairsLeftAt());
        // A holder knows only how many have met its own.
        int theirs = agreement.isHeldHere() ? ledger.rate(agreement.grant()).known() : agreement.records();
        return agreements.pairsLeft(agreement) + added * theirs;
    }

    public int countNewLinks(UUID network) {
        return agreements.in(network).stream()
                .mapToInt(agreement -> links.countNew(agreement.grant()))
                .sum();
    }

    /** Queries all of the dataset's pairs that are left, with a part for each member. {@link Members} finds their agreements. */
    public UUID query(NetworkSide side, List<Lab> members) {
        return query(side, querier.records(side.owner(), side.dataset(), null), null, members);
    }

    /** For a holder that has asked, and is waiting. So it leaves out the records that are still being checked. */
    public UUID queryChecked(NetworkSide side, Lab member) {
        return query(side, records.checked(side), "At a member's request", List.of(member));
    }

    /** Of a query with one part. A comparison that has failed is no error here, since the holder sees that itself. */
    public Outcome outcomeOf(UUID query) {
        Query.Part part = queries.parts(query).getFirst();
        UUID agreement = part.target().agreement();
        List<AgreementUses.Use> begun = agreement == null ? List.of() : uses.ofPart(query, agreement);
        // The holder sees other failures by itself, but cannot tell a cancelled comparison from one that was taken
        // back.
        boolean isCancelledHere = begun.stream()
                .filter(use -> use.state() == ComparisonState.CANCELLED)
                .flatMap(use -> comparisons.ending(use.comparison()).stream())
                .anyMatch(ending -> ending != Ending.CANCELLED_BY_PARTNER);
        return new Outcome(
                !part.isWaiting() && begun.stream().allMatch(use -> use.state().hasEnded()),
                part.errorCode() == null && isCancelledHere ? Ending.CANCELLED_HERE.code() : part.errorCode());
    }

    /** What the holder's part says once the querier's query has ended. */
    public List<Finding> findingsOfHolder(UUID id) {
        return agreements.find(id).orElseThrow().waiting().findings();
    }

    private UUID query(NetworkSide side, BitSet wanted, @Nullable String label, List<Lab> members) {
        return queries.add(
                new Query.Wish(side.owner(), side.network().comparisonId(), side.dataset(), wanted, true, label),
                members.stream().map(Query.Target::member).toList());
    }

    private void add(NetworkSide side, Grant grant, Lab partner) {
        UUID network = side.network().comparisonId();
        agreements.add(grant, network, side.own(), List.of());
        agreements.join(grant.id(), partner.name());
        agreements.log(grant, "opened", "in the network " + network);
    }

    private Status status(Agreement agreement) {
        return new Status(
                agreement.id(),
                agreement.partner().fingerprint(),
                agreement.grant().isRevoked(),
                isPausedForLinks(agreement),
                agreement.isStoppedByPartner(clock.instant()),
                ledger.rate(agreement.grant()).known(),
                uses.totals(agreement.id()).bytes(),
                agreement.contact().at(),
                agreement.contact().refused(),
                Stream.concat(agreement.waiting().findings().stream(), agreement.findings().reversed().stream())
                        .toList());
    }

    private static boolean isPausedForLinks(Agreement agreement) {
        return agreement.grant().stops().isPaused()
                && agreement.findings().stream()
                        .anyMatch(finding -> finding.code().equals(LinkWatch.CODE));
    }

    private Grant grant(UUID id) {
        return agreements.find(id).orElseThrow().grant();
    }
}
