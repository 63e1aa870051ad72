package org.blindstrand.node.consent;

import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Supplier;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.Terms;
import org.blindstrand.node.comparisons.GrantUses;
import org.blindstrand.node.comparisons.Pairing;
import org.blindstrand.node.disclosures.Exposure;
import org.blindstrand.node.disclosures.Ledger;
import org.blindstrand.node.grants.Acknowledged;
import org.blindstrand.node.grants.Grant;
import org.blindstrand.node.grants.Grants;
import org.blindstrand.node.grants.OwnLimits;
import org.blindstrand.node.guests.GuestParts;
import org.blindstrand.node.guests.GuestUrl;
import org.blindstrand.node.lab.ThisLab;
import org.blindstrand.node.messages.Invitation;
import org.blindstrand.node.messages.Offer;
import org.blindstrand.node.policy.NamedHelper;
import org.blindstrand.node.runs.Runs;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Issues invitations, for an account or for a guest. {@link InvitationRequests} answers the nodes that bring one back. */
@Component
public record Proposer(
        ThisLab lab,
        Screening screening,
        Findings findings,
        Ledger ledger,
        Grants grants,
        GrantUses uses,
        GuestParts guests,
        Runs runs,
        TransactionTemplate transaction) {
    private static final int LIKELY_TARGET = 30_000;

    /** Who may answer, and until when. With a helper, that is a guest. */
    record Audience(Grant.Who who, Optional<NamedHelper> helper, Instant expiresAt) {}

    /** The participant's input is read only once the terms and the audience have passed. */
    UUID propose(Terms terms, Audience audience, Acknowledged acknowledged, Supplier<Participant> input) {
        runs.requireOpen();
        screening.requireAllowed(terms);
        // Anyone can be a guest, so a guest's choice of node is judged only when that node answers.
        if (audience.who() instanceof Grant.Key(String partner) && !terms.isGuest(Role.PROPOSER)) {
            screening.requireAllowed(terms, partner);
        }
        audience.helper().ifPresent(helper -> helper.requireOtherThan(lab));
        Participant asking = input.get();
        Grant.Records records = asking.records();
        Pairing likely = screening.likely(terms, records.lengths());
        Optional<Exposure> exposure = screening.exposure(records, likely);
        Participant participant = findings.requireConsent(asking, likely, exposure, acknowledged);
        exposure.ifPresent(exposed -> ledger.require(participant.owner(), exposed.datasetId(), exposed.bits()));

        Invitation invitation = Invitation.issue(
                lab, new Offer(lab.name(), terms.canonical(), records.lengths()), audience.expiresAt());
        Grant grant = Grant.issued(
                participant.owner(),
                audience.who(),
                terms,
                records,
                OwnLimits.usual(acknowledged),
                Grant.Uses.ONE,
                invitation);
        transaction.executeWithoutResult(_ -> {
            grants.add(grant);
            uses.addInvited(participant.in(grant.id(), grant));
            if (participant instanceof Participant.ForGuest guest) {
                guests.addGuest(grant.id(), Role.PROPOSER, guest.share());
            }
            audience.helper().map(helper -> new GuestUrl(invitation, helper)).ifPresent(url -> {
                grants.addGuestUrl(grant.id(), url.reveal());
                guests.addTicket(grant.id(), url);
            });
        });
        return grant.id();
    }

    /** One record that is as long as the longest of the proposer's, or as a small genome if the proposer's are sought in it. */
    public static List<Integer> likelyAnswer(Terms terms, List<Integer> lengths) {
        int least = terms.sought().equals(Optional.of(Role.PROPOSER)) ? LIKELY_TARGET : 0;
        return List.of(Math.min(Math.max(least, Collections.max(lengths)), terms.maxLength()));
    }
}
