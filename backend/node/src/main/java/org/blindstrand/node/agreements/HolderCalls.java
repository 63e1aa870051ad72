package org.blindstrand.node.agreements;

import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.util.UUID;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.Suite;
import org.blindstrand.engine.Terms;
import org.blindstrand.node.background.BackgroundTask;
import org.blindstrand.node.background.TaskQueue;
import org.blindstrand.node.consent.CheckedOffer;
import org.blindstrand.node.consent.Invitations;
import org.blindstrand.node.lab.Lab;
import org.blindstrand.node.messages.Invitation;
import org.blindstrand.node.messages.Offer;
import org.blindstrand.node.messages.Refusal;
import org.blindstrand.node.messages.RefusedException;
import org.blindstrand.node.messages.Reply;
import org.blindstrand.node.messages.Request;
import org.blindstrand.node.messages.Wire;
import org.blindstrand.node.runs.Calls;
import org.blindstrand.node.storage.DatabaseWatch;
import org.blindstrand.node.web.Problem;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** The querier's calls about an agreement itself. In the background, they keep its copy current and tell of its revocation. */
@Component
public record HolderCalls(
        Calls calls, Agreements agreements, Stopping stopping, TaskQueue tasks, DatabaseWatch database, Clock clock)
        implements BackgroundTask {
    static final String TASK = "call-holder";

    private static final Duration LONGEST_TRY = Duration.ofDays(30);

    /** The offer has all the records that the holder offers today. */
    public record Status(CheckedOffer offer, Reply.AgreementStatus reply) {}

    /** Asks the holder, and brings the copy up to date. */
    public Status follow(Agreement agreement) throws IOException {
        try {
            Status status = read(agreement.invitation());
            agreements.follow(agreement.id(), status.reply());
            return status;
        } catch (RefusedException e) {
            if (e.refusal() == Refusal.AGREEMENT_REVOKED) {
                stopping.revoke(agreement, Role.PROPOSER);
            }
            throw e;
        }
    }

    /** The invitation's hash holds the holder to the terms that it first offered. */
    Status read(Invitation invitation) throws IOException {
        return calls.first(invitation, connection -> {
            if (connection.suite() == Suite.V1) {
                throw new RefusedException(Refusal.INVITATION_FOR_COMPARISON);
            }
            var reply = Wire.ask(
                    connection, Request.of(invitation, new Request.ReadAgreement()), Reply.AgreementStatus.class);
            Offer offer = reply.offer();
            if (!Invitation.hashOfAgreement(offer.terms()).equals(invitation.offerHash())) {
                throw new RefusedException(Refusal.TERMS_CHANGED);
            }
            Terms terms = CheckedOffer.parse(offer.terms());
            if (!Holder.suits(terms)) {
                throw new RefusedException(Refusal.TERMS_UNSUPPORTED);
            }
            var holder = new Lab(offer.name(), invitation.proposer().hex());
            return new Status(
                    new CheckedOffer(holder, terms, offer.lengths(), invitation, null, connection.suite()), reply);
        });
    }

    @Scheduled(fixedDelay = 3_600_000, initialDelay = 60_000)
    void followAll() {
        database.ifUp(() -> agreements.unrevoked(Role.RESPONDER).stream()
                .filter(agreement -> agreement.state(clock) != Agreement.State.EXPIRED)
                .forEach(agreement -> tasks.add(TASK, agreement.id() + "/follow")));
    }

    @Override
    public String name() {
        return TASK;
    }

    @Override
    public boolean run(String key, Duration age) {
        Agreement agreement = agreements
                .find(UUID.fromString(key.substring(0, key.indexOf('/'))))
                .orElseThrow();
        Invitation invitation = agreement.invitation();
        boolean leaves = key.endsWith("/leave");
        try {
            Invitations.use(
                    invitation,
                    _ -> leaves
                            ? calls.first(
                                    invitation,
                                    connection -> Wire.ask(
                                            connection, Request.of(invitation, new Request.Leave()), Reply.Ok.class))
                            : follow(agreement));
            return true;
        } catch (Problem problem) {
            return !leaves || !problem.code().mayPass() || age.compareTo(LONGEST_TRY) > 0;
        }
    }
}
