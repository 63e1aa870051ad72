package org.blindstrand.node.consent;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import org.blindstrand.engine.Role;
import org.blindstrand.node.access.Account;
import org.blindstrand.node.api.GuestBriefingDto;
import org.blindstrand.node.api.GuestEntryDto;
import org.blindstrand.node.comparisons.Comparison;
import org.blindstrand.node.comparisons.Pairing;
import org.blindstrand.node.comparisons.Planner;
import org.blindstrand.node.comparisons.Transitions;
import org.blindstrand.node.guests.Briefing;
import org.blindstrand.node.guests.Envelope;
import org.blindstrand.node.guests.Guest;
import org.blindstrand.node.guests.GuestParts;
import org.blindstrand.node.guests.Hospitality;
import org.blindstrand.node.lab.ThisLab;
import org.blindstrand.node.link.EnvelopeKey;
import org.blindstrand.node.link.PeerConnection;
import org.blindstrand.node.messages.Invitation;
import org.blindstrand.node.messages.Refusal;
import org.blindstrand.node.messages.RefusedException;
import org.blindstrand.node.messages.Reply;
import org.blindstrand.node.messages.Request;
import org.blindstrand.node.messages.Wire;
import org.blindstrand.node.policy.Policy;
import org.blindstrand.node.runs.Calls;
import org.blindstrand.node.runs.Dispatcher;
import org.springframework.stereotype.Component;

/** Answers an invitation in a guest's place. This node will evaluate. */
@Component
class GuestResponder {
    /** No honest invitation lasts longer, and its row here stays as long. */
    private static final Duration LONGEST_VALIDITY = Duration.ofDays(31);

    private final ThisLab lab;
    private final EnvelopeKey key;
    private final Calls calls;
    private final Planner planner;
    private final Policy policy;
    private final Hospitality hospitality;
    private final GuestParts guests;
    private final Transitions transitions;
    private final Dispatcher dispatcher;

    GuestResponder(
            ThisLab lab,
            EnvelopeKey key,
            Calls calls,
            Planner planner,
            Policy policy,
            Hospitality hospitality,
            GuestParts guests,
            Transitions transitions,
            Dispatcher dispatcher) {
        this.lab = lab;
        this.key = key;
        this.calls = calls;
        this.planner = planner;
        this.policy = policy;
        this.hospitality = hospitality;
        this.guests = guests;
        this.transitions = transitions;
        this.dispatcher = dispatcher;
    }

    GuestBriefingDto brief(Invitation invitation) throws IOException {
        CheckedOffer offer = CheckedOffer.fetch(calls, invitation);
        return new GuestBriefingDto(briefing(offer).text(), Objects.requireNonNullElse(offer.card(), ""));
    }

    Reply decline(Invitation invitation) throws IOException {
        CheckedOffer offer = CheckedOffer.fetch(calls, invitation);
        if (!offer.terms().isGuest(Role.RESPONDER)) {
            throw new RefusedException(Refusal.INVITATION_FOR_NODE);
        }
        return calls.ask(invitation, offer.suite(), new Request.Decline(lab.name()), Reply.Ok.class);
    }

    UUID accept(Guest guest, Invitation invitation, GuestEntryDto entry) throws IOException {
        CheckedOffer offer = CheckedOffer.fetch(calls, invitation);
        Briefing briefing = briefing(offer);
        Envelope envelope = briefing.open(key, entry.getForResponderNode(), entry.getLengths());
        Pairing pairing =
                planner.pair(Role.RESPONDER, offer.terms(), offer.suite(), offer.lengths(), entry.getLengths());
        hospitality.requireWilling(pairing);
        Optional<Envelope> proposers =
                calls.talk(invitation, offer.suite(), connection -> tradeEnvelopes(connection, offer, entry, envelope));

        Comparison comparison = offer.answeredBy(Account.GUESTS, null, false);
        UUID id = comparison.id();
        transitions.recordOwnAcceptance(comparison, offer.factsWith(lab, entry.getLengths()), pairing, () -> {
            hospitality.requireQuota(guest);
            guests.addGuest(id, guest, briefing, envelope, null);
            guests.keep(id, Role.RESPONDER, envelope);
            proposers.ifPresent(other -> guests.keep(id, Role.PROPOSER, other));
            dispatcher.enqueue(id, pairing.plan());
        });
        dispatcher.wake();
        return id;
    }

    /** Returns the proposing guest's envelope, once the proposer has agreed. Both guests must have had one link. */
    private Optional<Envelope> tradeEnvelopes(
            PeerConnection connection, CheckedOffer offer, GuestEntryDto entry, Envelope responders)
            throws IOException {
        Request accept = Request.of(offer.invitation(), new Request.Accept(lab.name(), entry.getLengths()));
        String ciphertext =
                Wire.ask(connection, accept, Reply.GuestEnvelope.class).envelope();
        Envelope proposers = null;
        if (offer.terms().isGuest(Role.PROPOSER)) {
            proposers = Briefing.forProposer(
                            offer.terms(),
                            offer.invitation().proposer(),
                            lab.fingerprint(),
                            offer.invitation().expiresAt())
                    .open(key, ciphertext, offer.lengths());
            proposers.requireTicket(responders.ticketHash());
        }
        Wire.ask(connection, new Reply.GuestEnvelope(entry.getForProposerNode()), Reply.Ok.class);
        return Optional.ofNullable(proposers);
    }

    private Briefing briefing(CheckedOffer offer) throws RefusedException {
        if (offer.invitation().expiresAt().isAfter(Instant.now().plus(LONGEST_VALIDITY))) {
            throw new RefusedException(Refusal.INVITATION_MALFORMED);
        }
        offer.requireSafeSuite();
        policy.requireLevelOf(offer.terms());
        return Briefing.forResponder(offer.terms(), offer.invitation(), offer.lengths(), lab.fingerprint());
    }
}
