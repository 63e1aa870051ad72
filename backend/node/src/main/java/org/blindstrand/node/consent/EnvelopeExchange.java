package org.blindstrand.node.consent;

import java.io.IOException;
import java.util.Optional;
import org.blindstrand.engine.Role;
import org.blindstrand.node.grants.Grant;
import org.blindstrand.node.guests.Briefing;
import org.blindstrand.node.guests.Envelope;
import org.blindstrand.node.guests.GuestParts;
import org.blindstrand.node.guests.GuestShare;
import org.blindstrand.node.lab.ThisLab;
import org.blindstrand.node.link.EnvelopeKey;
import org.blindstrand.node.link.PeerConnection;
import org.blindstrand.node.messages.Invitation;
import org.blindstrand.node.messages.Reply;
import org.blindstrand.node.messages.Request;
import org.blindstrand.node.messages.Wire;
import org.springframework.stereotype.Component;

/** During an acceptance, each node hands the other the envelope that its guest made for it. The proposer goes first. */
@Component
record EnvelopeExchange(ThisLab lab, EnvelopeKey key, GuestParts guests) {

    /** Returns the answering guest's envelope. That guest must have had the link. */
    Envelope asProposer(PeerConnection connection, Grant grant, Request.Accept accept) throws IOException {
        Briefing briefing = Briefing.forResponder(
                grant.terms(), grant.invitation(), grant.collection().lengths(), connection.peer());
        var onward = new Reply.GuestEnvelope(guests.onwardEnvelope(grant.id()).orElse(""));
        Envelope envelope = briefing.open(
                key, Wire.ask(connection, onward, Reply.GuestEnvelope.class).envelope(), accept.lengths());
        envelope.requireTicket(guests.ticketHash(grant.id()));
        return envelope;
    }

    /** Returns the proposing guest's envelope, once the proposer has agreed. Both guests must have had one link. */
    Optional<Envelope> asResponder(
            PeerConnection connection, CheckedOffer offer, Request.Accept accept, GuestShare share) throws IOException {
        Invitation invitation = offer.invitation();
        String ciphertext = Wire.ask(connection, Request.of(invitation, accept), Reply.GuestEnvelope.class)
                .envelope();
        Envelope proposers = null;
        if (offer.terms().isGuest(Role.PROPOSER)) {
            proposers = Briefing.forProposer(
                            offer.terms(), invitation.proposer(), lab.fingerprint(), invitation.expiresAt())
                    .open(key, ciphertext, offer.lengths());
            proposers.requireTicket(share.envelope().ticketHash());
        }
        Wire.ask(connection, new Reply.GuestEnvelope(share.forOtherNode()), Reply.Ok.class);
        return Optional.ofNullable(proposers);
    }
}
