package org.blindstrand.node.agreements;

import java.io.IOException;
import java.time.Clock;
import java.util.Optional;
import org.blindstrand.engine.Role;
import org.blindstrand.formats.Finding;
import org.blindstrand.node.access.Owners;
import org.blindstrand.node.comparisons.Planner;
import org.blindstrand.node.consent.Answers;
import org.blindstrand.node.consent.OtherRequests;
import org.blindstrand.node.consent.PanelExchange;
import org.blindstrand.node.lab.Lab;
import org.blindstrand.node.lab.ThisLab;
import org.blindstrand.node.link.PeerConnection;
import org.blindstrand.node.messages.Offer;
import org.blindstrand.node.messages.Refusal;
import org.blindstrand.node.messages.RefusedException;
import org.blindstrand.node.messages.Reply;
import org.blindstrand.node.messages.Request;
import org.blindstrand.node.messages.Wire;
import org.blindstrand.node.partners.Partners;
import org.blindstrand.node.runs.NetworkProbe;
import org.blindstrand.node.web.Problem;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** The holder's side of a connection. Nobody is there, so all that decides is the stored agreement. */
@Component
record AgreementRequests(
        ThisLab lab,
        Agreements agreements,
        OfferedRecords offered,
        QueryAnswers queries,
        Stopping stopping,
        LinkWatch linkWatch,
        PanelExchange panels,
        Planner planner,
        NetworkProbe probe,
        Partners partners,
        Owners owners,
        AgreementAudit audit,
        TransactionTemplate transaction,
        Clock clock)
        implements OtherRequests {
    @Override
    public void noteOldCaller(Request request, Finding finding) {
        addressedBy(request).ifPresent(agreement -> agreements.addFinding(agreement.id(), finding));
    }

    private Optional<Agreement> addressedBy(Request request) {
        return agreements
                .find(request.comparisonId())
                .filter(found ->
                        found.role() == Role.PROPOSER && found.invitation().hasSecret(request.secret()));
    }

    @Override
    public boolean answer(Request request, PeerConnection connection) throws IOException {
        Agreement agreement = addressedBy(request).orElse(null);
        if (agreement == null || request.action() instanceof Request.Deliver) {
            return false;
        } else if (!agreement.partnerFingerprint().equals(connection.peer().hex())) {
            throw new RefusedException(Refusal.INVITATION_NOT_FOR_YOU);
        } else if (!agreement.invitation().offerHash().equals(request.offerHash())) {
            throw new RefusedException(Refusal.TERMS_CHANGED);

        } else if (request.action() instanceof Request.Leave) {
            stopping.revoke(agreement, Role.RESPONDER);
            Wire.write(connection, new Reply.Ok());
            return true;
        }
        switch (agreement.state(clock)) {
            case REVOKED -> throw new RefusedException(Refusal.AGREEMENT_REVOKED);
            case EXPIRED -> throw new RefusedException(Refusal.AGREEMENT_EXPIRED);
            default -> answerOpen(agreement, request.action(), connection);
        }
        return true;
    }

    private void answerOpen(Agreement agreement, Request.Action action, PeerConnection connection) throws IOException {
        try {
            partners.requireTrusted(agreement.partnerFingerprint());
        } catch (Problem problem) {
            throw Answers.toPartner(problem);
        }
        // A disabled account's consent no longer stands.
        boolean isPaused = agreement.stops().isPaused()
                || owners.ifEnabled(agreement.owner()).isEmpty();
        switch (action) {
            case Request.ReadAgreement _ -> Wire.write(connection, status(agreement, isPaused));
            case Request.FetchPanel fetch -> panels.send(agreement.owner(), agreement.terms(), fetch.id(), connection);
            case Request.Join join -> {
                join(agreement, new Lab(join.name(), agreement.partnerFingerprint()));
                Wire.write(connection, new Reply.Ok());
            }
            case Request.Probe _ when !isPaused -> probe.answer(agreement.id(), connection);
            case Request.Query _ when isPaused -> throw new RefusedException(Refusal.AGREEMENT_PAUSED);
            case Request.Query query ->
                Wire.write(connection, queries.accept(linkWatch.check(agreement.id()), query, connection));
            case Request.RecordsWaiting waiting -> {
                agreements.setWaiting(agreement.id(), new Waiting(waiting.ofQuerier(), waiting.ofHolder()));
                Wire.write(connection, new Reply.Ok());
            }
            default -> throw new RefusedException(Refusal.INVITATION_FOR_AGREEMENT);
        }
    }

    private Reply status(Agreement agreement, boolean isPaused) {
        return new Reply.AgreementStatus(
                new Offer(lab.name(), agreement.canonicalTerms(), offered.lengths(agreement.id())),
                agreement.budget().limit(),
                agreement.budget().spent(),
                agreement.limits().recordsPerWeek(),
                agreement.limits().expiresAt().toEpochMilli(),
                isPaused,
                planner.capabilities());
    }

    /** A repeat changes nothing, since the querier may have missed the reply. */
    private void join(Agreement agreement, Lab querier) {
        transaction.executeWithoutResult(_ -> {
            if (agreements.join(agreement.id(), querier.name())) {
                partners.notePreview(agreement.owner(), querier);
                partners.remember(querier);
                audit.record(agreement, "joined", "by the partner");
            }
        });
    }
}
