package org.blindstrand.node.agreements;

import java.io.IOException;
import java.time.Clock;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.UUID;
import org.blindstrand.engine.Terms;
import org.blindstrand.node.consent.Expectation;
import org.blindstrand.node.grants.Grant;
import org.blindstrand.node.grants.OwnLimits;
import org.blindstrand.node.lab.Lab;
import org.blindstrand.node.link.Fingerprint;
import org.blindstrand.node.messages.Invitation;
import org.blindstrand.node.messages.Refusal;
import org.blindstrand.node.queries.AgreementUses;
import org.blindstrand.node.queries.Legends;
import org.blindstrand.node.queries.Queries;
import org.blindstrand.node.queries.Query;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** What a network does with the agreements between its members. Each method throws a {@code Problem} where a route would. */
@Component
public record NetworkAgreements(
        Agreements agreements,
        Holder holder,
        Joining joining,
        Querier querier,
        AgreementChanges changes,
        AgreementUses uses,
        Queries queries,
        Legends legends,
        Clock clock) {
    /**
     * How an agreement stands.
     *
     * @param state as the API gives it
     * @param bytes of the comparisons that have succeeded
     */
    public record Status(
            UUID id,
            String partnerFingerprint,
            boolean isHeldHere,
            String state,
            boolean isStoppedByPartner,
            @Nullable OffsetDateTime lastContactAt,
            long pairsLeft,
            long bytes,
            Agreement.@Nullable Refused lastRefusal) {}

    /** Opens the holder's side. It checks the records, so no partner may be waiting for it. */
    public UUID offer(UUID owner, UUID network, UUID dataset, Terms terms, Fingerprint partner, OwnSide side) {
        return holder.offer(owner, network, dataset, terms, partner, side);
    }

    public Invitation invitation(UUID id) {
        return grant(id).invitation();
    }

    /** Calls the holder, and joins if it offers exactly these terms. */
    public UUID join(UUID owner, UUID network, Invitation invitation, Terms terms, OwnSide side) throws IOException {
        if (!invitation.offerHash().equals(Invitation.hashOfAgreement(terms.canonical()))) {
            throw Refusal.TERMS_CHANGED.problem();
        }
        return joining.join(owner, network, joining.read(owner, invitation, Expectation.of(null)), side);
    }

    public void pause(UUID id) {
        changes.pause(grant(id));
    }

    public void resume(UUID id) {
        changes.resume(grant(id));
    }

    public void revoke(UUID id) {
        Grant grant = grant(id);
        changes.revoke(grant, grant.role());
    }

    /** For an agreement that has been revoked. Its links go, and with them the partner's names. */
    public void dropLinks(UUID id) {
        uses.held(id).forEach(legends::drop);
    }

    public void setLimits(UUID id, OwnLimits.Change change) {
        changes.setLimits(id, change);
    }

    /** Revoked ones too, newest first. */
    public List<Status> in(UUID network) {
        return agreements.in(network).stream().map(this::status).toList();
    }

    public Status status(UUID id) {
        return status(agreements.find(id).orElseThrow());
    }

    /** Queries all of the dataset's pairs that are left, with a part for each member. {@link Members} finds their agreements. */
    public UUID query(UUID owner, UUID network, UUID dataset, List<Lab> members) {
        return queries.add(
                new Query.Wish(owner, network, dataset, querier.records(owner, dataset, null), true, null),
                members.stream().map(Query.Target::member).toList());
    }

    private Status status(Agreement agreement) {
        return new Status(
                agreement.id(),
                agreement.partner().fingerprint(),
                agreement.isHeldHere(),
                agreement.state(clock.instant()).code(),
                agreement.isStoppedByPartner(clock.instant()),
                agreement.contact().at(),
                agreements.pairsLeft(agreement),
                uses.totals(agreement.id()).bytes(),
                agreement.contact().refused());
    }

    private Grant grant(UUID id) {
        return agreements.find(id).orElseThrow().grant();
    }
}
