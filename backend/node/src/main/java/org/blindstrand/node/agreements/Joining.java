package org.blindstrand.node.agreements;

import java.io.IOException;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.blindstrand.engine.Role;
import org.blindstrand.formats.Finding;
import org.blindstrand.node.consent.Admission;
import org.blindstrand.node.consent.CheckedOffer;
import org.blindstrand.node.consent.Expectation;
import org.blindstrand.node.consent.Expectations;
import org.blindstrand.node.consent.Findings;
import org.blindstrand.node.consent.InvitationAnswered;
import org.blindstrand.node.consent.ProposedTerms;
import org.blindstrand.node.consent.Responder;
import org.blindstrand.node.lab.ThisLab;
import org.blindstrand.node.messages.Invitation;
import org.blindstrand.node.messages.Reply;
import org.blindstrand.node.messages.Request;
import org.blindstrand.node.partners.Partners;
import org.blindstrand.node.runs.ProposerClient;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** The querier reads an agreement, and joins it. */
@Component
record Joining(
        ThisLab lab,
        ProposerClient calls,
        HolderCalls holderCalls,
        Admission admission,
        Expectations expectations,
        Responder responder,
        Findings findings,
        Arrivals arrivals,
        Partners partners,
        Agreements agreements,
        AgreementAudit audit,
        ApplicationEventPublisher events,
        TransactionTemplate transaction,
        Clock clock) {
    /** Refuses what this node would never run. It brings the terms' panels, and joins nothing. */
    HolderCalls.Status read(UUID owner, Invitation invitation, Expectation expected) throws IOException {
        expectations.requirePartner(expected, invitation);
        HolderCalls.Status status = holderCalls.read(invitation);
        admission.requireAllowed(status.offer().terms(), null);
        partners.notePreview(owner, status.offer().proposer());
        responder.prepare(owner, status.offer(), expected, ProposedTerms.Use.AGREEMENT);
        return status;
    }

    static Findings.Consent consentTo(CheckedOffer offer, UUID owner) {
        return new Findings.Consent(owner, Role.RESPONDER, offer.terms(), null, offer.lengths(), true);
    }

    UUID join(UUID owner, HolderCalls.Status status, OwnSide side) throws IOException {
        CheckedOffer offer = status.offer();
        Invitation invitation = offer.invitation();
        admission.requireAllowed(offer.terms(), invitation.proposer());
        OwnLimits limits = OwnLimits.usualUntil(
                        Instant.ofEpochMilli(status.reply().expiresAtMillis()))
                .with(side.limits(), clock);
        List<Finding> found = findings.accepted(consentTo(offer, owner), null, side.acknowledged());
        calls.ask(invitation, new Request.Join(lab.name()), Reply.Ok.class);
        var agreement = new Agreement(
                UUID.randomUUID(),
                owner,
                Role.RESPONDER,
                offer.terms().canonical(),
                side.label(),
                side.names(),
                offer.proposer().fingerprint(),
                offer.proposer().name(),
                invitation,
                Agreement.Stops.NONE,
                new Agreement.Budget(0, 0, 0),
                limits,
                null,
                Waiting.NONE,
                null,
                0,
                found,
                side.codes(),
                clock.instant());
        transaction.executeWithoutResult(_ -> {
            agreements.add(agreement);
            agreements.follow(agreement.id(), status.reply());
            arrivals.addShownAtConsent(agreement.id(), offer.lengths().size());
            partners.remember(offer.proposer());
            audit.record(agreement, "joined", limits.inWords() + "; terms " + offer.terms());
            events.publishEvent(new InvitationAnswered(invitation));
        });
        return agreement.id();
    }
}
