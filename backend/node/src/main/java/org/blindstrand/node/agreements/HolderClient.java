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
import org.blindstrand.node.consent.Use;
import org.blindstrand.node.disclosures.Ledger;
import org.blindstrand.node.grants.Grant;
import org.blindstrand.node.grants.Grants;
import org.blindstrand.node.grants.WeeklyLimitException;
import org.blindstrand.node.lab.Lab;
import org.blindstrand.node.messages.Cause;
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

/** The querier's calls to a holder. In the background, they keep its copy of an agreement current and tell of its revocation. */
@Component
record HolderClient(
        ProposerClient client,
        Grants grants,
        Agreements agreements,
        AgreementChanges changes,
        Ledger ledger,
        TransactionTemplate transaction,
        TaskQueue tasks,
        DatabaseWatch database,
        Clock clock)
        implements BackgroundTask {
    private static final Logger log = LoggerFactory.getLogger(HolderClient.class);
    static final String TASK = "call-holder";
    private static final Duration LONGEST_TRY = Duration.ofDays(30);

    /** The offer has all the records that the holder offers today. */
    record Status(CheckedOffer offer, Reply.AgreementStatus reply) {}

    /** The invitation's hash holds the holder to the terms that it first offered. */
    Status read(Invitation invitation) throws IOException {
        var reply = client.ask(invitation, new Request.ReadAgreement(), Reply.AgreementStatus.class);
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
    }

    /** Asks the holder before a query. Check the records first, or the holder could time how long they take to align. */
    CheckedOffer currentOffer(Grant grant) {
        Status status = Invitations.use(grant.invitation(), _ -> follow(grant));
        if (status.reply().paused()) {
            throw Refusal.AGREEMENT_PAUSED.problem();
        }
        return status.offer();
    }

    /** Returns how many of the first of the offered records this lab's weekly limit lets in. */
    int letIn(Grant grant, CheckedOffer offer) {
        return transaction.execute(_ ->
                ledger.chargeOffered(grants.lock(grant.id()), offer.lengths().size()));
    }

    /** Returns once the holder has agreed. Throws a {@link Problem}, or the holder's {@link WeeklyLimitException}. */
    void query(Grant grant, Request.Query query) {
        Invitations.use(grant.invitation(), invitation -> {
            Reply reply = query.accept().hasManyLengths()
                    ? client.announceAndAsk(invitation, query, Reply.class)
                    : client.ask(invitation, query, Reply.class);
            if (reply instanceof Reply.AtMost(int allowed)
                    && allowed < query.accept().lengths().size()) {
                throw new WeeklyLimitException(allowed);
            }
            return Wire.as(Reply.Ok.class, reply);
        });
    }

    /** For a query that the holder may have begun. A holder that is not told takes the charge back once it has lost patience. */
    void withdraw(Use use) {
        Invitation invitation = use.grant().invitation();
        try {
            client.ask(
                    invitation,
                    new Request(
                            use.facts().comparisonId(),
                            invitation.secret(),
                            invitation.offerHash(),
                            new Request.End(Cause.CANCELLED)));
        } catch (IOException e) {
            log.debug("A query could not be withdrawn", e);
        }
    }

    /** Both labs are told. A holder that misses it hears at the next query. */
    void noteWaiting(Agreement agreement, Waiting waiting) {
        if (waiting.equals(Waiting.NONE) && agreement.waiting().equals(Waiting.NONE)) {
            return;
        }
        agreements.setWaiting(agreement.id(), waiting);
        try {
            tell(
                    agreement.grant().invitation(),
                    new Request.RecordsWaiting(waiting.partnerRecords(), waiting.ownRecords()));
        } catch (IOException e) {
            log.debug("The holder of {} was not told of waiting records", agreement.id(), e);
        }
    }

    Reply tell(Invitation invitation, Request.Action action) throws IOException {
        return client.ask(invitation, action, Reply.Ok.class);
    }

    @Scheduled(fixedDelay = 3_600_000, initialDelay = 60_000)
    void followAll() {
        database.ifUp(() -> grants.joinedAt(clock.instant()).forEach(grant -> tasks.add(TASK, grant.id() + "/follow")));
    }

    @Override
    public String name() {
        return TASK;
    }

    @Override
    public boolean run(String key, Duration age) {
        Grant grant =
                grants.find(UUID.fromString(key.substring(0, key.indexOf('/')))).orElseThrow();
        boolean leaves = key.endsWith("/leave");
        try {
            Invitations.use(
                    grant.invitation(), invitation -> leaves ? tell(invitation, new Request.Leave()) : follow(grant));
            return true;
        } catch (Problem problem) {
            return !leaves || !problem.code().mayPass() || age.compareTo(LONGEST_TRY) > 0;
        }
    }

    private Status follow(Grant grant) throws IOException {
        try {
            Status status = read(grant.invitation());
            agreements.follow(grant, status.reply());
            return status;
        } catch (RefusedException e) {
            if (e.refusal() == Refusal.AGREEMENT_REVOKED) {
                changes.revoke(grant, Role.PROPOSER);
            }
            throw e;
        }
    }
}
