package org.blindstrand.node.consent;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.Terms;
import org.blindstrand.formats.Finding;
import org.blindstrand.formats.StandingCautions;
import org.blindstrand.formats.TermCautions;
import org.blindstrand.node.comparisons.OwnRecords;
import org.blindstrand.node.comparisons.Pairing;
import org.blindstrand.node.comparisons.Planner;
import org.blindstrand.node.disclosures.Exposure;
import org.blindstrand.node.disclosures.ReadOutCaution;
import org.blindstrand.node.grants.Acknowledged;
import org.blindstrand.node.panels.Layouts;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Gathers what a lab should know before it consents. Estimates, previews, proposals, acceptances, offers and joins all ask here. */
@Component
public record Findings(Layouts layouts, Planner planner, ReadOutCaution readOut) {
    /**
     * What an account is about to consent to.
     *
     * @param own null while it has chosen no records
     * @param theirLengths empty while they are not known
     * @param isStanding whether it is to an agreement
     */
    public record Consent(
            UUID owner,
            Role role,
            Terms terms,
            @Nullable OwnRecords own,
            List<Integer> theirLengths,
            boolean isStanding) {}

    /** The gravest come first. The pairing is the one that would reveal most, if there is one. */
    public List<Finding> of(Consent consent, @Nullable Pairing pairing) {
        OwnRecords own = consent.own();
        return gather(
                consent,
                own == null || pairing == null
                        ? Optional.empty()
                        : Optional.of(planner.exposure(own.datasetId(), own.selection(), pairing)));
    }

    /**
     * Holds an account to the findings on its comparison, which then stay with its records. A guest is cautioned by its page, which
     * alone has its records.
     */
    Participant requireConsent(
            Participant participant, Pairing pairing, Optional<Exposure> exposure, Acknowledged acknowledged) {
        if (!(participant instanceof Participant.ForAccount account)) {
            return participant;
        }
        List<Integer> theirs = pairing.role() == Role.PROPOSER ? List.of() : pairing.proposerLengths();
        var consent = new Consent(account.owner(), pairing.role(), pairing.terms(), account.own(), theirs, false);
        OwnRecords told = account.own().withFindings(acknowledged.require(gather(consent, exposure)));
        return new Participant.ForAccount(account.owner(), told, account.names(), account.label());
    }

    private List<Finding> gather(Consent consent, Optional<Exposure> exposure) {
        Terms terms = consent.terms();
        OwnRecords own = consent.own();
        List<Integer> ownLengths = own == null ? List.of() : own.lengths();
        List<Finding> found = new ArrayList<>();
        layouts.sites(
                        consent.owner(),
                        terms,
                        () -> (consent.role() == Role.PROPOSER ? ownLengths : consent.theirLengths()).getFirst())
                .ifPresent(sites -> found.addAll(sites.weaknesses(terms, consent.isStanding())));
        if (consent.isStanding()) {
            StandingCautions.of(terms, consent.role()).ifPresent(found::add);
        }
        if (own != null) {
            found.addAll(own.findings());
        }
        found.addAll(TermCautions.of(terms, consent.role(), ownLengths, consent.theirLengths()));
        OmittedLetters.of(terms, consent.role()).ifPresent(found::add);
        exposure.flatMap(exposed -> readOut.about(consent.owner(), consent.terms(), exposed, ownLengths))
                .ifPresent(found::add);
        found.sort(Comparator.comparing(Finding::severity).reversed());
        return found;
    }
}
