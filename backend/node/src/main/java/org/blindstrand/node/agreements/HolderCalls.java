package org.blindstrand.node.agreements;

import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.util.UUID;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.Terms;
import org.blindstrand.node.background.BackgroundTask;
import org.blindstrand.node.background.TaskQueue;
import org.blindstrand.node.consent.CheckedOffer;
import org.blindstrand.node.consent.Invitations;
import org.blindstrand.node.consent.ProposedTerms;
import org.blindstrand.node.lab.Lab;
import org.blindstrand.node.messages.Invitation;
import org.blindstrand.node.messages.Offer;
import org.blindstrand.node.messages.Refusal;
import org.blindstrand.node.messages.RefusedException;
import org.blindstrand.node.messages.Reply;
import org.blindstrand.node.messages.Request;
import org.blindstrand.node.messages.Wire;
import org.blindstrand.node.runs.ProposerClient;
import org.blindstrand.node.storage.DatabaseWatch;
import org.blindstrand.node.web.Problem;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** The querier's calls about an agreement itself. In the background, they keep its copy current and tell of its revocation. */
@Component
public record HolderCalls(
        ProposerClient calls,
        Agreements agreements,
        Stopping stopping,
        Arrivals arrivals,
        TransactionTemplate transaction,
        TaskQueue tasks,
        DatabaseWatch database,
        Clock clock)
        implements BackgroundTask {
    private static final Logger log = LoggerFactory.getLogger(HolderCalls.class);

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

    /** Lets in what this lab's weekly limit allows of the offered records, and returns how many of the first may now be compared. */
    public int admit(Agreement agreement, Status status) {
        return transaction.execute(_ -> arrivals.admitOffered(
                agreements.lock(agreement.id()), status.offer().lengths().size()));
    }

    /** Both labs are told. A holder that misses it hears at the next query. */
    public void noteWaiting(Agreement agreement, Waiting waiting) {
        if (waiting.equals(Waiting.NONE) && agreement.waiting().equals(Waiting.NONE)) {
            return;
        }
        agreements.setWaiting(agreement.id(), waiting);
        try {
            calls.ask(
                    agreement.invitation(),
                    new Request.RecordsWaiting(waiting.partnerRecords(), waiting.ownRecords()),
                    Reply.Ok.class);
        } catch (IOException e) {
            log.debug("The holder of {} was not told of waiting records", agreement.id(), e);
        }
    }

    /** The invitation's hash holds the holder to the terms that it first offered. */
    Status read(Invitation invitation) throws IOException {
        return calls.talk(invitation, connection -> {
            var reply = Wire.ask(
                    connection, Request.of(invitation, new Request.ReadAgreement()), Reply.AgreementStatus.class);
            Offer offer = reply.offer();
            if (!Invitation.hashOfAgreement(offer.terms()).equals(invitation.offerHash())) {
                throw new RefusedException(Refusal.TERMS_CHANGED);
            }
            Terms terms = CheckedOffer.parse(offer.terms());
            if (!ProposedTerms.suitsAnAgreement(terms)) {
                throw new RefusedException(Refusal.TERMS_UNSUPPORTED);
            }
            var holder = new Lab(offer.name(), invitation.proposer().hex());
            return new Status(
                    new CheckedOffer(holder, terms, offer.lengths(), invitation, null, reply.capabilities()), reply);
        });
    }

    @Scheduled(fixedDelay = 3_600_000, initialDelay = 60_000)
    void followAll() {
        database.ifUp(() -> agreements.unrevoked(Role.RESPONDER).stream()
                .filter(agreement -> !agreement.hasExpiredHere(clock))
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
                            ? calls.talk(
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
