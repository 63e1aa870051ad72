package org.blindstrand.node.comparisons;

import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.blindstrand.engine.Assumption;
import org.blindstrand.engine.Constraints;
import org.blindstrand.engine.InvalidInputException;
import org.blindstrand.engine.Method;
import org.blindstrand.engine.Network;
import org.blindstrand.engine.Plan;
import org.blindstrand.engine.PlanSpec;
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
import org.blindstrand.node.partners.Networks;
import org.blindstrand.node.policy.Policy;
import org.blindstrand.node.receipts.Facts;
import org.blindstrand.node.web.ErrorCode;
import org.blindstrand.node.web.Problem;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/**
 * Chooses, checks and prices plans under this node's policy and limits. It does so for few callers at a time, as each takes memory
 * and a core. A refusal is a {@link Problem} for this node's own user.
 */
@Component
public class Planner {
    /** Each distinct pair of lengths is planned by itself. */
    private static final int MAX_LENGTH_PAIRS = 2500;

    /** A partner that claimed less could make this node cut a comparison into countless units. */
    private static final long LEAST_HEAP = 64 << 20;

    private static final String MEMORY =
            "The comparison needs about %,d MiB of memory, and this node has %,d MiB for runs.";

    private static final Duration LONGEST_WAIT = Duration.ofSeconds(20);

    /** The limit of this node that a plan passes. */
    private record Excess(String field, String text) {}

    private final Semaphore permits = new Semaphore(2, true);
    private final Datasets datasets;
    private final RunSettings settings;
    private final Policy policy;

    private final ThisLab lab;
    private final Networks networks;

    Planner(Datasets datasets, RunSettings settings, Policy policy, ThisLab lab, Networks networks) {
        this.lab = lab;
        this.networks = networks;
        this.policy = policy;
        this.datasets = datasets;
        this.settings = settings;
    }

    /** Checks the selected records against the terms. Laying them may take long, so it comes before this caller's turn. */
    public OwnRecords inspect(UUID owner, UUID datasetId, @Nullable Selection asked, Terms terms, Role role) {
        Selection selection = datasets.withoutWithdrawn(owner, datasetId, asked);
        datasets.lay(owner, datasetId, selection, terms, role == Role.RESPONDER);
        CheckedRecords own = inTurn(() -> datasets.check(owner, datasetId, selection, terms, role));

        return new OwnRecords(
                datasetId, datasets.name(owner, datasetId), selection, own.names(), own.lengths(), own.findings());
    }

    /** What this node tells a responder that it can run. */
    public Capabilities capabilities() {
        return new Capabilities(
                Stream.of(Method.values()).map(Method::toString).toList(),
                policy.allowedAssumptions().stream()
                        .map(Assumption::toString)
                        .sorted()
                        .toList(),
                settings.heapBytes(),
                settings.maxBytes().toBytes());
    }

    /** What a responder would choose, for the proposer to see beforehand. The partner's key is null if it is not known yet. */
    public Pairing estimate(Terms terms, List<Integer> proposer, List<Integer> responder, @Nullable String partner) {
        requireFewEnough(terms, proposer, responder);
        return withinLimits(
                best(Role.PROPOSER, terms, proposer, responder, networkTo(partner, Role.PROPOSER), capabilities()));
    }

    /** The responder's choice: the fastest plan that both nodes can run, on the network as it was measured with that partner. */
    public Pairing choose(
            Terms terms, List<Integer> proposer, List<Integer> responder, String partner, Capabilities theirs) {
        requireFewEnough(terms, proposer, responder);
        Pairing pairing = withinLimits(
                best(Role.RESPONDER, terms, proposer, responder, networkTo(partner, Role.RESPONDER), theirs));
        if (partner.equals(lab.fingerprint().hex())) {
            requireRoomForBothRoles(pairing.plan());
        }
        return pairing;
    }

