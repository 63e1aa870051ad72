package org.blindstrand.node.consent;

import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.Suite;
import org.blindstrand.formats.TermCautions;
import org.blindstrand.node.comparisons.ComparisonState;
import org.blindstrand.node.comparisons.Comparisons;
import org.blindstrand.node.comparisons.Proposal;
import org.blindstrand.node.comparisons.Transitions;
import org.blindstrand.node.grants.DeletedGrants;
import org.blindstrand.node.grants.Grant;
import org.blindstrand.node.grants.Grants;
import org.blindstrand.node.lab.Lab;
import org.blindstrand.node.lab.ThisLab;
import org.blindstrand.node.link.EnvelopeKey;
import org.blindstrand.node.link.PeerConnection;
import org.blindstrand.node.link.PeerHandler;
import org.blindstrand.node.messages.Limits;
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

/** The proposer's side of a connection. It checks each of the peer's requests against the grant, and answers it. */
@Component
record PeerRequests(
        ThisLab lab,
        EnvelopeKey key,
        Grants grants,
        DeletedGrants deletedGrants,
        Comparisons comparisons,
        Transitions transitions,
        Answers answers,
        PeerRuns peerRuns,
        PanelExchange panels,
        List<OtherRequests> others,
        Clock clock)
        implements PeerHandler {
    private static final Logger log = LoggerFactory.getLogger(PeerRequests.class);

    /** For the whole request, however it drips. Until it has come, the caller may be anybody. */
    private static final Duration REQUEST_TIME = Duration.ofSeconds(15);

    @Override
    public void serve(PeerConnection connection) throws IOException {
        try {
            // A refusal ends the connection, so a stranger gets one request for each handshake.
            boolean mayGoOn;
            do {
                mayGoOn = answerEvenIfDeleted(Wire.read(connection, Request.class, REQUEST_TIME), connection);
            } while (mayGoOn && connection.suite() != Suite.V1 && connection.isOpen());
        } catch (RefusedException e) {
            Wire.write(connection, new Reply.Refused(e.refusal()));
        } catch (RuntimeException e) {
            if (!Outages.isOutage(e)) {
                throw e;
            }
            Wire.write(connection, new Reply.Refused(Refusal.PARTNER_BUSY));
        }
    }

    /** Returns whether a further request may follow. */
    private boolean answerEvenIfDeleted(Request request, PeerConnection connection) throws IOException {
        try {
            answer(request, connection);
            return !(request.action() instanceof Request.Conclude);
        } catch (RefusedException e) {
            if (e.refusal() != Refusal.INVITATION_UNKNOWN) {
                throw e;
            }
            Wire.write(
                    connection,
                    deletedGrants.replyTo(request, connection.peer().toString()).orElseThrow(() -> e));
            return false;
        }
    }

    private void answer(Request request, PeerConnection connection) throws IOException {
        for (OtherRequests other : others) {
            if (other.answer(request, connection)) {
                return;
            }
        }
        String peer = connection.peer().toString();
        Grant grant = authenticate(request, peer);
        Proposal proposal = proposalOf(grant);
        switch (request.action()) {
            case Request.Preview _ -> Wire.write(connection, preview(grant, proposal, connection));
            case Request.FetchPanel fetch -> {
                if (proposal.state() != ComparisonState.INVITED && !answers.mayRepeat(grant, connection)) {
                    throw whyClosed(proposal);
                }
                panels.send(grant.owner(), grant.terms(), fetch.id(), connection);
            }
            case Request.Decline decline -> Wire.write(connection, decline(grant, new Lab(decline.name(), peer)));
            case Request.Accept accept -> Wire.write(connection, accept(grant, proposal, accept, connection));
            case Request.AcceptMany _ -> {
                Request.Accept accept = receiveMany(grant, proposal, connection);
                Wire.write(connection, accept(grant, proposalOf(grant), accept, connection));
            }
            case Request.Compute compute ->
                peerRuns.compute(acceptedBy(connection, proposal), compute.unit(), connection);
            case Request.Enquire _ -> peerRuns.enquire(acceptedBy(connection, proposal), connection);
            case Request.Conclude _ -> peerRuns.conclude(acceptedBy(connection, proposal), connection);
            case Request.End end -> peerRuns.end(acceptedBy(connection, proposal), end.cause(), connection);
            case Request.ReadAgreement _, Request.Join _, Request.Query _, Request.Leave _, Request.Deliver _ ->
                throw new RefusedException(Refusal.INVITATION_FOR_COMPARISON);
        }
    }

    /** Without the secret, a peer cannot even tell whether the comparison exists. */
    private Grant authenticate(Request request, String peer) throws RefusedException {
        Grant grant = grants.find(request.comparisonId())
                .filter(found -> found.role() == Role.PROPOSER)
                .orElse(null);
        if (grant == null || !grant.invitation().hasSecret(request.secret())) {
            throw new RefusedException(Refusal.INVITATION_UNKNOWN);
        }
        if (grant.invitedFingerprint() != null && !grant.invitedFingerprint().equals(peer)) {
            throw new RefusedException(Refusal.INVITATION_NOT_FOR_YOU);
        }
        if (!grant.offerBy(lab).hash().equals(request.offerHash())) {
            throw new RefusedException(Refusal.TERMS_CHANGED);
        }
        return grant;
    }

    /** Refuses a closed invitation. If the caller's suite is too old for the terms, it tells both labs so. */
    private Optional<Reply> tooOld(Grant grant, Proposal proposal, Suite suite) throws RefusedException {
        if (proposal.state() != ComparisonState.INVITED || !grant.isValid(clock)) {
            throw whyClosed(proposal);
        }
        return suite.refusedTerm(grant.terms())
                .or(() -> Limits.allow(suite, grant.proposerLengths())
                        ? Optional.empty()
                        : Optional.of("proposerLengths"))
                .map(term -> {
                    transitions.addNotice(
                            proposal.id(),
                            "A node on an older release tried to answer. The other lab must upgrade, for `" + term
                                    + "`. The invitation stays open.");
                    // Release 1 knows no reply that names a term.
                    return suite == Suite.V1 ? new Reply.Refused(Refusal.TERMS_UNSUPPORTED) : new Reply.TooOld(term);
                });
    }

    private Reply preview(Grant grant, Proposal proposal, PeerConnection connection) throws RefusedException {
        return answers.mayRepeat(grant, connection)
                ? offered(grant)
                : tooOld(grant, proposal, connection.suite()).orElseGet(() -> offered(grant));
    }

    private Reply offered(Grant grant) {
        return new Reply.Offered(
                grant.offerBy(lab), grant.terms().isGuest(Role.RESPONDER) ? key.card(lab.name()) : null);
    }

    private Request.Accept receiveMany(Grant grant, Proposal proposal, PeerConnection connection) throws IOException {
        if (connection.suite() == Suite.V1) {
            throw new RefusedException(Refusal.PROTOCOL_ERROR);
        } else if (proposal.state() != ComparisonState.INVITED && !answers.mayRepeat(grant, connection)) {
            throw whyClosed(proposal);
        }
        Wire.write(connection, new Reply.Ok());
        return Wire.readLarge(connection, Request.Accept.class);
    }

    private Reply decline(Grant grant, Lab responder) throws RefusedException {
        if (!answers.decline(grant, responder)) {
            throw whyClosed(proposalOf(grant));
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

    private Reply accept(Grant grant, Proposal proposal, Request.Accept accept, PeerConnection connection)
            throws IOException {
        if (answers.isRepeat(grant, accept, connection)) {
            return new Reply.Ok();
        }
        Optional<Reply> refusal = tooOld(grant, proposal, connection.suite());
        if (refusal.isPresent()) {
            return refusal.get();
        }
        TermCautions.ofSuite(grant.terms(), connection.suite())
                .ifPresent(notice -> transitions.addNotice(proposal.id(), notice));
        try {
            if (!answers.accept(grant, accept, connection)) {
                throw whyClosed(proposalOf(grant));
            }
            return new Reply.Ok();
        } catch (Problem problem) {
            log.info(
                    "An acceptance of comparison {} was refused: {}",
                    proposal.id(),
                    problem.code().code());
            transitions.addNotice(
                    proposal.id(),
                    "Warning: your node refused an attempt to accept this invitation, and left it open. "
                            + problem.detail());
            throw Answers.toPartner(problem);
        }
    }

    private Proposal proposalOf(Grant grant) throws RefusedException {
        return comparisons.findProposal(grant.id()).orElseThrow(() -> new RefusedException(Refusal.INVITATION_UNKNOWN));
    }

    private static RefusedException whyClosed(Proposal proposal) {
        return new RefusedException(proposal.whyClosed());
    }
}
