package org.blindstrand.node.consent;

import static java.util.Comparator.comparingLong;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.blindstrand.engine.Method;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.Suite;
import org.blindstrand.engine.Terms;
import org.blindstrand.formats.Selection;
import org.blindstrand.node.api.DisclosureDto;
import org.blindstrand.node.api.EstimateDto;
import org.blindstrand.node.api.LargestAnswerDto;
import org.blindstrand.node.comparisons.ComparisonView;
import org.blindstrand.node.comparisons.OwnRecords;
import org.blindstrand.node.comparisons.Pairing;
import org.blindstrand.node.comparisons.Planner;
import org.blindstrand.node.disclosures.DisclosuresView;
import org.blindstrand.node.disclosures.Exposure;
import org.blindstrand.node.disclosures.ReadOutCaution;
import org.blindstrand.node.web.JsonTree;
import org.blindstrand.node.web.Problem;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Tells a proposer what a likely answer and the largest one would cost and reveal. The largest is never a reason to refuse. */
@Component
record EstimateView(
        CoverageView coverage,
        Planner planner,
        PolicyTerms policyTerms,
        DisclosuresView disclosures,
        ReadOutCaution readOut) {

    private static final String REFUSED = " Your node would refuse that answer. Allow fewer or shorter records.";

    EstimateDto estimate(
            UUID owner,
            UUID datasetId,
            @Nullable Selection selection,
            Terms terms,
            @Nullable List<Integer> responderLengths) {

        if (responderLengths != null && responderLengths.contains(null)) {
            throw Problem.invalidRequest("`responderLengths` must hold numbers only.");
        }
        OwnRecords own = planner.inspect(
                owner, datasetId, selection, terms, null, responderLengths == null ? List.of() : responderLengths);
        List<Integer> theirs =
                responderLengths == null ? Proposer.likelyAnswer(terms, own.lengths()) : responderLengths;
        Terms offered = policyTerms.applyTo(terms, own.lengths(), theirs);
        return estimate(owner, own, planner.pair(Role.PROPOSER, offered, Suite.newest(), own.lengths(), theirs));
    }

    private EstimateDto estimate(UUID owner, OwnRecords own, Pairing likely) {
        Terms terms = likely.terms();
        var estimate = new EstimateDto(
                        new JsonTree(terms.toMap()),
                        ComparisonView.describe(terms, likely.plan()),
                        likely.responderLengths(),
                        new ArrayList<>(own.notices()))
                .coverage(coverage.describe(owner, own, terms))
                .disclosure(disclosures.preview(owner, own.datasetId(), likely.bitsRevealed()));
        OmittedLetters.notice(terms, Role.PROPOSER).ifPresent(estimate::addNoticesItem);

        LargestAnswer answer = LargestAnswer.to(terms, own.lengths());
        List<Pairing> pairings = price(terms, Suite.newest(), own, answer);
        List<Pairing> garbled = priceForReleaseOne(pairings, own, answer);
        boolean fitsARun = !pairings.isEmpty();
        if (!fitsARun) {
            estimate.addNoticesItem(
                    "Warning: the terms allow an answer that is more than one comparison can hold." + REFUSED);
            // The bits can still be counted, as they do not depend on the security level.
            pairings = price(inUnits(terms), Suite.newest(), own, answer);
        } else if (!pairings.stream().allMatch(planner::isWithinLimits)) {
            estimate.addNoticesItem(
                    "Warning: the terms allow an answer that passes this node's limit on traffic or memory." + REFUSED);
        } else if (!garbled.stream().allMatch(planner::isWithinLimits)) {
            estimate.addNoticesItem(
                    "Warning: a lab on release 1 can only garble, and the terms allow it an answer that then"
                            + " passes this node's limit on traffic or memory." + REFUSED);
        }
        if (pairings.isEmpty()) {
            return estimate;
        }

        Pairing dearest = Collections.max(
                pairings, comparingLong(pairing -> pairing.plan().maxBytes()));
        Pairing mostRevealing = Collections.max(
                Stream.concat(pairings.stream(), garbled.stream()).toList(), comparingLong(Pairing::bitsRevealed));
        Exposure exposure = planner.exposure(own.datasetId(), own.selection(), mostRevealing);
        DisclosureDto disclosure = disclosures.preview(owner, own.datasetId(), exposure.bits());
        // If even the likely answer passes the limit, the estimate's own `disclosure` says so.
        if (!disclosure.getAllowed()
                && Objects.requireNonNull(estimate.getDisclosure()).getAllowed()) {
            estimate.addNoticesItem(
                    "Warning: the terms allow an answer that passes the dataset's disclosure limit." + REFUSED);
        }
        readOut.about(owner, exposure, own.names(), own.lengths()).ifPresent(estimate::addNoticesItem);
        return estimate.largestAnswer(new LargestAnswerDto(
                        answer.records(), dearest.responderLengths().getFirst(), answer.lengthAssumed(), disclosure)
                .plan(fitsARun ? ComparisonView.describe(terms, dearest.plan()) : null));
    }

    /** Release 1 garbles, which can take more bytes than another method, and try bands that another would not. */
    private List<Pairing> priceForReleaseOne(List<Pairing> newest, OwnRecords own, LargestAnswer answer) {
        if (newest.stream().allMatch(pairing -> pairing.plan().method() == Method.GARBLING)) {
            return List.of();
        }
        return price(
                newest.getFirst().terms(),
                Suite.V1,
                own,
                answer.forReleaseOne(own.lengths().size()));
    }

    /** One pairing for each of the answer's lengths, or none at all if the engine refuses one. */
    private List<Pairing> price(Terms terms, Suite suite, OwnRecords own, LargestAnswer answer) {
        List<Pairing> pairings = new ArrayList<>();
        for (int length : answer.lengths().reversed()) {
            Optional<Pairing> pairing = planner.price(
                    terms, suite, ownLengths(terms, own.lengths()), Collections.nCopies(answer.records(), length));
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
