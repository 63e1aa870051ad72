package org.blindstrand.node.comparisons;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.blindstrand.engine.InvalidInputException;
import org.blindstrand.engine.Method;
import org.blindstrand.engine.Plan;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.Terms;
import org.blindstrand.formats.CheckedRecords;
import org.blindstrand.formats.Selection;
import org.blindstrand.node.datasets.Datasets;
import org.blindstrand.node.disclosures.Exposure;
import org.blindstrand.node.lab.ThisLab;
import org.blindstrand.node.messages.Capabilities;
import org.blindstrand.node.messages.Limits;
import org.blindstrand.node.messages.Request;
import org.blindstrand.node.policy.Policy;
import org.blindstrand.node.web.ErrorCode;
import org.blindstrand.node.web.Problem;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Works out what a comparison would take. It does so for few callers at a time, as each takes memory and a core. */
@Component
public class Planner {
    /** Each distinct pair of lengths is planned by itself. */
    private static final int MAX_LENGTH_PAIRS = 2500;

    private static final String MEMORY =
            "The comparison needs about %,d MiB of memory, and this node has %,d MiB for runs.";

    private static final Duration LONGEST_WAIT = Duration.ofSeconds(20);

    private final Semaphore permits = new Semaphore(2, true);
    private final Datasets datasets;
    private final RunSettings settings;
    private final Policy policy;

    private final ThisLab lab;

    Planner(Datasets datasets, RunSettings settings, Policy policy, ThisLab lab) {
        this.lab = lab;
        this.policy = policy;
        this.datasets = datasets;
        this.settings = settings;
    }

    /** Checks the selected records against the terms. Laying them may take long, so it comes before this caller's turn. */
    public OwnRecords inspect(UUID owner, UUID datasetId, @Nullable Selection selection, Terms terms, Role role) {
        datasets.lay(owner, datasetId, selection, terms, role == Role.RESPONDER);
        CheckedRecords own = inTurn(() -> datasets.check(owner, datasetId, selection, terms, role));

        return new OwnRecords(
                datasetId, datasets.name(owner, datasetId), selection, own.names(), own.lengths(), own.findings());
    }

    /** What this node tells a responder that it can run. */
    public Capabilities capabilities() {
        return new Capabilities(
                Stream.of(Method.values()).map(Method::toString).toList(),
                policy.allowsSilentTransfers() ? List.of("lpn") : List.of(),
                settings.heapBytes(),
                settings.maxBytes().toBytes());
    }

    /** What a responder would choose, for the proposer to see beforehand. The partner's key is null if it is not known yet. */
    public Pairing estimate(Terms terms, List<Integer> proposer, List<Integer> responder, @Nullable String partner) {
        return pair(Role.PROPOSER, terms, proposer, responder);
    }

    /** The responder's choice. */
    public Pairing choose(
            Terms terms, List<Integer> proposer, List<Integer> responder, String partner, Capabilities theirs) {
        Pairing pairing = pair(Role.RESPONDER, terms, proposer, responder);
        if (partner.equals(lab.fingerprint().hex())) {
            requireRoomForBothRoles(pairing.plan());
        }
        return pairing;
    }

    /** The proposer's check of that choice. */
    public Pairing check(Terms terms, List<Integer> proposer, Request.Accept accept, String partner) {
        return pair(Role.PROPOSER, terms, proposer, accept.lengths());
    }

    private Pairing pair(Role role, Terms terms, List<Integer> proposer, List<Integer> responder) {
        requireFewEnough(terms, proposer);
        requireFewEnough(terms, responder);
        long lengthPairs = proposer.stream().distinct().count()
                * responder.stream().distinct().count();
        if (lengthPairs > MAX_LENGTH_PAIRS) {
            throw tooLarge(
                    "The records make %,d distinct pairs of lengths, and a node plans at most %,d. Select fewer records.",
                    lengthPairs, MAX_LENGTH_PAIRS);
        }
        Pairing pairing = inTurn(() -> plan(role, terms, proposer, responder));
        policy.requireTransfersOf(pairing.plan(), role);
        refusal(pairing).ifPresent(problem -> {
            throw problem;
        });
        return pairing;
    }

