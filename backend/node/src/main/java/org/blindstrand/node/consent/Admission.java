package org.blindstrand.node.consent;

import java.util.List;
import java.util.UUID;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.Terms;
import org.blindstrand.node.comparisons.Pairing;
import org.blindstrand.node.guests.GuestLimits;
import org.blindstrand.node.guests.GuestParts;
import org.blindstrand.node.guests.GuestShare;
import org.blindstrand.node.link.Fingerprint;
import org.blindstrand.node.partners.Partners;
import org.blindstrand.node.policy.Policy;
import org.blindstrand.node.web.Problem;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/**
 * Decides whether this node takes part in a comparison. Labs and guests pass the same steps in either role: the terms and the
 * partner are checked, the comparison is planned, and the participant is admitted. Each step refuses with a {@link Problem}.
 */
@Component
public class Admission {
    private final Policy policy;
    private final Partners partners;

    private final GuestLimits guestLimits;
    private final GuestParts guests;
    private final Findings findings;

    Admission(Policy policy, Partners partners, GuestLimits guestLimits, GuestParts guests, Findings findings) {

        this.findings = findings;
        this.policy = policy;
        this.partners = partners;

        this.guestLimits = guestLimits;
        this.guests = guests;
    }

    /** The partner is null if this step commits the node to none yet. */
    public void requireAllowed(Terms terms, @Nullable Fingerprint partner) {
        policy.requireLevelOf(terms);
        if (partner != null) {
            partners.requireTrusted(partner.hex());
        }
    }

    /** Holds a plan to the limits on guests. */
    Pairing allowed(Pairing pairing) {
        if (pairing.terms().isGuest(pairing.role())) {
            guestLimits.requireAllowed(pairing.plan());
        }
        return pairing;
    }

    /**
     * Holds an account to the findings on its comparison, which then stay with its records. Under an agreement it has consented before, and a guest is
     * cautioned by its page, which alone has its records.
     */
    Participant requireConsent(Participant participant, Pairing pairing, List<Integer> theirLengths) {
        if (participant.records() == null || participant.agreement() != null) {
            return participant;
        }
        var consent = new Findings.Consent(
                participant.owner(), pairing.role(), pairing.terms(), participant.records(), theirLengths, false);
        return participant.told(findings.accepted(consent, pairing, participant.acknowledged()));
    }

    /** Call it in the transaction that has stored the participant's comparison. */
    void admit(UUID comparison, Role role, Participant participant) {
        GuestShare share = participant.share();
        if (share != null) {
            guestLimits.requireQuota(share.guest());
            guests.addGuest(comparison, role, share);
        }
    }
}
