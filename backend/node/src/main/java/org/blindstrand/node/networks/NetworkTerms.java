package org.blindstrand.node.networks;

import java.util.List;
import java.util.UUID;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.Terms;
import org.blindstrand.formats.Finding;
import org.blindstrand.formats.StandingCautions;
import org.blindstrand.node.comparisons.OwnRecords;
import org.blindstrand.node.consent.CheckedOffer;
import org.blindstrand.node.consent.Findings;
import org.blindstrand.node.consent.ProposedTerms;
import org.blindstrand.node.consent.Screening;
import org.blindstrand.node.grants.Acknowledged;
import org.blindstrand.node.messages.Refusal;
import org.blindstrand.node.messages.RefusedException;
import org.blindstrand.node.web.ErrorCode;
import org.blindstrand.node.web.JsonTree;
import org.blindstrand.node.web.Problem;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** The rules for a network's terms, and what a lab should know about them. */
@Component
record NetworkTerms(ProposedTerms proposed, Screening screening, Findings findings) {
    Terms propose(UUID owner, JsonTree asked, Acknowledged acknowledged) {
        Terms terms = proposed.withoutRecords(owner, asked);
        if (!suit(terms)) {
            throw Problem.ofField(
                    ErrorCode.INVALID_TERMS,
                    "terms.reveal",
                    "A network's terms must reveal the links within a threshold, and to both labs. They take no guests.");
        }
        screening.requireAllowed(terms);
        acknowledged.require(findingsOn(owner, terms, null));
        return terms;
    }

    /** Refuses the terms of a roster that this node would never run. */
    Terms read(Roster roster) throws RefusedException {
        Terms terms = CheckedOffer.parse(roster.terms());
        if (!suit(terms)) {
            throw new RefusedException(Refusal.TERMS_UNSUPPORTED);
        }
        screening.requireAllowed(terms);
        return terms;
    }

    /** Without a panel, only the records tell how many sites there are, so such terms are judged once a lab has chosen its dataset. */
    List<Finding> findingsOn(UUID owner, Terms terms, @Nullable OwnRecords own) {
        if (own == null && terms.panel().isEmpty()) {
            return StandingCautions.of(terms, Role.PROPOSER).stream().toList();
        }
        return findings.of(new Findings.Consent(owner, Role.PROPOSER, terms, own, List.of(), true), null);
    }

    /** Which of two members holds their agreement is chance, so the terms must treat both alike. */
    private static boolean suit(Terms terms) {
        return terms.hasThreshold()
                && terms.isDue(Role.PROPOSER)
                && terms.isDue(Role.RESPONDER)
                && terms.sought().isEmpty()
                && ProposedTerms.suitsAnAgreement(terms);
    }
}