    /** The proposer's check of that choice. A refusal of the plan names the field at fault, which the partner may be told. */
    public Pairing check(Terms terms, List<Integer> proposer, Request.Accept accept, String partner) {
        requireFewEnough(terms, proposer, accept.lengths());
        PlanSpec spec = accept.plan();
        if (spec == null) {
            throw Problem.ofField(ErrorCode.PLAN_REFUSED, "plan", "The other lab's node sent no plan.");
        }
        Constraints own = constraints(networkTo(partner, Role.PROPOSER), capabilities());
        Pairing pairing;
        try {
            pairing = inTurn(() -> open(Role.PROPOSER, terms, proposer, accept.lengths(), spec, own));
        } catch (InvalidInputException e) {
            // The exception's message may quote the partner.
            throw e.field()
                    .filter(field -> field.startsWith("plan."))
                    .map(field -> Problem.ofField(
                            ErrorCode.PLAN_REFUSED,
                            field,
                            "The other lab chose a plan whose `" + field + "` cannot run here."))
                    .orElseGet(() -> new Problem(ErrorCode.DATASET_UNFIT, e));
        }
        excess(pairing).ifPresent(excess -> {
            throw Problem.ofField(ErrorCode.PLAN_REFUSED, excess.field(), excess.text());
        });
        return pairing;
    }

    /** The responder's check of a plan that the proposer says it sent before. It must keep to this lab's policy, limits and charge. */
    public Pairing adopt(Pairing chosen, PlanSpec spec) {
        Constraints own = constraints(chosen.plan().network(), capabilities());
        try {
            Pairing standing = inTurn(() -> open(
                    Role.RESPONDER, chosen.terms(), chosen.proposerLengths(), chosen.responderLengths(), spec, own));
            if (standing.revealsTheSameAs(chosen) && isWithinLimits(standing)) {
                return standing;
            }
        } catch (InvalidInputException _) {
            // Its message may quote the partner.
        }
        throw new Problem(
                ErrorCode.INVITATION_USED,
                "This invitation has already been accepted, with a plan that cannot run here. Ask for a new one.");
    }

    /** The stored plan of a comparison that another replica, or an earlier process, accepted. Empty if this release cannot run it. */
    public Optional<Pairing> stored(AcceptedComparison comparison) {
        Facts facts = comparison.facts();
        try {
            return comparison
                    .plan()
                    .map(spec -> open(
                            comparison.role(),
                            comparison.terms(),
                            facts.proposerLengths(),
                            facts.responderLengths(),
                            spec,
                            Constraints.NONE));
        } catch (InvalidInputException _) {
            return Optional.empty();
        }
    }

    /** For a proposer's estimate, whatever this node's limits. Empty if no run can hold these lengths. */
    public Optional<Pairing> price(Terms terms, List<Integer> proposer, List<Integer> responder, Network network) {
        try {
            return Optional.of(best(Role.PROPOSER, terms, proposer, responder, network, capabilities()));
        } catch (Problem problem) {
            if (problem.code() == ErrorCode.NODE_BUSY) {
                throw problem;
            }
            return Optional.empty();
        }
    }

    public Optional<Pairing> price(Terms terms, List<Integer> proposer, List<Integer> responder) {
        return price(terms, proposer, responder, Network.USUAL);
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
        return excess(pairing).isEmpty();
    }

    /** What the pairing can reveal about this lab's records, as the disclosure ledger enters it. */
    public Exposure exposure(UUID datasetId, @Nullable Selection selection, Pairing pairing) {
        List<Integer> own = pairing.role() == Role.PROPOSER ? pairing.proposerLengths() : pairing.responderLengths();
        return new Exposure(datasetId, selection, own.size(), pairing.bitsRevealed(), inTurn(pairing::bitsPerRecord));
    }

    private Network networkTo(@Nullable String partner, Role role) {
        return Optional.ofNullable(partner)
                .flatMap(key -> networks.to(key, role))
                .orElse(Network.USUAL);
    }

    /** What this node and the other both run and allow. */
    private Constraints constraints(Network network, Capabilities theirs) {
        return new Constraints(
                network,
                named(List.of(Method.values()), theirs.methods()),
                named(policy.allowedAssumptions(), theirs.assumptions()),
                Math.min(settings.heapBytes(), Math.max(LEAST_HEAP, theirs.heapBytes())));
    }

    private static <T> Set<T> named(Collection<T> known, List<String> names) {
        return known.stream().filter(one -> names.contains(one.toString())).collect(Collectors.toSet());
    }

