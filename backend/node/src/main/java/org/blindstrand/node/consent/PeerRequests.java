package org.blindstrand.node.consent;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.Suite;
import org.blindstrand.node.api.ComparisonStateDto;
import org.blindstrand.node.api.LabDto;
import org.blindstrand.node.comparisons.Comparisons;
import org.blindstrand.node.comparisons.Proposal;
import org.blindstrand.node.comparisons.Transitions;
import org.blindstrand.node.lab.ThisLab;
import org.blindstrand.node.link.EnvelopeKey;
import org.blindstrand.node.link.PeerConnection;
import org.blindstrand.node.link.PeerHandler;
import org.blindstrand.node.messages.Offer;
import org.blindstrand.node.messages.Refusal;
import org.blindstrand.node.messages.RefusedException;
import org.blindstrand.node.messages.Reply;
import org.blindstrand.node.messages.Request;
import org.blindstrand.node.messages.Wire;
import org.blindstrand.node.runs.PeerRuns;
import org.blindstrand.node.storage.Outages;
import org.blindstrand.node.web.Problem;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/** The proposer's side of the conversation: judges a peer's one request, and answers it. */
@Component
class PeerRequests implements PeerHandler {
    private static final Logger log = LoggerFactory.getLogger(PeerRequests.class);

    /** For the whole request, however it drips. Until it has come, the caller may be anybody. */
    private static final Duration REQUEST_TIME = Duration.ofSeconds(15);

    private final ThisLab lab;
    private final EnvelopeKey key;
    private final Comparisons comparisons;
    private final Transitions transitions;
    private final Admission admission;
    private final PeerRuns peerRuns;

    PeerRequests(
            ThisLab lab,
            EnvelopeKey key,
            Comparisons comparisons,
            Transitions transitions,
            Admission admission,
            PeerRuns peerRuns) {
        this.lab = lab;
        this.key = key;
        this.comparisons = comparisons;
        this.transitions = transitions;
        this.admission = admission;
        this.peerRuns = peerRuns;
    }

    @Override
    public void serve(PeerConnection connection) throws IOException {
        try {
            answer(Wire.read(connection, Request.class, REQUEST_TIME), connection);
        } catch (RefusedException e) {
            Wire.write(connection, new Reply.Refused(e.refusal()));
        } catch (RuntimeException e) {
            if (!Outages.isOutage(e)) {
                throw e;
            }
            Wire.write(connection, new Reply.Refused(Refusal.PARTNER_BUSY));
        }
    }

    private void answer(Request request, PeerConnection connection) throws IOException {
        String peer = connection.peer().toString();
        Proposal proposal = admit(request, peer);
        switch (request.action()) {
            case Request.Preview _ ->
                Wire.write(connection, tooOld(proposal, connection.suite()).orElseGet(() -> offered(proposal)));
            case Request.Decline decline -> Wire.write(connection, decline(proposal, new LabDto(decline.name(), peer)));
            case Request.Accept accept -> Wire.write(connection, accept(proposal, accept, connection));
            case Request.Compute compute ->
                peerRuns.compute(acceptedBy(connection, proposal), compute.unit(), connection);
            case Request.Enquire _ -> peerRuns.enquire(acceptedBy(connection, proposal), connection);
            case Request.Conclude _ -> peerRuns.conclude(acceptedBy(connection, proposal), connection);
            case Request.End end -> peerRuns.end(acceptedBy(connection, proposal), end.cause(), connection);
        }
    }

    /** Without the secret, a peer cannot even tell whether the comparison exists. */
    private Proposal admit(Request request, String peer) throws RefusedException {
        Proposal proposal = find(request.comparisonId());
        if (!proposal.invitation().hasSecret(request.secret())) {
            throw new RefusedException(Refusal.INVITATION_UNKNOWN);
        }
        if (proposal.invitedFingerprint() != null
                && !proposal.invitedFingerprint().equals(peer)) {
            throw new RefusedException(Refusal.INVITATION_NOT_FOR_YOU);
        }
        if (!offer(proposal).hash().equals(request.offerHash())) {
            throw new RefusedException(Refusal.TERMS_CHANGED);
        }
        return proposal;
    }

