package org.blindstrand.node.agreements;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.util.UUID;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.Terms;
import org.blindstrand.node.background.BackgroundTask;
import org.blindstrand.node.background.TaskQueue;
import org.blindstrand.node.consent.CheckedOffer;
import org.blindstrand.node.consent.Invitations;
import org.blindstrand.node.consent.ProposedTerms;
import org.blindstrand.node.disclosures.Ledger;
import org.blindstrand.node.grants.Grant;
import org.blindstrand.node.grants.Grants;
import org.blindstrand.node.grants.WeeklyLimitException;
import org.blindstrand.node.lab.Lab;
import org.blindstrand.node.link.PeerConnection;
import org.blindstrand.node.messages.Cause;
import org.blindstrand.node.messages.Invitation;
import org.blindstrand.node.messages.Offer;
import org.blindstrand.node.messages.Refusal;
import org.blindstrand.node.messages.RefusedException;
import org.blindstrand.node.messages.Reply;
import org.blindstrand.node.messages.Request;
import org.blindstrand.node.messages.Wire;
import org.blindstrand.node.queries.Attempts;
import org.blindstrand.node.queries.Places;
import org.blindstrand.node.runs.ProposerClient;
import org.blindstrand.node.storage.DatabaseWatch;
import org.blindstrand.node.web.ErrorCode;
import org.blindstrand.node.web.Problem;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** The querier's calls to a holder. In the background, they keep its copy of an agreement current and tell of its revocation. */
@Component
record HolderClient(
        ProposerClient client,
        Grants grants,
        Agreements agreements,
        AgreementChanges changes,
        Reconciliation reconciliation,
        Attempts attempts,
        Ledger ledger,
        TaskQueue tasks,
        DatabaseWatch database,
        Clock clock)
        implements BackgroundTask {
    private static final Logger log = LoggerFactory.getLogger(HolderClient.class);
    static final String TASK = "call-holder";
    private static final Duration LONGEST_TRY = Duration.ofDays(30);
    private static final Duration FOLLOWED_AFTER_EXPIRY = Duration.ofDays(365);

    /** A replica's contacts about one agreement take turns, so that an older legend cannot overtake a newer one. */
    private static final LoadingCache<UUID, Lock> TURNS =
            Caffeine.newBuilder().weakValues().build(_ -> new ReentrantLock());

    /** The offer has all the records that the holder offers today. */
    record Status(CheckedOffer offer, Places places, Reply.AgreementStatus reply) {}

    /** The invitation's hash holds the holder to the terms that it first offered. */
    Status read(Invitation invitation) throws IOException {
        return client.talk(invitation, connection -> read(invitation, connection));
    }

    private static Status read(Invitation invitation, PeerConnection connection) throws IOException {
        var reply =
                Wire.ask(connection, Request.of(invitation, new Request.ReadAgreement()), Reply.AgreementStatus.class);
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
                new CheckedOffer(holder, terms, offer.lengths(), invitation, null, reply.capabilities()),
                new Places(reply.places(), reply.withdrawn().bits()),
                reply);
    }

    /** Asks the holder before a query. Check the records first, or the holder could time how long they take to align. */
    Status beforeQuery(Grant grant, @Nullable UUID query) {
        Contact contact = Invitations.use(grant.invitation(), _ -> follow(grant, query));
        if (contact.status().reply().paused()) {
            throw Refusal.AGREEMENT_PAUSED.problem();
        } else if (query != null && !contact.isSettled()) {
            throw new Problem(
                    ErrorCode.PARTNER_BUSY,
                    "The other lab's node has yet to finish its side of an earlier comparison.");
        }
        return contact.status();
    }

    /** Returns once the holder has agreed. Throws a {@link Problem}, or the holder's {@link WeeklyLimitException}. */
    void query(Grant grant, Request.Query query) {
        Invitations.use(grant.invitation(), invitation -> {
            Reply reply = query.isLarge()
                    ? client.announceAndAsk(invitation, query, Reply.class)
                    : client.ask(invitation, query, Reply.class);
            if (reply instanceof Reply.AtMost(int allowed)
                    && allowed < query.accept().lengths().size()) {
                throw new WeeklyLimitException(allowed);
            }
            return Wire.as(Reply.Ok.class, reply);
        });
    }

    /** Takes back both labs' charges for a comparison that was never stored here. It stays listed until the holder has been told. */
    void withdraw(Grant grant, Attempts.Attempt attempt) throws IOException {
        Invitation invitation = grant.invitation();
        if (attempts.abandon(attempt.id(), () -> ledger.refund(attempt.id()))) {
            Reply reply = client.ask(
                    invitation,
                    new Request(
                            attempt.sharedId(),
                            invitation.secret(),
                            invitation.offerHash(),
                            new Request.End(Cause.CANCELLED)));
            if (reply.equals(new Reply.Refused(Refusal.PARTNER_BUSY))) {
                throw new RefusedException(Refusal.PARTNER_BUSY);
            }
            attempts.forget(attempt.id());
        }
    }

    /** Both labs are told. A holder that misses it hears at the next query. */
    void noteWaiting(Agreement agreement, Waiting waiting, long pairs) {
        agreements.setWaiting(agreement.id(), waiting, pairs);
        try {
            tell(
                    agreement.grant().invitation(),
                    new Request.RecordsWaiting(waiting.partnerRecords(), waiting.ownRecords(), pairs));
        } catch (IOException e) {
            log.debug("The holder of {} was not told of waiting records", agreement.id(), e);
        }
    }

    Reply tell(Invitation invitation, Request.Action action) throws IOException {
        return client.ask(invitation, action, Reply.Ok.class);
    }

    @Scheduled(fixedDelay = 3_600_000, initialDelay = 60_000)
    void followAll() {
        database.ifUp(() -> grants.joinedUntilAfter(clock.instant().minus(FOLLOWED_AFTER_EXPIRY))
                .forEach(grant -> tasks.add(TASK, grant.id() + "/follow")));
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
                    grant.invitation(),
                    invitation -> leaves ? tell(invitation, new Request.Leave()) : follow(grant, null));
            return true;
        } catch (Problem problem) {
            // The hourly call takes over from one that was to tell of a change.
            return key.endsWith("/follow")
                    || !problem.code().mayPass()
                    || age.compareTo(leaves ? LONGEST_TRY : Duration.ofMinutes(10)) > 0;
        }
    }

    private record Contact(Status status, boolean isSettled) {}

    private Contact follow(Grant grant, @Nullable UUID query) throws IOException {
        Lock turn = TURNS.get(grant.id());
        turn.lock();
        try {
            for (Attempts.Attempt attempt : attempts.cutShort(grant.id(), query)) {
                withdraw(grant, attempt);
            }
            Agreement agreement = agreements.find(grant.id()).orElseThrow();
            Reconciliation.Held held = reconciliation.held(agreement);
            Contact contact = client.talk(grant.invitation(), connection -> {
                boolean isSettled = reconciliation.call(agreement, held, connection);
                return new Contact(read(grant.invitation(), connection), isSettled);
            });
            agreements.follow(grant, contact.status().reply());
            return contact;
        } catch (RefusedException e) {
            if (e.refusal() == Refusal.AGREEMENT_REVOKED) {
                changes.revoke(grant, Role.PROPOSER);
            }
            throw e;
        } finally {
            turn.unlock();
        }
    }
}
