package org.blindstrand.node.peers;

import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.UUID;
import org.blindstrand.engine.Plan;
import org.blindstrand.engine.Role;
import org.blindstrand.formats.Finding;
import org.blindstrand.node.agreements.AgreementRequests;
import org.blindstrand.node.comparisons.Comparisons;
import org.blindstrand.node.comparisons.Proposal;
import org.blindstrand.node.comparisons.Transitions;
import org.blindstrand.node.consent.DisabledAccounts;
import org.blindstrand.node.consent.InvitationRequests;
import org.blindstrand.node.coordination.ReportRequests;
import org.blindstrand.node.grants.DeletedGrants;
import org.blindstrand.node.grants.Grant;
import org.blindstrand.node.grants.Grants;
import org.blindstrand.node.inbox.Inbox;
import org.blindstrand.node.link.PeerConnection;
import org.blindstrand.node.link.PeerHandler;
import org.blindstrand.node.messages.Refusal;
import org.blindstrand.node.messages.RefusedException;
import org.blindstrand.node.messages.Reply;
import org.blindstrand.node.messages.Request;
import org.blindstrand.node.messages.Wire;
import org.blindstrand.node.networks.NetworkRequests;
import org.blindstrand.node.runs.PeerRuns;
import org.blindstrand.node.storage.Outages;
import org.springframework.stereotype.Component;

/** The proposer's side of a connection. It holds each request to the grant that it names, and passes it on. */
@Component
record PeerRequests(
        Grants grants,
        DeletedGrants deletedGrants,
        Comparisons comparisons,
        Transitions transitions,
        DisabledAccounts disabledAccounts,
        InvitationRequests invitations,
        AgreementRequests agreements,
        NetworkRequests networks,
        ReportRequests reports,
        PeerRuns runs,
        Inbox inbox)
        implements PeerHandler {
    /** For the whole request, however slowly it arrives. Until it has come, the caller may be anybody. */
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
        addressedBy(request).ifPresent(grant -> {
            switch (grant.uses()) {
                case ONE -> transitions.addFinding(grant.id(), finding);
                case MANY -> agreements.tellOwner(grant, finding);
            }
        });
        return connection.version() > 1 && request.action() instanceof Request.Preview
                ? new Reply.TooOld("protocol: " + Plan.PROTOCOL_VERSION)
                : new Reply.Refused(Refusal.PROTOCOL_VERSION);
    }

    /** Returns whether a further request may follow. */
    private boolean answerEvenIfDeleted(Request request, PeerConnection connection) throws IOException {
        try {
            answer(request, connection);
            // A stranger's greeting is answered too, and must not keep the connection.
            return !(request.action() instanceof Request.Conclude || request.action() instanceof Request.Greet);
        } catch (RefusedException e) {
            if (e.refusal() != Refusal.INVITATION_UNKNOWN) {
                throw e;
            }
            Wire.write(
                    connection,
                    deletedGrants.replyTo(request, connection.peer().hex()).orElseThrow(() -> e));
            return false;
        }
    }

    private void answer(Request request, PeerConnection connection) throws IOException {
        if (request.action() instanceof Request.Deliver delivery) {
            inbox.receive(delivery, connection);
            return;
        } else if (request.concernsNetwork() && request.action() instanceof Request.Report report) {
            reports.answer(request.comparisonId(), report, connection);
            return;
        } else if (request.concernsNetwork()) {
            networks.answer(request, connection);
            return;
        }
        UUID id = request.comparisonId();
        Grant grant = authenticate(request, connection.peer().hex());
        if (grant.uses() == Grant.Uses.MANY && grant.id().equals(id)) {
            agreements.answer(grant, request.action(), connection);
            return;
        }
        disabledAccounts.withdrawIfDisabled(grant, id);
        switch (request.action()) {
            case Request.Compute compute -> runs.compute(acceptedBy(connection, id), compute.unit(), connection);
            case Request.Enquire _ -> runs.enquire(acceptedBy(connection, id), connection);
            case Request.Conclude _ -> runs.conclude(acceptedBy(connection, id), connection);
            case Request.End end -> runs.end(acceptedBy(connection, id), end.cause(), connection);
            case Request.Action action
            when grant.uses() == Grant.Uses.ONE -> invitations.answer(grant, action, connection);
            default -> throw new RefusedException(Refusal.INVITATION_USED);
        }
    }

    /** Without the secret, a peer cannot even tell whether the grant exists. */
    private Grant authenticate(Request request, String caller) throws RefusedException {
        Grant grant = addressedBy(request).orElseThrow(() -> new RefusedException(Refusal.INVITATION_UNKNOWN));
        Optional<Refusal> refusal = grant.refusalOf(caller, request.offerHash());
        if (refusal.isPresent()) {
            throw new RefusedException(refusal.get());
        }
        return grant;
    }

    /** A request names a grant, or one of its comparisons. */
    private Optional<Grant> addressedBy(Request request) {
        return grants.find(comparisons.grantOf(request.comparisonId()).orElse(request.comparisonId()))
                .filter(grant ->
                        grant.role() == Role.PROPOSER && grant.invitation().hasSecret(request.secret()));
    }

    private Proposal acceptedBy(PeerConnection connection, UUID id) throws RefusedException {
        Proposal proposal =
                comparisons.findProposal(id).orElseThrow(() -> new RefusedException(Refusal.INVITATION_UNKNOWN));
        if (!connection.peer().hex().equals(proposal.partnerFingerprint())) {
            throw new RefusedException(Refusal.INVITATION_NOT_FOR_YOU);
        }
        return proposal;
    }
}
