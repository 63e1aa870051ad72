package org.blindstrand.node.consent;

import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.blindstrand.engine.Plan;
import org.blindstrand.engine.Role;
import org.blindstrand.formats.Finding;
import org.blindstrand.node.comparisons.ComparisonState;
import org.blindstrand.node.comparisons.Comparisons;
import org.blindstrand.node.comparisons.Planner;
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
import org.blindstrand.node.messages.Refusal;
import org.blindstrand.node.messages.RefusedException;
import org.blindstrand.node.messages.Reply;
import org.blindstrand.node.messages.Request;
import org.blindstrand.node.messages.Wire;
import org.blindstrand.node.runs.NetworkProbe;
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
        DisabledAccounts disabledAccounts,
        PeerRuns peerRuns,
        Planner planner,
        NetworkProbe probe,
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
            if (connection.version() < Plan.PROTOCOL_VERSION) {
                Wire.write(connection, askToUpgrade(Wire.read(connection, Request.class, REQUEST_TIME), connection));
                return;
            }
            // A refusal ends the connection, so a stranger gets one request for each handshake.
            boolean mayGoOn;
            do {
                mayGoOn = answerEvenIfDeleted(Wire.read(connection, Request.class, REQUEST_TIME), connection);
            } while (mayGoOn && connection.isOpen());
        } catch (RefusedException e) {
            Wire.write(connection, e.reply());
        } catch (RuntimeException e) {
            if (!Outages.isOutage(e)) {
                throw e;
            }
            Wire.write(connection, new Reply.Refused(Refusal.PARTNER_BUSY));
        }
    }

    /** This lab is told too, if the caller has the secret. Release 2 shows the word "upgrade" only in reply to a preview. */
    private Reply askToUpgrade(Request request, PeerConnection connection) {
        var finding = Finding.warning(
                "partner-too-old",
                null,
                "A node on an earlier release has called, and was refused. The other lab must upgrade, and can then go on.");
        addressedBy(request).ifPresent(grant -> transitions.addFinding(grant.id(), finding));
        others.forEach(other -> other.noteOldCaller(request, finding));
        return connection.version() > 1 && request.action() instanceof Request.Preview
                ? new Reply.TooOld("protocol: " + Plan.PROTOCOL_VERSION)
                : new Reply.Refused(Refusal.PROTOCOL_VERSION);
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
        disabledAccounts.withdrawIfDisabled(grant);
        Proposal proposal = proposalOf(grant);
        switch (request.action()) {
            case Request.Preview _ -> Wire.write(connection, preview(grant, proposal, connection));
            case Request.FetchPanel fetch -> {
                if (proposal.state() != ComparisonState.INVITED && !answers.mayRepeat(grant, connection)) {
                    throw whyClosed(proposal);
                }
                panels.send(grant.owner(), grant.terms(), fetch.id(), connection);
            }
            case Request.Probe _ -> {
                requireOpen(grant, proposal);
                probe.answer(grant.id(), connection);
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
            case Request.ReadAgreement _,
                    Request.Join _,
                    Request.Query _,
                    Request.RecordsWaiting _,
                    Request.Leave _,
                    Request.Deliver _ -> throw new RefusedException(Refusal.INVITATION_FOR_COMPARISON);
        }
    }

    /** Without the secret, a peer cannot even tell whether the comparison exists. */
    private Grant authenticate(Request request, String peer) throws RefusedException {
        Grant grant = addressedBy(request).orElseThrow(() -> new RefusedException(Refusal.INVITATION_UNKNOWN));
        if (grant.invitedFingerprint() != null && !grant.invitedFingerprint().equals(peer)) {
            throw new RefusedException(Refusal.INVITATION_NOT_FOR_YOU);
        }
        if (!grant.offerBy(lab).hash().equals(request.offerHash())) {
            throw new RefusedException(Refusal.TERMS_CHANGED);
        }
        return grant;
    }

    private Optional<Grant> addressedBy(Request request) {
        return grants.find(request.comparisonId())
                .filter(grant ->
                        grant.role() == Role.PROPOSER && grant.invitation().hasSecret(request.secret()));
    }

    private void requireOpen(Grant grant, Proposal proposal) throws RefusedException {
        if (proposal.state() != ComparisonState.INVITED || !grant.isValid(clock)) {
            throw whyClosed(proposal);
        }
    }

    private Reply preview(Grant grant, Proposal proposal, PeerConnection connection) throws RefusedException {
        if (!answers.mayRepeat(grant, connection)) {
            requireOpen(grant, proposal);
        }
        return new Reply.Offered(
                grant.offerBy(lab),
                grant.terms().isGuest(Role.RESPONDER) ? key.card(lab.name()) : null,
                planner.capabilities());
    }

    private Request.Accept receiveMany(Grant grant, Proposal proposal, PeerConnection connection) throws IOException {
        if (proposal.state() != ComparisonState.INVITED && !answers.mayRepeat(grant, connection)) {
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

        return proposal;
    }

    private Reply accept(Grant grant, Proposal proposal, Request.Accept accept, PeerConnection connection)
            throws IOException {
        if (answers.isRepeat(grant, accept, connection)) {
            return new Reply.Ok();
        }
        requireOpen(grant, proposal);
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
            transitions.addFinding(
                    proposal.id(),
                    Finding.warning(
                            "answer-refused",
                            null,
                            "Your node refused an attempt to accept this invitation, and left it open. "
                                    + problem.text()));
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
