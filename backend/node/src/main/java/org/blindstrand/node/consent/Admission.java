package org.blindstrand.node.consent;

import java.io.IOException;
import java.util.UUID;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.Terms;
import org.blindstrand.node.api.LabDto;
import org.blindstrand.node.comparisons.Comparisons;
import org.blindstrand.node.comparisons.Pairing;
import org.blindstrand.node.comparisons.Planner;
import org.blindstrand.node.comparisons.Proposal;
import org.blindstrand.node.comparisons.Transitions;
import org.blindstrand.node.disclosures.Exposure;
import org.blindstrand.node.guests.Briefing;
import org.blindstrand.node.guests.Envelope;
import org.blindstrand.node.guests.GuestParts;
import org.blindstrand.node.guests.Hospitality;
import org.blindstrand.node.lab.ThisLab;
import org.blindstrand.node.link.EnvelopeKey;
import org.blindstrand.node.link.PeerConnection;
import org.blindstrand.node.messages.Offer;
import org.blindstrand.node.messages.Refusal;
import org.blindstrand.node.messages.RefusedException;
import org.blindstrand.node.messages.Reply;
import org.blindstrand.node.messages.Request;
import org.blindstrand.node.messages.Wire;
import org.blindstrand.node.partners.Partners;
import org.blindstrand.node.policy.Policy;
import org.blindstrand.node.receipts.Facts;
import org.blindstrand.node.runs.Runs;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** The proposer's checks on an acceptance, and the change that makes it stand. */
@Component
class Admission {
    private final ThisLab lab;
    private final EnvelopeKey key;
    private final Planner planner;
    private final Policy policy;
    private final Hospitality hospitality;
    private final GuestParts guests;
    private final Partners partners;
    private final Comparisons comparisons;
    private final Transitions transitions;
    private final Runs runs;
    private final TransactionTemplate transaction;

    Admission(
            ThisLab lab,
            EnvelopeKey key,
            Planner planner,
            Policy policy,
            Hospitality hospitality,
            GuestParts guests,
            Partners partners,
            Comparisons comparisons,
            Transitions transitions,
            Runs runs,
            TransactionTemplate transaction) {
        this.lab = lab;
        this.key = key;
        this.planner = planner;
        this.policy = policy;
        this.hospitality = hospitality;
        this.guests = guests;
        this.partners = partners;
        this.comparisons = comparisons;
        this.transitions = transitions;
        this.runs = runs;
        this.transaction = transaction;
    }

    /** Returns false if the invitation has closed meanwhile. Throws a {@link Problem} if this node's limits forbid it. */
    boolean admit(Proposal proposal, Offer offer, Request.Accept accept, PeerConnection connection) throws IOException {
        UUID id = proposal.id();
        Terms terms = proposal.terms();
        runs.requireRoom();
        policy.requireLevelOf(terms);
        partners.requireTrusted(connection.peer().toString());
        if (!transitions.allowPlanning(id)) {
            throw new RefusedException(Refusal.PARTNER_CANNOT_RUN);
        }
        Envelope envelope = null;
        if (terms.isGuest(Role.RESPONDER)) {
            Briefing briefing = Briefing.forResponder(terms, proposal.invitation(), offer.lengths(), connection.peer());
            envelope = briefing.open(key, tradeEnvelopes(id, connection), accept.lengths());
            envelope.requireTicket(guests.ticketHash(id));
        }
        Pairing pairing = planner.pair(Role.PROPOSER, terms, connection.suite(), offer.lengths(), accept.lengths());
        if (terms.isGuest(Role.PROPOSER)) {
            hospitality.requireWilling(pairing);
        }
        var facts = new Facts(
                id,
                new LabDto(lab.name(), lab.fingerprint().toString()),
                new LabDto(accept.name(), connection.peer().toString()),
                offer.terms(),
                offer.lengths(),
                accept.lengths());
        boolean accepted = store(proposal, facts, pairing, envelope);
        if (accepted) {
            runs.remember(id, pairing);
        }
        return accepted;
    }

    private String tradeEnvelopes(UUID id, PeerConnection connection) throws IOException {
        return Wire.ask(
                        connection,
                        new Reply.GuestEnvelope(guests.onwardEnvelope(id).orElse("")),
                        Reply.GuestEnvelope.class)
                .envelope();
    }

    private boolean store(Proposal proposal, Facts facts, Pairing pairing, @Nullable Envelope envelope) {
        UUID dataset = proposal.datasetId();
        Exposure exposure = dataset == null
                ? null
                : planner.exposure(dataset, comparisons.selection(proposal.id()).orElse(null), pairing);
        return Boolean.TRUE.equals(transaction.execute(_ -> {
            boolean accepted = transitions.accept(proposal.owner(), exposure, facts, pairing);
            if (accepted && envelope != null) {
                guests.keep(facts.comparisonId(), Role.RESPONDER, envelope);
            }
            return accepted;
        }));
    }
}
