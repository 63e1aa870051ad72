package org.blindstrand.node.queries;

import java.io.IOException;
import java.time.Clock;
import java.time.Instant;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicBoolean;
import org.blindstrand.engine.Role;
import org.blindstrand.formats.Selection;
import org.blindstrand.node.agreements.Agreement;
import org.blindstrand.node.agreements.AgreementUses;
import org.blindstrand.node.agreements.Agreements;
import org.blindstrand.node.agreements.Block;
import org.blindstrand.node.agreements.FitRecords;
import org.blindstrand.node.agreements.HolderCalls;
import org.blindstrand.node.agreements.LinkWatch;
import org.blindstrand.node.agreements.Waiting;
import org.blindstrand.node.agreements.WeeklyLimitException;
import org.blindstrand.node.comparisons.ComparisonState;
import org.blindstrand.node.comparisons.OwnRecords;
import org.blindstrand.node.comparisons.Pairing;
import org.blindstrand.node.comparisons.Planner;
import org.blindstrand.node.consent.CheckedOffer;
import org.blindstrand.node.consent.Invitations;
import org.blindstrand.node.consent.Participant;
import org.blindstrand.node.consent.Responder;
import org.blindstrand.node.datasets.Datasets;
import org.blindstrand.node.guests.Envelope;
import org.blindstrand.node.messages.Cause;
import org.blindstrand.node.messages.Invitation;
import org.blindstrand.node.messages.Limits;
import org.blindstrand.node.messages.Offer;
import org.blindstrand.node.messages.Refusal;
import org.blindstrand.node.messages.RefusedException;
import org.blindstrand.node.messages.Reply;
import org.blindstrand.node.messages.Request;
import org.blindstrand.node.messages.Wire;
import org.blindstrand.node.runs.ProposerClient;
import org.blindstrand.node.web.ErrorCode;
import org.blindstrand.node.web.Problem;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/** Begins one comparison under an agreement. */
@Component
record Querier(
        Agreements agreements,
        AgreementUses uses,
        HolderCalls holderCalls,
        Responder responder,
        Planner planner,
        Datasets datasets,
        ProposerClient calls,
        LinkWatch linkWatch,
        Clock clock) {
    private static final Logger log = LoggerFactory.getLogger(Querier.class);

    /**
     * What a comparison is filed under.
     *
     * @param requireWanted runs as the comparison is stored, with the agreement locked, and may throw a {@link Problem}
     */
    record Purpose(@Nullable UUID query, @Nullable String label, Runnable requireWanted) {}

    /** Throws a {@link Problem} unless the owner has joined that agreement. */
    Agreement joined(UUID owner, UUID id) {
        Agreement agreement = agreements.get(owner, id);
        if (agreement.role() != Role.RESPONDER) {
            throw Problem.invalidRequest(
                    "Your lab holds the collection of agreement " + id + ". It is the partner that queries.");
        }
        return agreement;
    }

    /** All that the dataset has now, if none are named. */
    BitSet records(UUID owner, UUID dataset, @Nullable List<Integer> named) {
        var records = new BitSet();
        if (named == null) {
            records.set(0, datasets.countRecords(owner, dataset));
        } else {
            datasets.requireRecords(owner, dataset, named);
            named.forEach(records::set);
        }
        return records;
    }

    /** The agreement as it stands, unless this lab has stopped it or its node now does. */
    Agreement requireOpen(UUID id) {
        Agreement agreement = linkWatch.check(id);
        agreement.requireNotStoppedHere(clock);
        return agreement;
    }

    /** These records against all of the collection that this lab's weekly limit lets in. */
    UUID queryAll(UUID id, UUID dataset, BitSet records, @Nullable String label) {
        Agreement agreement = requireOpen(id);
        if (records.cardinality() > Limits.MAX_RECORDS_UNANNOUNCED) {
            throw new Problem(
                    ErrorCode.COMPARISON_TOO_LARGE,
                    "One comparison under an agreement takes at most 10,000 records. `POST /queries` splits more.");
        }
        var selection = new Selection(records.stream().boxed().toList(), null, null);
        OwnRecords own = FitRecords.unlessBlocked(
                planner.inspect(agreement.owner(), dataset, selection, agreement.terms(), Role.RESPONDER), agreement);
        HolderCalls.Status status = status(agreement);
        int offered = status.offer().lengths().size();
        int admitted = holderCalls.admit(agreement, status);
        var waiting = new Waiting(offered - admitted, 0);
        try {
            if (admitted == offered || agreement.terms().nearestAmong().isEmpty()) {
                return begin(
                        agreement,
                        status,
                        new Block(0, admitted, records),
                        own.with(waiting.findings()),
                        new Purpose(null, label, () -> {}));
            }
        } catch (WeeklyLimitException limit) {
            waiting = new Waiting(offered - admitted, records.cardinality() - limit.allowed());
        } finally {
            holderCalls.noteWaiting(agreement, waiting);
        }
        throw new Problem(
                ErrorCode.RECORDS_WAITING, waiting.findings().getLast().text());
    }

    /** Check the records before this call. The holder could otherwise time how long they take to align. */
    HolderCalls.Status status(Agreement agreement) {
        HolderCalls.Status status = Invitations.use(agreement.invitation(), _ -> holderCalls.follow(agreement));
        if (status.reply().paused()) {
            throw Refusal.AGREEMENT_PAUSED.problem();
        }
        return status;
    }

    /** The records are the block's. Returns once the holder has agreed, or throws its {@link WeeklyLimitException}. */
    UUID begin(Agreement agreement, HolderCalls.Status status, Block block, OwnRecords own, Purpose purpose) {
        CheckedOffer all = status.offer();
        var offer = new Offer(
                all.proposer().name(), agreement.canonicalTerms(), all.lengths().subList(block.from(), block.to()));
        UUID nonce = UUID.randomUUID();
        Invitation invitation = agreement
                .invitation()
                .toQuery(nonce, offer, Instant.ofEpochMilli(status.reply().expiresAtMillis()));
        var checked =
                new CheckedOffer(all.proposer(), all.terms(), offer.lengths(), invitation, null, all.capabilities());
        Participant participant = Participant.account(agreement.owner(), own, agreement.names(), purpose.label())
                .under(agreement.id());
        var mayHaveBegun = new AtomicBoolean();
        var acceptance = new Responder.Acceptance() {
            @Override
            public Optional<Envelope> send(Request.Accept accept, Pairing pairing) throws IOException {
                mayHaveBegun.set(true);
                var query = new Request.Query(nonce, block.from(), block.to(), accept);
                try {
                    Reply reply = calls.ask(agreement.invitation(), query, Reply.class);
                    if (reply instanceof Reply.AtMost(int allowed)
                            && allowed < accept.lengths().size()) {
                        throw new WeeklyLimitException(allowed);
                    }
                    Wire.as(Reply.Ok.class, reply);
                    return Optional.empty();
                } catch (RefusedException e) {
                    mayHaveBegun.set(false);
                    if (e.refusal() == Refusal.AGREEMENT_LIMIT) {
                        throw overLimit(
                                pairing,
                                agreements
                                        .get(agreement.owner(), agreement.id())
                                        .budget());
                    }
                    throw e;
                }
            }

            @Override
            public void stored(UUID id, Pairing pairing) {
                agreements.lock(agreement.id()).requireNotStoppedHere(clock);
                purpose.requireWanted().run();
                var use = new AgreementUses.Use(id, purpose.query(), block, ComparisonState.RUNNING);
                uses.add(agreement.id(), own.datasetId(), use, pairing.plan().bitsRevealedTo(Role.RESPONDER));
            }
        };
        try {
            return Invitations.use(
                    invitation, _ -> responder.query(checked, agreement.invitation(), participant, acceptance));
        } catch (Problem problem) {
            if (mayHaveBegun.get()) {
                withdraw(checked);
            }
            throw problem;
        }
    }

    /** A holder that is not told takes the charge back once it has lost patience. */
    private void withdraw(CheckedOffer offer) {
        try {
            calls.ask(offer.invitation(), new Request.End(Cause.CANCELLED), Reply.class);
        } catch (IOException e) {
            log.debug("A query could not be withdrawn", e);
        }
    }

    private static Problem overLimit(Pairing pairing, Agreement.Budget budget) {
        return new Problem(
                ErrorCode.AGREEMENT_LIMIT,
                String.format(
                        Locale.ROOT,
                        "This comparison can reveal %,d bits about the holder's records. Queries have used %,d, and the agreement's limit is %,d. Ask the holder to raise it.",
                        pairing.plan().bitsRevealedTo(Role.RESPONDER),
                        budget.spent(),
                        budget.limit()));
    }
}