    /** For a proposer's estimate, whatever this node's limits. Empty if no run can hold these lengths. */
    public Optional<Pairing> price(Terms terms, List<Integer> proposer, List<Integer> responder) {
        return inTurn(() -> {
            try {
                return Optional.of(plan(Role.PROPOSER, terms, proposer, responder));
            } catch (Problem _) {
                return Optional.empty();
            }
        });
    }

    /** For a comparison between two accounts of this node, which runs both halves at once. */
    private void requireRoomForBothRoles(Plan plan) {
        long heap = plan.heapBytes(Role.PROPOSER) + plan.heapBytes(Role.RESPONDER);
        if (heap > settings.heapBytes()) {
            throw tooLarge(
                    MEMORY
                            + " This node would run both sides. Compare fewer records or a region, or give the node a larger heap.",
                    Math.ceilDiv(heap, 1 << 20),
                    settings.heapBytes() >> 20);
        }
    }

    public boolean isWithinLimits(Pairing pairing) {
        return refusal(pairing).isEmpty();
    }

    /** What the pairing can reveal about this lab's records, as the disclosure ledger enters it. */
    public Exposure exposure(UUID datasetId, @Nullable Selection selection, Pairing pairing) {
        List<Integer> own = pairing.role() == Role.PROPOSER ? pairing.proposerLengths() : pairing.responderLengths();
        return new Exposure(datasetId, selection, own.size(), pairing.bitsRevealed(), inTurn(pairing::bitsPerRecord));
    }

    /** For a comparison that another replica, or an earlier process, accepted. */
    public Pairing replan(AcceptedComparison comparison) {
        return plan(
                comparison.role(),
                comparison.terms(),
                comparison.facts().proposerLengths(),
                comparison.facts().responderLengths());
    }

    private Pairing plan(Role role, Terms terms, List<Integer> proposer, List<Integer> responder) {
        try {
            Plan plan = Plan.of(terms, Pairing.array(proposer), Pairing.array(responder));
            long heap = plan.heapBytes(role);
            return new Pairing(role, terms, proposer, responder, plan, heap);
        } catch (InvalidInputException e) {
            throw new Problem(ErrorCode.DATASET_UNFIT, e);
        }
    }

    private static void requireFewEnough(Terms terms, List<Integer> side) {
        if (!Limits.allow(terms, side)) {
            throw tooLarge(
                    "A side brings at most %,d records, and without a panel %,d symbols in all. Select fewer records.",
                    Limits.MAX_RECORDS, Limits.MAX_SYMBOLS);
        }
    }

    private Optional<Problem> refusal(Pairing pairing) {
        if (pairing.plan().minBytes() > settings.maxBytes().toBytes()) {
            return Optional.of(tooLarge(
                    "The comparison takes at least %,d bytes, and this node's limit is %,d."
                            + " Ask for a threshold, let the band widen, or select a region.",
                    pairing.plan().minBytes(), settings.maxBytes().toBytes()));
        }
        if (pairing.heapBytes() > settings.heapBytes()) {
            return Optional.of(tooLarge(
                    pairing.terms().isResumable()
                            ? MEMORY + " Select a region, or give the node a larger heap."
                            : MEMORY
                                    + " With a guest, or at the covert or malicious level, both sides' records are all held"
                                    + " in memory at once. Compare fewer records or a region, use the semi-honest level between two labs,"
                                    + " or give the node a larger heap.",
                    Math.ceilDiv(pairing.heapBytes(), 1 << 20),
                    settings.heapBytes() >> 20));
        }
        return Optional.empty();
    }

    private <T> T inTurn(Supplier<T> work) {
        try {
            if (permits.tryAcquire(LONGEST_WAIT.toSeconds(), TimeUnit.SECONDS)) {
                try {
                    return work.get();
                } finally {
                    permits.release();
                }
            }
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
        throw new Problem(ErrorCode.NODE_BUSY, "This node is planning other comparisons. Try again.");
    }

    private static Problem tooLarge(String format, long needed, long limit) {
        return new Problem(ErrorCode.COMPARISON_TOO_LARGE, String.format(Locale.ROOT, format, needed, limit));
    }
}
