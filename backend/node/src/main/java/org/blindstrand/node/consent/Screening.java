package org.blindstrand.node.consent;

import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.blindstrand.engine.PlanSpec;
import org.blindstrand.engine.Terms;
import org.blindstrand.node.comparisons.Pairing;
import org.blindstrand.node.comparisons.Planner;
import org.blindstrand.node.disclosures.Exposure;
import org.blindstrand.node.disclosures.ReadOutCaution;
import org.blindstrand.node.grants.Grant;
import org.blindstrand.node.guests.GuestLimits;
import org.blindstrand.node.lab.Lab;
import org.blindstrand.node.lab.ThisLab;
import org.blindstrand.node.messages.Request;
import org.blindstrand.node.partners.Partners;
import org.blindstrand.node.policy.Policy;
import org.blindstrand.node.receipts.Facts;
import org.blindstrand.node.runs.NetworkProbe;
import org.blindstrand.node.runs.Runs;
import org.springframework.stereotype.Component;

/** The checks that come before {@link Admission}, and the plan. They store nothing, and refuse with a {@link Problem}. */
@Component
public record Screening(
        ThisLab lab,
        Policy policy,
        Partners partners,
        Planner planner,
        NetworkProbe probe,
        GuestLimits guestLimits,
        ReadOutCaution readOut,
        Runs runs) {

    public void requireAllowed(Terms terms) {
        policy.requireLevelOf(terms);
    }

    public void requireAllowed(Terms terms, String partner) {
        requireAllowed(terms);
        partners.requireTrusted(partner);
    }

    public void requireRoom() {
        runs.requireRoom();
    }

    /** For a comparison that is to begin now. */
    public void requireReady(Terms terms, String partner) {
        requireRoom();
        requireAllowed(terms, partner);
    }

    /** Refuses a grant that its likely responder could not use. */
    public Pairing likely(Terms terms, List<Integer> lengths) {
        return withinGuestLimits(planner.estimate(terms, lengths, Proposer.likelyAnswer(terms, lengths), null));
    }

    /** The proposer's check of an acceptance or a query. */
    public Use check(UUID id, Grant grant, Grant.Records own, Request.Accept accept, String caller) {
        Pairing pairing = withinGuestLimits(planner.check(grant.terms(), own.lengths(), accept, caller));
        var facts = new Facts(
                id,
                lab.asLab(),
                new Lab(accept.name(), caller),
                grant.canonicalTerms(),
                own.lengths(),
                accept.lengths());
        Optional<Exposure> exposure = exposure(own, pairing);
        if (grant.uses() == Grant.Uses.ONE) {
            // The proposal was judged for a responder with one record, and this one may bring more.
            exposure.flatMap(exposed -> readOut.about(grant.owner(), grant.terms(), exposed, own.lengths()))
                    .ifPresent(finding -> grant.limits().acknowledged().require(List.of(finding)));
        }
        return new Use(id, grant, facts, pairing, exposure);
    }

    /** The responder's choice of a plan. */
    public Use choose(UUID id, UUID proposersId, Grant grant, Grant.Records own, CheckedOffer offer) {
        Pairing pairing = withinGuestLimits(planner.choose(
                offer.terms(), offer.lengths(), own.lengths(), offer.proposer().fingerprint(), offer.capabilities()));
        var facts = new Facts(
                proposersId, offer.proposer(), lab.asLab(), grant.canonicalTerms(), offer.lengths(), own.lengths());
        return new Use(id, grant, facts, pairing, exposure(own, pairing));
    }

    /** Measures the network to a new partner, if an answer like its own records would gain by that. */
    void meet(CheckedOffer offer) {
        List<Integer> likely = Proposer.likelyAnswer(offer.terms(), offer.lengths());
        probe.meet(offer.invitation(), () -> planner.price(offer.terms(), offer.lengths(), likely));
    }

    /** Chooses again if a probe of the network may pay. The proposer sees the probe, so it comes after {@link Admission#reserve}. */
    public Use improve(Use use, CheckedOffer offer) {
        Pairing better = probe.improve(use.pairing(), offer.invitation(), offer.capabilities());
        return new Use(use.id(), use.grant(), use.facts(), better, use.exposure());
    }

    /** Goes back to the plan that the proposer holds from an earlier acceptance. */
    Use adopt(Use use, PlanSpec standing) {
        return new Use(use.id(), use.grant(), use.facts(), planner.adopt(use.pairing(), standing), use.exposure());
    }

    Optional<Exposure> exposure(Grant.Records own, Pairing pairing) {
        return own instanceof Grant.Selected selected
                ? Optional.of(planner.exposure(selected.dataset(), selected.selection(), pairing))
                : Optional.empty();
    }

    private Pairing withinGuestLimits(Pairing pairing) {
        if (pairing.terms().isGuest(pairing.role())) {
            guestLimits.requireAllowed(pairing.plan());
        }
        return pairing;
    }
}