    /** If no plan keeps to both nodes' limits on bytes, it gives the fastest, so that the refusal can name the limit. */
    private Pairing best(
            Role role,
            Terms terms,
            List<Integer> proposer,
            List<Integer> responder,
            Network network,
            Capabilities theirs) {
        Constraints constraints = constraints(network, theirs);
        long mostBytes = Math.min(settings.maxBytes().toBytes(), theirs.maxBytes());
        int[] rows = Pairing.array(proposer);
        int[] columns = Pairing.array(responder);
        try {
            Plan plan = inTurn(() -> {
                Plan fastest = Plan.of(terms, rows, columns, constraints);
                return fastest.minBytes() <= mostBytes
                        ? fastest
                        : Plan.candidates(terms, rows, columns, constraints).stream()
                                .filter(other -> other.minBytes() <= mostBytes)
                                .findFirst()
                                .orElse(fastest);
            });
            return new Pairing(role, terms, proposer, responder, plan, plan.heapBytes(role));
        } catch (InvalidInputException e) {
            if (e.field().equals(Optional.of("terms.method"))) {
                throw Problem.ofField(
                        ErrorCode.TERMS_UNSUPPORTED,
                        "terms.method",
                        whyRuledOut(terms, constraints) + " Propose again, and leave the method to the nodes.");
            }
            throw new Problem(ErrorCode.DATASET_UNFIT, e);
        }
    }

    private static String whyRuledOut(Terms terms, Constraints constraints) {
        Method method = terms.method().orElse(Method.GARBLING);
        return method.assumptions().stream()
                .filter(needed -> !constraints.assumptions().contains(needed))
                .findFirst()
                .map(needed -> "The method `" + method + "` rests on the assumption `" + needed
                        + "`, which one lab's policy rules out.")
                .orElse("One lab's policy or release rules out the method that the terms name.");
    }

    private static Pairing open(
            Role role,
            Terms terms,
            List<Integer> proposer,
            List<Integer> responder,
            PlanSpec spec,
            Constraints constraints) {
        Plan plan = Plan.check(terms, Pairing.array(proposer), Pairing.array(responder), spec, constraints);
        return new Pairing(role, terms, proposer, responder, plan, plan.heapBytes(role));
    }

    private static void requireFewEnough(Terms terms, List<Integer> proposer, List<Integer> responder) {
        if (!Limits.allow(terms, proposer) || !Limits.allow(terms, responder)) {
            throw tooLarge(
                    "A side brings at most %,d records, and without a panel %,d symbols in all. Select fewer records.",
                    Limits.MAX_RECORDS, Limits.MAX_SYMBOLS);
        }
        long lengthPairs = proposer.stream().distinct().count()
                * responder.stream().distinct().count();
        if (lengthPairs > MAX_LENGTH_PAIRS) {
            throw tooLarge(
                    "The records make %,d distinct pairs of lengths, and a node plans at most %,d. Select fewer records.",
                    lengthPairs, MAX_LENGTH_PAIRS);
        }
    }

    private Pairing withinLimits(Pairing pairing) {
        excess(pairing).ifPresent(excess -> {
            throw new Problem(ErrorCode.COMPARISON_TOO_LARGE, excess.text());
        });
        return pairing;
    }

    private Optional<Excess> excess(Pairing pairing) {
        if (pairing.plan().minBytes() > settings.maxBytes().toBytes()) {
            return Optional.of(new Excess(
                    "plan.bytes",
                    format(
                            "The comparison takes at least %,d bytes, and this node's limit is %,d."
                                    + " Ask for a threshold, let the band widen, or select a region.",
                            pairing.plan().minBytes(), settings.maxBytes().toBytes())));
        }
        if (pairing.heapBytes() > settings.heapBytes()) {
            return Optional.of(new Excess(
                    "plan.heap",
                    format(
                            pairing.terms().isResumable()
                                    ? MEMORY + " Select a region, or give the node a larger heap."
                                    : MEMORY
                                            + " With a guest, or at the covert or malicious level, both sides' records are all held"
                                            + " in memory at once. Compare fewer records or a region, use the semi-honest level between two labs,"
                                            + " or give the node a larger heap.",
                            Math.ceilDiv(pairing.heapBytes(), 1 << 20),
                            settings.heapBytes() >> 20)));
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

    private static Problem tooLarge(String text, long needed, long limit) {
        return new Problem(ErrorCode.COMPARISON_TOO_LARGE, format(text, needed, limit));
    }

    private static String format(String text, long needed, long limit) {
        return String.format(Locale.ROOT, text, needed, limit);
    }
}
