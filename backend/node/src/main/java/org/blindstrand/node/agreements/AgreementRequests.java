package org.blindstrand.node.agreements;

import java.io.IOException;
import java.time.Clock;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.blindstrand.engine.Role;
import org.blindstrand.formats.Finding;
import org.blindstrand.node.access.Owners;
import org.blindstrand.node.consent.Admission;
import org.blindstrand.node.consent.Invitations;
import org.blindstrand.node.consent.Offering;
import org.blindstrand.node.consent.Participant;
import org.blindstrand.node.consent.Screening;
import org.blindstrand.node.consent.Use;
import org.blindstrand.node.grants.Block;
import org.blindstrand.node.grants.Grant;
import org.blindstrand.node.grants.WeeklyLimitException;
import org.blindstrand.node.lab.Lab;
import org.blindstrand.node.link.PeerConnection;
import org.blindstrand.node.messages.Refusal;
import org.blindstrand.node.messages.RefusedException;
import org.blindstrand.node.messages.Reply;
import org.blindstrand.node.messages.Request;
import org.blindstrand.node.messages.Wire;
import org.blindstrand.node.partners.Partners;
import org.blindstrand.node.queries.Places;
import org.blindstrand.node.web.ErrorCode;
import org.blindstrand.node.web.Problem;
import org.springframework.stereotype.Component;

