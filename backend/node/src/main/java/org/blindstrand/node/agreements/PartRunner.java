package org.blindstrand.node.agreements;

import java.security.SecureRandom;
import java.time.Duration;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.Terms;
import org.blindstrand.formats.Finding;
import org.blindstrand.node.access.Owners;
import org.blindstrand.node.background.BackgroundTask;
import org.blindstrand.node.comparisons.OwnRecords;
import org.blindstrand.node.comparisons.RunSettings;
import org.blindstrand.node.consent.Admission;
import org.blindstrand.node.consent.CheckedOffer;
import org.blindstrand.node.consent.Participant;
import org.blindstrand.node.datasets.Datasets;
import org.blindstrand.node.grants.Block;
import org.blindstrand.node.grants.Grant;
import org.blindstrand.node.grants.WeeklyLimitException;
import org.blindstrand.node.queries.AgreementUses;
import org.blindstrand.node.queries.BlockSize;
import org.blindstrand.node.queries.PendingPairs;
import org.blindstrand.node.queries.Queries;
import org.blindstrand.node.queries.Query;
import org.blindstrand.node.web.ErrorCode;
import org.blindstrand.node.web.Problem;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.stereotype.Component;

/** Begins the comparisons of one part of a query. It goes by what is stored, so any replica can take it up again at any point. */
@Component
record PartRunner(
        Queries queries,
        AgreementUses uses,
        CheckedCollections collections,
        RecordChecks checks,
        Datasets datasets,
        Querier querier,
        HolderClient holder,
        Owners owners,
        RunSettings settings,
        ObjectProvider<Members> members)
        implements BackgroundTask {

    private static final SecureRandom RANDOM = new SecureRandom();

    @Override
    public String name() {
        return Queries.TASK;
    }

    @Override
    public boolean run(String key, Duration age) {
        String[] ids = key.split("/", 2);
        Query query = queries.find(UUID.fromString(ids[0])).orElseThrow();
        UUID id = UUID.fromString(ids[1]);
        Query.Part part = queries.parts(query.id()).stream()
                .filter(one -> one.id().equals(id))
                .findAny()
                .orElseThrow();
        try {
            boolean isDone = !part.isWaiting() || advance(query, querier.requireOpen(agreementOf(query, part)));
            queries.setOutcome(query.id(), id, !isDone, null, null);
            return isDone;
        } catch (Problem problem) {
            boolean waits = problem.code().mayPass() && age.compareTo(settings.longestWait()) < 0;
            queries.setOutcome(query.id(), id, waits, problem.code().code(), problem.detail());
            return !waits;
        }
    }

    private UUID agreementOf(Query query, Query.Part part) {
        UUID agreement = part.target().agreement();
        if (agreement == null) {
            agreement = members.getObject()
                    .agreementWith(query, Objects.requireNonNull(part.target().member()));
            queries.setAgreement(query.id(), part.id(), agreement);
        }
        return agreement;
    }

    /** Returns whether the part has nothing left to begin. */
    private boolean advance(Query query, Agreement agreement) {
        if (agreement.isHeldHere()) {
            Optional<List<Finding>> findings = members.getObject().askToQuery(query, agreement.id());
            findings.ifPresent(found -> queries.setFindings(query.id(), agreement.id(), found));
            return findings.isPresent();
        }
        beginAll(query, agreement);
        return true;
    }

    private void beginAll(Query query, Agreement agreement) {
        if (owners.ifEnabled(query.owner()).isEmpty()) {
            throw new Problem(ErrorCode.ACCOUNT_DISABLED, "The account was disabled before the query could begin.");
        } else if (query.onlyNew() && uses.isBehindAnother(query, agreement.id())) {
            // The earlier query's pairs would count as compared, though it may still fail.
            throw new Problem(ErrorCode.NODE_BUSY, "An earlier query of this dataset is still under way.");
        }
        Verdicts checked = check(query, agreement.grant());
        CheckedOffer offer = holder.currentOffer(agreement.grant());
        List<Integer> offered = offer.lengths();
        Verdicts verdicts = checked.ofLength(offer.terms(), offered.getFirst());
        if (verdicts.noneFits()) {
            throw new Problem(
                    ErrorCode.DATASET_UNFIT,
                    "None of the records is as long as the holder's alignment, which has " + offered.getFirst()
                            + " sites.");
        }
        OwnRecords own = verdicts.fit().withFindings(verdicts.findings());
        queries.setFindings(query.id(), agreement.id(), own.findings());

        int admitted = holder.letIn(agreement.grant(), offer);
        // The nearest are chosen from the whole collection or not at all.
        int ownWaiting =
                admitted < offered.size() && offer.terms().nearestAmong().isPresent()
                        ? 0
                        : beginBlocks(query, agreement, offer, own, admitted);
        var waiting = new Waiting(offered.size() - admitted, ownWaiting);
        queries.setFindings(
                query.id(), agreement.id(), own.with(waiting.findings()).findings());
        holder.noteWaiting(agreement, waiting);
    }

    /** Checks only the records that no earlier query has. Throws a {@link Problem} if none fits, or if too many do not. */
    private Verdicts check(Query query, Grant grant) {
        UUID id = collections.open(
                query.owner(),
                query.dataset(),
                grant.terms(),
                Role.RESPONDER,
                grant.limits().acknowledged());
        List<Integer> unchecked = collections.unchecked(id, query.records());
        List<Verdicts.Unfit> unfit = new ArrayList<>();
        if (!unchecked.isEmpty()) {
            Verdicts latest = checks.each(grant, query.dataset(), unchecked);
            // Records that are unfit together may fit in a smaller query, so that verdict is not kept.
            if (latest.noneFits()) {
                unfit.addAll(latest.unfit());
            } else {
                collections.add(id, latest);
            }
        }
        Verdicts stored = collections.on(query.owner(), new Grant.Growing(id, query.dataset()), query.records());
        unfit.addAll(0, stored.unfit());
        if (stored.fit().lengths().size() + unfit.size() < query.records().cardinality()) {
            throw new Problem(ErrorCode.NODE_BUSY, "The dataset changed while its records were checked.");
        } else if (stored.noneFits() || unfit.size() > Verdicts.MOST_LEFT_OUT) {
            throw unfit.getFirst().problem();
        }
        // The node drops what it has laid if the dataset meets another panel meanwhile.
        datasets.lay(query.owner(), query.dataset(), stored.fit().selection(), grant.terms(), true);
        return new Verdicts(stored.fit(), unfit);
    }

    /** Compares with so many of the offered records. Returns how many of this lab's the holder's weekly limit holds back. */
    private int beginBlocks(Query query, Agreement agreement, CheckedOffer offer, OwnRecords own, int offered) {
        Terms terms = offer.terms();
        var wanted = new BitSet();
        own.indexes().forEach(wanted::set);
        BlockSize bound = BlockSize.ANY;
        while (true) {
            List<Block> taken = uses.taken(query, agreement.id());
            Block pending = (terms.nearestAmong().isPresent()
                            ? PendingPairs.firstForNearest(wanted, offered, taken)
                            : PendingPairs.first(wanted, offered, taken))
                    .orElse(null);
            if (pending == null) {
                return own.lengths().size() - wanted.cardinality();
            }
            BlockSize size = new BlockSize(
                            pending.to() - pending.from(), pending.records().cardinality())
                    .cut(terms, bound);
            Block block = PendingPairs.cut(pending, size);
            var participant =
                    new Participant.ForAccount(query.owner(), in(block, own), agreement.names(), query.label());
            try {
                querier.begin(agreement.grant(), offer, new Admission.Queried(participant, block, Optional.of(query)));
            } catch (WeeklyLimitException limit) {
                pending.records().stream().skip(limit.allowed()).forEach(wanted::clear);
            } catch (Problem problem) {
                bound = size.halved(terms)
                        .filter(_ -> BlockSize.isTooLarge(problem))
                        .orElseThrow(() -> problem);
            }
        }
    }

    /** In a new order each time, or the holder could tell by their places which records it has met before. */
    private static OwnRecords in(Block block, OwnRecords own) {
        List<Integer> indexes = own.indexes();
        List<Integer> places = IntStream.range(0, indexes.size())
                .filter(place -> block.records().get(indexes.get(place)))
                .boxed()
                .collect(Collectors.toCollection(ArrayList::new));
        Collections.shuffle(places, RANDOM);
        return own.at(places);
    }
}
