package org.blindstrand.node.consent;

import java.io.IOException;
import java.util.Optional;
import java.util.UUID;
import org.blindstrand.node.comparisons.GrantUses;
import org.blindstrand.node.grants.Acknowledged;
import org.blindstrand.node.grants.Grant;
import org.blindstrand.node.grants.Grants;
import org.blindstrand.node.grants.OwnLimits;
import org.blindstrand.node.guests.Envelope;
import org.blindstrand.node.lab.ThisLab;
import org.blindstrand.node.messages.Invitation;
import org.blindstrand.node.messages.Reply;
import org.blindstrand.node.messages.Request;
import org.blindstrand.node.messages.Wire;
import org.blindstrand.node.runs.ProposerClient;
import org.blindstrand.node.web.ErrorCode;
import org.blindstrand.node.web.Problem;
import org.springframework.stereotype.Component;

/** Answers invitations, for an account or for a guest. Nothing about an input is sent until it has passed every check here. */
@Component
record Responder(
        ThisLab lab,
        ProposerClient client,
        Offers offers,
        Screening screening,
        Findings findings,
        Admission admission,
        EnvelopeExchange envelopes,
        Grants grants,
        GrantUses uses) {

    /** Reads the participant's input, once the offer has passed. */
    interface Input {
        Participant against(CheckedOffer offer) throws IOException;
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

    /** It goes by no policy: a lab can turn down what it would never run. */
    UUID decline(UUID owner, Invitation invitation) throws IOException {
        requireFromAnother(owner, invitation);
        CheckedOffer offer = offers.fetch(invitation, false);
        client.ask(invitation, new Request.Decline(lab.name()), Reply.Ok.class);
        Grant grant = copyOf(offer, owner, Acknowledged.NOTHING);
        uses.addDeclined(grant, offer.proposer());
        return grant.id();
    }

    /** A guest has no history, so nothing is stored. */
    Reply declineForGuest(Invitation invitation) throws IOException {
        offers.fetch(invitation, false).requireFor(true);
        return client.ask(invitation, new Request.Decline(lab.name()), Reply.Ok.class);
    }

    /** Returns once the proposer has agreed. The run is then in the queue. */
    UUID accept(Invitation invitation, boolean forGuest, Acknowledged acknowledged, Input input) throws IOException {
        screening.requireRoom();
        try {
            CheckedOffer offer = offers.check(offers.fetch(invitation, true), forGuest);
            screening.requireAllowed(offer.terms(), invitation.proposer().hex());
            screening.meet(offer);
            Participant participant = input.against(offer);
            Grant grant = copyOf(offer, participant.owner(), acknowledged);
            Use use = screening.choose(grant.id(), invitation.comparisonId(), grant, participant.records(), offer);
            begin(use, offer, findings.requireConsent(participant, use.pairing(), use.exposure(), acknowledged));
            return use.id();
        } catch (IOException | RuntimeException e) {
            client.hangUp(invitation);
            throw e;
        }
    }

    private void begin(Use chosen, CheckedOffer offer, Participant participant) throws IOException {
        try {
            admission.reserve(chosen);
            Use use = screening.improve(chosen, offer);
            Optional<Envelope> envelope = Optional.empty();
            Request.Accept accept = use.acceptance();
            if (participant instanceof Participant.ForGuest guest) {
                envelope = client.talk(
                        offer.invitation(),
                        connection -> envelopes.asResponder(connection, offer, accept, guest.share()));
            } else {
                use = afterReply(use, send(offer.invitation(), accept));
            }
            admission.admit(use, new Admission.Accepted(participant, envelope));
        } catch (IOException | RuntimeException e) {
            admission.release(chosen);
            throw e;
        }
    }

    private Reply send(Invitation invitation, Request.Accept accept) throws IOException {
        if (accept.hasManyLengths()) {
            return agreed(client.announceAndAsk(invitation, accept, Reply.class));
        }
        return client.talkAndHold(
                invitation, connection -> agreed(Wire.ask(connection, Request.of(invitation, accept), Reply.class)));
    }

    private static Reply agreed(Reply reply) throws IOException {
        return reply instanceof Reply.AgreedBefore ? reply : Wire.as(Reply.Ok.class, reply);
    }

    /** The reply to an earlier acceptance may have been lost, and the network measured anew since that one chose its plan. */
    private Use afterReply(Use use, Reply reply) {
        return reply instanceof Reply.AgreedBefore before ? screening.adopt(use, before.plan()) : use;
    }

    private static Grant copyOf(CheckedOffer offer, UUID owner, Acknowledged acknowledged) {
        return offer.grantFor(
                owner,
                OwnLimits.usual(acknowledged),
                Grant.Uses.ONE,
                offer.invitation().expiresAt());
    }
}