/** The holder's answers to its querier. Nobody is there, so the stored grant decides alone. */
@Component
public record AgreementRequests(
        Agreements agreements,
        AgreementChanges changes,
        Offering offering,
        OfferedRecords offered,
        Screening screening,
        Admission admission,
        LinkWatch linkWatch,
        Reconciliation reconciliation,
        Partners partners,
        Owners owners,
        Clock clock) {

    public void tellOwner(Grant grant, Finding finding) {
        agreements.addFinding(grant.id(), finding);
    }

    public void answer(Grant grant, Request.Action action, PeerConnection connection) throws IOException {
        if (action instanceof Request.Leave) {
            changes.revoke(grant, Role.RESPONDER);
            Wire.write(connection, new Reply.Ok());
            return;
        }
        String caller = connection.peer().hex();
        // Retractions go on after the last day, until the agreement is revoked.
        requireStanding(grant, caller, action instanceof Request.Reconcile);
        // A disabled account's consent no longer stands.
        boolean isPaused =
                grant.stops().isPaused() || owners.ifEnabled(grant.owner()).isEmpty();
        switch (action) {
            case Request.ReadAgreement _ -> {
                long spent = agreements.budget(agreements.of(grant)).spent();
                CheckedCollections.Placed placed = offered.placed(grant);
                Places places = placed.places();
                List<Integer> lengths =
                        places.offered() == 0 ? placed.lengths().subList(0, 1) : placed.offeredLengths();
                Wire.write(
                        connection,
                        offering.ofAgreement(grant, lengths, places.count(), places.withdrawn(), spent, isPaused));
            }
            case Request.Reconcile reconcile -> {
                // The backup that this node was restored from may be older than the join.
                changes.noteJoined(grant, new Lab(reconcile.name(), caller));
                reconciliation.answer(agreements.of(grant), reconcile, isPaused, connection);
            }
            case Request.FetchPanel fetch -> offering.sendPanel(grant, fetch.id(), connection);
            case Request.Join join -> {
                changes.noteJoined(grant, new Lab(join.name(), caller));
                Wire.write(connection, new Reply.Ok());
            }
            case Request.Probe _, Request.Query _ when isPaused -> throw new RefusedException(Refusal.AGREEMENT_PAUSED);
            case Request.AcceptMany _ -> {
                Wire.write(connection, new Reply.Ok());
                answer(grant, Wire.readLarge(connection, Request.Query.class), connection);
            }
            case Request.Probe _ -> offering.answerProbe(grant, connection);
            case Request.Query query -> Wire.write(connection, answer(linkWatch.check(grant.id()), query, caller));
            case Request.RecordsWaiting waiting -> {
                agreements.setWaiting(
                        grant.id(), new Waiting(waiting.ofQuerier(), waiting.ofHolder()), waiting.pairs());
                Wire.write(connection, new Reply.Ok());
            }
            default -> throw new RefusedException(Refusal.INVITATION_FOR_AGREEMENT);
        }
    }

    private void requireStanding(Grant grant, String caller, boolean evenIfExpired) throws RefusedException {
        if (grant.isRevoked() || (grant.hasExpired(clock.instant()) && !evenIfExpired)) {
            throw new RefusedException(grant.isRevoked() ? Refusal.AGREEMENT_REVOKED : Refusal.AGREEMENT_EXPIRED);
        }
        try {
            partners.requireTrusted(caller);
        } catch (Problem problem) {
            throw Invitations.toPartner(problem);
        }
    }

    private Reply answer(Agreement agreement, Request.Query query, String caller) throws RefusedException {
        Grant grant = agreement.grant();
        CheckedCollections.Placed placed = offered.placed(grant);
        Places places = placed.places();
        if (agreement.partnerName() == null || query.to() > places.count()) {
            throw new RefusedException(Refusal.PROTOCOL_ERROR);
        }
        var theirs = new BitSet();
        theirs.set(0, query.accept().lengths().size());
        Block block = places.block(query.from(), query.to(), theirs);
        // The nearest of a chosen few would tell more than was agreed. An honest querier has just missed an append or a
        // withdrawal.
        boolean isChosen = grant.terms().nearestAmong().isPresent() && block.offered() < places.offered();
        if (isChosen
                || block.offered() == 0
                || !block.skipped().equals(query.skipped().bits())) {
            throw new RefusedException(Refusal.PARTNER_BUSY);
        }
        try {
            screening.requireReady(grant.terms(), caller);
            var holder = new Participant.ForAccount(
                    grant.owner(), offered.in(grant, placed, block), agreement.names(), agreement.label());
            Use use =
                    screening.check(grant.comparisonId(query.nonce()), grant, holder.records(), query.accept(), caller);
            admit(agreement, use, new Admission.Queried(holder, block, Optional.empty()));
            return new Reply.Ok();
        } catch (WeeklyLimitException limit) {
            return new Reply.AtMost(limit.allowed());
        } catch (Problem problem) {
            throw refusal(grant, problem);
        }
    }

    private void admit(Agreement agreement, Use use, Admission.Queried queried) {
        try {
            admission.admit(use, queried);
            agreements.setRefused(agreement.id(), null);
            changes.noteAsked(agreement, use.grantBits());
        } catch (Problem problem) {
            if (problem.code() == ErrorCode.AGREEMENT_LIMIT) {
                changes.noteAsked(agreement, use.grantBits());
            }
            throw problem;
        }
    }

    private RefusedException refusal(Grant grant, Problem problem) {
        if (problem.code() == ErrorCode.INVALID_SELECTION) {
            return new RefusedException(Refusal.PARTNER_BUSY); // A record has just been withdrawn.
        } else if (!problem.code().mayPass()) {
            agreements.setRefused(
                    grant.id(),
                    problem.code() == ErrorCode.AGREEMENT_LIMIT
                            ? new Problem(
                                    ErrorCode.AGREEMENT_LIMIT,
                                    "Your limit in bits has refused a query. Raise it if queries are to go on.")
                            : problem);
        }
        return switch (problem.code()) {
            case AGREEMENT_PAUSED, AGREEMENT_EXPIRED, AGREEMENT_REVOKED, AGREEMENT_LIMIT, INVITATION_USED ->
                new RefusedException(Refusal.valueOf(problem.code().name()));
            default -> {
                if (!problem.code().mayPass()) {
                    tellOwner(
                            grant,
                            Finding.warning("answer-refused", null, "Your node refused a query. " + problem.text()));
                }
                yield Invitations.toPartner(problem);
            }
        };
    }
}
