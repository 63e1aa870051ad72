package org.blindstrand.node.consent;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.blindstrand.engine.InputKind;
import org.blindstrand.engine.Terms;
import org.blindstrand.node.api.BandChoiceDto;
import org.blindstrand.node.comparisons.ComparisonView;
import org.blindstrand.node.comparisons.Pairing;
import org.blindstrand.node.comparisons.Planner;
import org.blindstrand.node.web.JsonTree;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Prices the three ways to align long sequences, which differ by orders of magnitude in cost and in what an observer learns. */
@Component
record BandChoicesView(Planner planner) {
    private static final int LONG = 2000;

    /** The example of a threshold is one edit in so many symbols. */
    private static final int SYMBOLS_AN_EDIT = 100;

    /** Null unless both labs are due the value of a long alignment for which widening would change the cost. */
    @Nullable
    List<BandChoiceDto> of(Pairing likely) {
        Terms terms = likely.terms();
        int longest = Collections.max(likely.proposerLengths());
        if (terms.input() != InputKind.SEQUENCES || longest < LONG) {
            return null;
        }
        BandChoiceDto widening =
                price("widening", likely, terms.with("band", "auto")).orElse(null);
        if (widening == null
                || widening.getPlan().getMinBytes().equals(widening.getPlan().getMaxBytes())) {
            return null;
        }
        Terms fixed = terms.with("band", "fixed");
        Map<String, Object> links = Map.of("what", "links", "threshold", longest / SYMBOLS_AN_EDIT);
        return Stream.of(
                        terms.isDistance()
                                ? price("threshold", likely, fixed.with("reveal", links))
                                : Optional.<BandChoiceDto>empty(),
                        Optional.of(widening),
                        price("fixed", likely, fixed))
                .flatMap(Optional::stream)
                .toList();
    }

    private Optional<BandChoiceDto> price(String choice, Pairing likely, Terms terms) {
        return planner.price(
                        terms,
                        likely.proposerLengths(),
                        likely.responderLengths(),
                        likely.plan().network())
                .map(pairing -> new BandChoiceDto(
                        choice, new JsonTree(terms.toMap()), ComparisonView.describe(terms, pairing.plan())));
    }
}
