package org.blindstrand.node.consent;

import java.io.IOException;
import java.time.Clock;
import java.util.Optional;
import java.util.UUID;
import org.blindstrand.engine.Role;
import org.blindstrand.node.comparisons.Comparisons;
import org.blindstrand.node.comparisons.GrantUses;
import org.blindstrand.node.comparisons.NameSharing;
import org.blindstrand.node.comparisons.NewComparison;
import org.blindstrand.node.comparisons.OwnRecords;
import org.blindstrand.node.comparisons.Pairing;
import org.blindstrand.node.comparisons.Planner;
import org.blindstrand.node.disclosures.Disclosures;
import org.blindstrand.node.grants.Grant;
import org.blindstrand.node.grants.Grants;
import org.blindstrand.node.guests.Envelope;
import org.blindstrand.node.guests.GuestParts;
import org.blindstrand.node.guests.GuestShare;
import org.blindstrand.node.lab.ThisLab;
import org.blindstrand.node.messages.Invitation;
import org.blindstrand.node.messages.Refusal;
import org.blindstrand.node.messages.RefusedException;
import org.blindstrand.node.messages.Reply;
import org.blindstrand.node.messages.Request;
import org.blindstrand.node.messages.Wire;
import org.blindstrand.node.partners.Partners;
import org.blindstrand.node.runs.Dispatcher;
import org.blindstrand.node.runs.NetworkProbe;
import org.blindstrand.node.runs.ProposerClient;
import org.blindstrand.node.runs.Runs;
import org.blindstrand.node.web.ErrorCode;
import org.blindstrand.node.web.Problem;
import org.jspecify.annotations.Nullable;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Answers invitations, for an account or for a guest. Nothing about an input is sent until it has passed every check here. */
@Component
public record Responder(
        ThisLab lab,
        ProposerClient calls,
        Admission admission,
        Planner planner,
        NetworkProbe probe,
        Disclosures disclosures,
        Grants grants,
        Comparisons comparisons,
        GrantUses uses,
        EnvelopeExchange envelopes,
        PanelExchange panels,
        GuestParts guests,
        Runs runs,
        TransactionTemplate transaction,
        Dispatcher dispatcher,
        Partners partners,
        Expectations expectations,
        ApplicationEventPublisher events,
        Clock clock) {
    /** Reads the participant's input, and checks it against the offer. */
    interface Input {
        Participant against(CheckedOffer offer) throws IOException;
    }

    /** One way of accepting. */
    public interface Acceptance {
        /** Returns once the proposer has agreed, with the proposing guest's envelope if there is such a guest. */
        Optional<Envelope> send(Request.Accept accept, Pairing pairing) throws IOException;

        /** Runs in the transaction that stores the comparison, and may throw a {@link Problem}. */
        default void stored(UUID id, Pairing pairing) {}
    }

    /** Fetches the offer, and refuses one that this node would not run for such a participant. It uses nothing up. */
    CheckedOffer preview(Invitation invitation, boolean forGuest) throws IOException {
        return check(CheckedOffer.fetch(calls, invitation, clock, false), forGuest);
    }

    private CheckedOffer check(CheckedOffer offer, boolean forGuest) throws IOException {
        if (comparisons.hasAccepted(offer.invitation())) {
            // Until the first unit, the proposer answers this node again in case its reply was lost.
            throw new RefusedException(Refusal.INVITATION_USED);
        }
        offer.requireFor(forGuest);

        admission.requireAllowed(offer.terms(), null);
        return offer;
    }

    /** An account's preview brings the panels that the terms name. */
    CheckedOffer previewFor(UUID owner, Invitation invitation, Expectation expected) throws IOException {
        requireUnanswered(owner, invitation);
        expectations.requirePartner(expected, invitation);
        CheckedOffer offer = preview(invitation, false);
        prepare(owner, offer, expected, ProposedTerms.Use.LAB);
        return offer;
    }

    /** Returns once the proposer has agreed. */
    UUID acceptFor(UUID owner, Invitation invitation, Expectation expected, Input input) throws IOException {
        requireUnanswered(owner, invitation);
        expectations.requirePartner(expected, invitation);
        return accept(invitation, false, offer -> {
            prepare(owner, offer, expected, ProposedTerms.Use.LAB);
            return input.against(offer);
        });
    }

    /** What an account does with an offer before it looks at any record. */
    public void prepare(UUID owner, CheckedOffer offer, Expectation expected, ProposedTerms.Use use)
            throws IOException {
        partners.noteAddress(offer.proposer().fingerprint(), offer.invitation().address());
        panels.fetch(owner, offer);
        expectations.requireOffer(expected, owner, offer, use);
    }

    /** The reply to an acceptance can be lost on its way to the user, who is then led to the comparison. */
    private void requireUnanswered(UUID owner, Invitation invitation) {
        comparisons.acceptedBy(owner, invitation).ifPresent(id -> {
            throw new Problem(
                            ErrorCode.INVITATION_USED,
                            "You have accepted this invitation already, as comparison " + id + ".")
                    .leadingTo(id);
        });
    }

    /** Another account of this node may answer, but the one that proposed would only use its invitation up. */
    void requireFromAnother(UUID owner, Invitation invitation) {
        if (invitation.proposer().equals(lab.fingerprint())
                && grants.find(invitation.comparisonId())
                        .filter(grant -> grant.owner().equals(owner))
                        .isPresent()) {
            throw new Problem(
                    ErrorCode.OWN_INVITATION,
                    "You made this invitation yourself. Send it to the other lab, which answers it on its own node. It stays open.");
        }
    }

    /** It needs no preview, and goes by no policy: a lab can turn down what it would never run. */
    UUID decline(UUID owner, Invitation invitation) throws IOException {
        requireFromAnother(owner, invitation);
        CheckedOffer offer = CheckedOffer.fetch(calls, invitation, clock, false);
        ask(offer, new Request.Decline(lab.name()));
        Grant grant = offer.grantFor(owner);
        transaction.executeWithoutResult(_ -> {
            grants.add(grant);
            uses.addDeclined(new NewComparison(grant, null, NameSharing.NONE, null, null), offer.proposer());
            events.publishEvent(new InvitationAnswered(invitation));
        });
        return grant.id();
    }

    /** A guest has no history, so nothing is stored. */
    Reply declineForGuest(Invitation invitation) throws IOException {
        CheckedOffer offer = CheckedOffer.fetch(calls, invitation, clock, false);
        offer.requireFor(true);
        return ask(offer, new Request.Decline(lab.name()));
    }

    /** Returns once the proposer has agreed. The run is then in the queue. */
    UUID accept(Invitation invitation, boolean forGuest, Input input) throws IOException {
        runs.requireRoom();
        try {
            CheckedOffer offer = check(CheckedOffer.fetch(calls, invitation, clock, true), forGuest);
            admission.requireAllowed(offer.terms(), invitation.proposer());
            Participant participant = input.against(offer);
            return begin(
                    offer, invitation, participant, (accept, _) -> sendAcceptance(offer, accept, participant.share()));
        } catch (IOException | RuntimeException e) {
            calls.hangUp(invitation);
            throw e;
        }
    }

    /** The same for an offer that this node has put together under an agreement. */
    public UUID query(CheckedOffer offer, Invitation agreement, Participant participant, Acceptance acceptance)
            throws IOException {
        runs.requireRoom();
        admission.requireAllowed(offer.terms(), offer.invitation().proposer());
        return begin(offer, agreement, participant, acceptance);
    }

    private UUID begin(CheckedOffer offer, Invitation toCall, Participant asking, Acceptance acceptance)
            throws IOException {
        Invitation invitation = offer.invitation();
        Pairing chosen = admission.allowed(planner.choose(
                offer.terms(),
                offer.lengths(),
                asking.lengths(),
                invitation.proposer().hex(),
                offer.capabilities()));
        Participant participant = admission.requireConsent(asking, chosen, offer.lengths());
        Pairing pairing;
        Grant grant = offer.grantFor(participant.owner());
        UUID id = grant.id();

        OwnRecords own = participant.records();
        try {
            if (own != null) {
                // The charge comes first, so that this lab's own limit uses no invitation up.
                disclosures.charge(
                        participant.owner(),
                        id,
                        offer.proposer(),
                        planner.exposure(own.datasetId(), own.selection(), chosen));
            }
            pairing = probe.improve(chosen, toCall, offer.capabilities());
            Optional<Envelope> proposers = acceptance.send(pairing.acceptance(lab.name()), pairing);
            // The proposer can make its answer take minutes, in which its key may have been distrusted.
            admission.requireAllowed(offer.terms(), invitation.proposer());
            transaction.executeWithoutResult(_ -> {
                grants.add(grant);
                uses.addAccepted(participant.using(grant), offer.factsWith(lab, participant.lengths()), pairing.plan());
                admission.admit(id, Role.RESPONDER, participant);
                proposers.ifPresent(envelope -> guests.keep(id, Role.PROPOSER, envelope));
                acceptance.stored(id, pairing);
                events.publishEvent(new InvitationAnswered(invitation));
                dispatcher.enqueue(id, pairing.plan());
            });
        } catch (IOException | RuntimeException e) {
            // A commit can take effect and still be reported as failed.
            if (comparisons.findAccepted(id).isEmpty()) {
                disclosures.refund(id);
            }
            throw e;
        }
        runs.remember(id, pairing);
        dispatcher.wake();
        return id;
    }

    private Optional<Envelope> sendAcceptance(CheckedOffer offer, Request.Accept accept, @Nullable GuestShare share)
            throws IOException {
        if (share != null) {
            return calls.talk(
                    offer.invitation(), connection -> envelopes.asResponder(connection, offer, accept, share));

        } else if (accept.hasManyLengths()) {
            calls.talk(offer.invitation(), connection -> {
                Wire.ask(connection, Request.of(offer.invitation(), new Request.AcceptMany()), Reply.Ok.class);
                return Wire.ask(connection, accept, Reply.Ok.class);
            });
        } else {
            calls.talkAndHold(
                    offer.invitation(),
                    connection -> Wire.ask(connection, Request.of(offer.invitation(), accept), Reply.Ok.class));
        }
        return Optional.empty();
    }

    private Reply ask(CheckedOffer offer, Request.Action action) throws IOException {
        return calls.ask(offer.invitation(), action, Reply.Ok.class);
    }
}
