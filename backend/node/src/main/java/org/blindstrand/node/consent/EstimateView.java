package org.blindstrand.node.consent;

import static java.util.Comparator.comparingLong;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.blindstrand.engine.Network;
import org.blindstrand.engine.Terms;
import org.blindstrand.formats.Finding;
import org.blindstrand.node.api.DisclosureDto;
import org.blindstrand.node.api.EstimateDto;
import org.blindstrand.node.api.EstimateTotalDto;
import org.blindstrand.node.api.LargestAnswerDto;
import org.blindstrand.node.api.PlanDto;
import org.blindstrand.node.comparisons.ComparisonView;
import org.blindstrand.node.comparisons.OwnRecords;
import org.blindstrand.node.comparisons.Pairing;
import org.blindstrand.node.comparisons.Planner;
import org.blindstrand.node.disclosures.DisclosuresView;
import org.blindstrand.node.web.Amounts;
import org.blindstrand.node.web.FindingsView;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Tells a proposer what a likely answer and the largest one would cost and reveal. The largest is never a reason to refuse. */
@Component
record EstimateView(
        CoverageView coverage, Planner planner, DisclosuresView disclosures, Findings findings, BandChoicesView bands) {
    private static final String REFUSED = " Your node would refuse that answer. Allow fewer or shorter records.";

    /** With a count of the partner's records it prices the whole job, however many comparisons that takes. */
    EstimateDto estimate(Findings.Consent consent, OwnRecords own, @Nullable Integer count, @Nullable String partner) {
        UUID owner = consent.owner();
        Terms terms = consent.terms();
        List<Integer> theirs =
                consent.theirLengths().isEmpty() ? Proposer.likelyAnswer(terms, own.lengths()) : consent.theirLengths();
        WholeJob job = count == null
                ? WholeJob.of(planner.estimate(terms, own.lengths(), theirs, partner))
                : WholeJob.split(
                        terms,
                        own.lengths(),
                        Collections.nCopies(count, theirs.getFirst()),
                        (rows, columns) -> planner.estimate(terms, rows, columns, partner));
        Pairing likely = job.first();
        DisclosureDto disclosure = disclosures.preview(owner, own.datasetId(), job.sum(Pairing::bitsRevealed));
        var estimate = new EstimateDto()
                .plan(describe(likely))
                .total(total(job))
                .responderLengths(likely.responderLengths())
                .bands(bands.of(likely))
                .coverage(coverage.describe(owner, own, terms))
                .disclosure(disclosure);
        List<Finding> ofLargest = new ArrayList<>();
        // Under an agreement, a query splits what is too large, and the weekly limit bounds the rest.
        boolean isSplit = job.comparisons() > 1;
        Pairing mostRevealing =
                consent.isStanding() || isSplit ? null : priceLargest(owner, own, likely, estimate, ofLargest);
        if (isSplit && !consent.isStanding()) {
            ofLargest.add(
                    Finding.warning(
                            "answer-too-large",
                            "responderRecords",
                            "So many records are more than one invitation can hold. Offer an agreement, whose queries split them."));
        }
        List<Finding> found = Stream.concat(findings.of(consent, mostRevealing).stream(), ofLargest.stream())
                .toList();
        return estimate.findings(FindingsView.data(found)).notices(FindingsView.notices(found));
    }

    /** The responder chooses the plan, for a network that this node may not know yet. So the proposer is told what a fast one costs. */
    private PlanDto describe(Pairing likely) {
        PlanDto plan = ComparisonView.describe(likely.terms(), likely.plan());
        if (likely.dependsOnNetwork()) {
            var fast =
                    new Network(Network.MOST_MEGABITS, likely.plan().network().roundTripMs());
            planner.price(likely.terms(), likely.proposerLengths(), likely.responderLengths(), fast)
                    .map(onFast -> onFast.plan().maxBytes())
                    .filter(bytes -> bytes > likely.plan().maxBytes())
                    .ifPresent(bytes -> plan.reason(plan.getReason()
                            + " On a much faster network, the nodes may choose a plan that sends "
                            + Amounts.bytes(bytes) + "."));
        }
        return plan;
    }

    private static EstimateTotalDto total(WholeJob job) {
        long least = job.sum(pairing -> pairing.plan().minBytes());
        long most = job.sum(pairing -> pairing.plan().maxBytes());
        String text = Amounts.bytes(least) + (most > least ? " to " + Amounts.bytes(most) : "") + ", about "
                + Amounts.time(job.seconds())
                + (job.comparisons() > 1 ? String.format(Locale.ROOT, ", in %,d comparisons", job.comparisons()) : "");
        return new EstimateTotalDto(
                job.comparisons(), job.sum(Pairing::pairs), least, most, Math.ceil(job.seconds() * 100) / 100, text);
    }

    /** Puts the largest answer into the estimate. Returns its most revealing pairing, or null if the engine can price none. */
    private @Nullable Pairing priceLargest(
            UUID owner, OwnRecords own, Pairing likely, EstimateDto estimate, List<Finding> found) {
        Terms terms = likely.terms();
        Network network = likely.plan().network();
        LargestAnswer answer = LargestAnswer.to(terms, own.lengths());
        List<Pairing> pairings = price(terms, own, answer, network);
        boolean fitsARun = !pairings.isEmpty();
        if (!fitsARun) {
            found.add(refusable("is more than one comparison can hold."));
            // The bits can still be counted, as they do not depend on the security level.
            pairings = price(inUnits(terms), own, answer, network);
        } else if (!pairings.stream().allMatch(planner::isWithinLimits)) {
            found.add(refusable("passes this node's limit on traffic or memory."));
        }
        if (pairings.isEmpty()) {
            return null;
        }
        Pairing dearest = Collections.max(
                pairings, comparingLong(pairing -> pairing.plan().maxBytes()));
        Pairing mostRevealing = Collections.max(pairings, comparingLong(Pairing::bitsRevealed));
        DisclosureDto disclosure = disclosures.preview(owner, own.datasetId(), mostRevealing.bitsRevealed());
        // If even the likely answer passes the limit, the estimate's own `disclosure` says so.
        if (!disclosure.getAllowed()
                && Objects.requireNonNull(estimate.getDisclosure()).getAllowed()) {
            found.add(refusable("passes the dataset's disclosure limit."));
        }
        estimate.largestAnswer(new LargestAnswerDto(
                        answer.records(), dearest.responderLengths().getFirst(), answer.lengthAssumed(), disclosure)
                .plan(fitsARun ? ComparisonView.describe(terms, dearest.plan()) : null));
        return mostRevealing;
    }

    private static Finding refusable(String why) {
        return Finding.warning(
                "answer-too-large", "terms.maxRecords", "The terms allow an answer that " + why + REFUSED);
    }

    /** One pairing for each of the answer's lengths, or none at all if the engine refuses one. */
    private List<Pairing> price(Terms terms, OwnRecords own, LargestAnswer answer, Network network) {
        List<Pairing> pairings = new ArrayList<>();
        for (int length : answer.lengths().reversed()) {
            Optional<Pairing> pairing = planner.price(
                    terms, ownLengths(terms, own.lengths()), Collections.nCopies(answer.records(), length), network);
            if (pairing.isEmpty()) {
                return List.of();
            }
            pairings.add(pairing.get());
        }
        return pairings;
    }

    /** A threshold makes a pair of unlike lengths nearly free, and the answer might be like any record. So all count as the longest. */
    private static List<Integer> ownLengths(Terms terms, List<Integer> lengths) {
        int longest = Collections.max(lengths);
        return LargestAnswer.threshold(terms, longest).isPresent()
                ? Collections.nCopies(lengths.size(), longest)
                : lengths;
    }

    /** The same question between two semi-honest labs, whose run is cut into units and so has room for more. */
    private static Terms inUnits(Terms terms) {
        Map<String, Object> fields = new HashMap<>(terms.toMap());
        fields.keySet().removeAll(Set.of("security", "deterrence", "guests"));
        return Terms.parse(fields);
    }
}
