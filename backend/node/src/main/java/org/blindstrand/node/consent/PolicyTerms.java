package org.blindstrand.node.consent;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.blindstrand.engine.InvalidInputException;
import org.blindstrand.engine.Suite;
import org.blindstrand.engine.Terms;
import org.blindstrand.node.comparisons.Planner;
import org.blindstrand.node.policy.Policy;
import org.blindstrand.node.web.ErrorCode;
import org.blindstrand.node.web.Problem;
import org.springframework.stereotype.Component;

/** Puts what the policy needs into this lab's own terms. */
@Component
public record PolicyTerms(Policy policy, Planner planner) {
    /**
     * A lab on release 1 cannot answer terms with {@code silentTransfers}, and never uses them. So terms that it could
     * answer get the term only if the likely answer or the largest would use them. Any other is refused when it comes.
     */
    Terms applyTo(Terms terms, List<Integer> own, List<Integer> likely) {
        boolean mayDoWithout =
                !policy.allowsSilentTransfers() && Suite.V1.refusedTerm(terms).isEmpty();
        return mayDoWithout && !wouldUseThem(terms, own, likely) ? terms : applyTo(terms);
    }

    /** For terms that no lab on release 1 is to answer. */
    public Terms applyTo(Terms terms) {
        if (policy.allowsSilentTransfers() || !terms.isResumable()) {
            return terms;
        }
        Map<String, Object> fields = new HashMap<>(terms.toMap());
        fields.put("silentTransfers", false);
        try {
            return Terms.parse(fields);
        } catch (InvalidInputException _) {
            throw new Problem(
                    ErrorCode.TERMS_UNSUPPORTED,
                    "This node's policy rules out silent transfers, which `method: sharing` needs. Leave `method` out.");
        }
    }

    private boolean wouldUseThem(Terms terms, List<Integer> own, List<Integer> likely) {
        LargestAnswer largest = LargestAnswer.to(terms, own);
        return Stream.concat(
                        Stream.of(likely),
                        largest.lengths().stream().map(length -> Collections.nCopies(largest.records(), length)))
                .flatMap(theirs -> planner.price(terms, Suite.newest(), own, theirs).stream())
                .anyMatch(pairing -> pairing.plan().usesSilentTransfers());
    }
}