    /** Refuses a closed invitation. If the caller's suite is too old for the terms, it tells both labs so. */
    private Optional<Reply> tooOld(Proposal proposal, Suite suite) throws RefusedException {
        requireOpen(proposal);
        return suite.refusedTerm(proposal.terms()).map(term -> {
            transitions.addNotice(
                    proposal.id(),
                    "A node on an older release tried to answer. The other lab must upgrade, for `" + term
                            + "`. The invitation stays open.");
            // Release 1 knows no reply that names a term.
            return suite == Suite.V1 ? new Reply.Refused(Refusal.TERMS_UNSUPPORTED) : new Reply.TooOld(term);
        });
    }

    private Reply offered(Proposal proposal) {
        return new Reply.Offered(
                offer(proposal), proposal.terms().isGuest(Role.RESPONDER) ? key.card(lab.name()) : null);
    }

    private Reply decline(Proposal proposal, LabDto responder) throws RefusedException {
        UUID id = proposal.id();
        if (!transitions.decline(id, responder)) {
            throw whyClosed(find(id));
        }
        return new Reply.Ok();
    }

    private static Proposal acceptedBy(PeerConnection connection, Proposal proposal) throws RefusedException {
        if (!connection.peer().toString().equals(proposal.partnerFingerprint())) {
            throw new RefusedException(Refusal.INVITATION_NOT_FOR_YOU);
        }
        if (connection.suite() != proposal.suite()) {
            // The caller is a replica that is about to be upgraded, and the next call may come from another.
            throw new RefusedException(Refusal.PARTNER_BUSY);
        }
        return proposal;
    }

    private Reply accept(Proposal proposal, Request.Accept accept, PeerConnection connection) throws IOException {
        UUID id = proposal.id();
        Optional<Reply> refusal = tooOld(proposal, connection.suite());
        if (refusal.isPresent()) {
            return refusal.get();
        }
        try {
            if (!admission.admit(proposal, offer(proposal), accept, connection)) {
                throw whyClosed(find(id));
            }
            return new Reply.Ok();
        } catch (Problem problem) {
            // Which limit it was, and how near it is, is this lab's own business.
            log.info(
                    "An acceptance of comparison {} was refused: {}",
                    id,
                    problem.code().code());
            throw new RefusedException(
                    switch (problem.code()) {
                        case DATASET_UNFIT -> Refusal.DATASET_UNFIT;
                        case QUEUE_FULL, NODE_BUSY, SHUTTING_DOWN -> Refusal.PARTNER_BUSY;
                        default -> Refusal.PARTNER_CANNOT_RUN;
                    });
        }
    }

    private Proposal find(UUID id) throws RefusedException {
        return comparisons.findProposal(id).orElseThrow(() -> new RefusedException(Refusal.INVITATION_UNKNOWN));
    }

    private Offer offer(Proposal proposal) {
        return new Offer(lab.name(), proposal.canonicalTerms(), proposal.lengths());
    }

    private static void requireOpen(Proposal proposal) throws RefusedException {
        if (proposal.state() != ComparisonStateDto.INVITED || !Instant.now().isBefore(proposal.expiresAt())) {
            throw whyClosed(proposal);
        }
    }

    private static RefusedException whyClosed(Proposal proposal) {
        if (proposal.partnerFingerprint() != null) {
            return new RefusedException(Refusal.INVITATION_USED);
        }
        boolean withdrawn = proposal.state() == ComparisonStateDto.CANCELLED;
        return new RefusedException(withdrawn ? Refusal.INVITATION_WITHDRAWN : Refusal.INVITATION_EXPIRED);
    }
}
