package org.blindstrand.node.agreements;

import java.io.IOException;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.blindstrand.engine.Role;
import org.blindstrand.formats.Finding;
import org.blindstrand.node.consent.CheckedOffer;
import org.blindstrand.node.consent.Expectation;
import org.blindstrand.node.consent.Findings;
import org.blindstrand.node.consent.Offers;
import org.blindstrand.node.consent.ProposedTerms;
import org.blindstrand.node.consent.Screening;
import org.blindstrand.node.disclosures.Ledger;
import org.blindstrand.node.grants.Grant;
import org.blindstrand.node.lab.ThisLab;
import org.blindstrand.node.messages.Invitation;
import org.blindstrand.node.messages.Request;
import org.blindstrand.node.partners.Partners;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** The querier reads an agreement, and joins it. */
@Component
record Joining(
        ThisLab lab,
        HolderClient holder,
        Screening screening,
        Offers offers,
        Findings findings,
        Ledger ledger,
        Partners partners,
        Agreements agreements,
        TransactionTemplate transaction,
        Clock clock) {

    /** Refuses what this node would never run. It brings the terms' panels, and joins nothing. */
    HolderClient.Status read(UUID owner, Invitation invitation, Expectation expected) throws IOException {
        expected.requirePartner(invitation);
        HolderClient.Status status = holder.read(invitation);
        screening.requireAllowed(status.offer().terms());
        partners.notePreview(owner, status.offer().proposer());
        offers.prepare(owner, status.offer(), expected, ProposedTerms.Use.AGREEMENT);
        return status;
    }

    List<Finding> findingsOn(CheckedOffer offer, UUID owner) {
        return findings.of(
                new Findings.Consent(owner, Role.RESPONDER, offer.terms(), null, offer.lengths(), true), null);
    }

    UUID join(UUID owner, HolderClient.Status status, OwnSide side) throws IOException {
        CheckedOffer offer = status.offer();
        screening.requireAllowed(offer.terms(), offer.proposer().fingerprint());
        Instant expiry =
                side.change().expiryOr(Instant.ofEpochMilli(status.reply().expiresAtMillis()), clock.instant());
        List<Finding> found = side.acknowledged().require(findingsOn(offer, owner));
        holder.tell(offer.invitation(), new Request.Join(lab.name()));
        Grant grant = offer.grantFor(owner, side.limits(), Grant.Uses.MANY, expiry);
        transaction.executeWithoutResult(_ -> {
            agreements.add(grant, null, side, found);
            agreements.join(grant.id(), offer.proposer().name());
            agreements.follow(grant, status.reply());
            ledger.exemptOffered(grant, status.places().count());
            partners.remember(offer.proposer());
            agreements.log(grant, "joined", grant.limits().inWords(expiry) + "; terms " + offer.terms());
        });
        return grant.id();
    }
}
