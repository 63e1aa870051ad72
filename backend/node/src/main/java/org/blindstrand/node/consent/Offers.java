package org.blindstrand.node.consent;

import java.io.IOException;
import java.time.Clock;
import java.util.Optional;
import java.util.UUID;
import org.blindstrand.engine.Terms;
import org.blindstrand.formats.FormatException;
import org.blindstrand.formats.panels.Layout;
import org.blindstrand.formats.panels.Panel;
import org.blindstrand.node.comparisons.Comparisons;
import org.blindstrand.node.lab.Lab;
import org.blindstrand.node.messages.Invitation;
import org.blindstrand.node.messages.Refusal;
import org.blindstrand.node.messages.RefusedException;
import org.blindstrand.node.messages.Reply;
import org.blindstrand.node.messages.Request;
import org.blindstrand.node.messages.Wire;
import org.blindstrand.node.panels.Panels;
import org.blindstrand.node.partners.Partners;
import org.blindstrand.node.runs.ProposerClient;
import org.blindstrand.node.web.ErrorCode;
import org.blindstrand.node.web.Problem;
import org.springframework.stereotype.Component;

/** Fetches what a proposer offers, and refuses what this node would not run. It uses nothing up. */
@Component
public record Offers(
        ProposerClient client,
        Screening screening,
        Expectations expectations,
        Comparisons comparisons,
        Partners partners,
        Panels panels,
        Clock clock) {

    /** For an account's preview, with the panels that the terms name. */
    CheckedOffer preview(UUID owner, Invitation invitation, Expectation expected) throws IOException {
        requireUnanswered(owner, invitation, expected);
        CheckedOffer offer = check(fetch(invitation, false), false);
        prepare(owner, offer, expected, ProposedTerms.Use.LAB);
        screening.meet(offer);
        return offer;
    }

    CheckedOffer previewForGuest(Invitation invitation) throws IOException {
        return check(fetch(invitation, false), true);
    }

    /** If an acceptance is to follow, the connection is held for it. */
    CheckedOffer fetch(Invitation invitation, boolean toAccept) throws IOException {
        if (!clock.instant().isBefore(invitation.expiresAt())) {
            throw new RefusedException(Refusal.INVITATION_EXPIRED);
        }
        ProposerClient.Talk<CheckedOffer> preview = connection -> CheckedOffer.of(
                Wire.ask(connection, Request.of(invitation, new Request.Preview()), Reply.Offered.class), invitation);
        return toAccept ? client.talkAndHold(invitation, preview) : client.talk(invitation, preview);
    }

    CheckedOffer check(CheckedOffer offer, boolean forGuest) throws IOException {
        if (comparisons.hasAccepted(offer.invitation())) {
            // Until the first unit, the proposer answers this node again in case its reply was lost.
            throw new RefusedException(Refusal.INVITATION_USED);
        }
        offer.requireFor(forGuest);
        screening.requireAllowed(offer.terms());
        return offer;
    }

    /** The reply to an acceptance can be lost on its way to the user, who is then led to the comparison. */
    void requireUnanswered(UUID owner, Invitation invitation, Expectation expected) {
        comparisons.acceptedBy(owner, invitation).ifPresent(id -> {
            throw new Problem(
                            ErrorCode.INVITATION_USED,
                            "You have accepted this invitation already, as comparison " + id + ".")
                    .leadingTo(id);
        });
        expected.requirePartner(invitation);
    }

    /** Fetches the panels that the account lacks, which tells the proposer no more than that, and holds the offer to what was expected. */
    public void prepare(UUID owner, CheckedOffer offer, Expectation expected, ProposedTerms.Use use)
            throws IOException {
        fetchPanels(owner, offer.proposer(), offer.invitation(), offer.terms());
        expectations.requireOffer(expected, owner, offer, use);
    }

    /** From a node that has just answered at the invitation's address. */
    public void fetchPanels(UUID owner, Lab from, Invitation invitation, Terms terms) throws IOException {
        partners.noteAddress(from.fingerprint(), invitation.address());
        for (String id : Panels.namedBy(terms)) {
            if (!panels.has(owner, id)) {
                panels.add(owner, "From " + from.name(), fetchPanel(invitation, terms, id));
            }
        }
    }

    private Panel fetchPanel(Invitation invitation, Terms terms, String id) throws IOException {
        Panel.Kind kind = terms.mask().equals(Optional.of(id)) ? Panel.Kind.MASK : Layout.kindFor(terms.input());
        byte[] bytes = client.talk(invitation, connection -> {
            var request = Request.of(invitation, new Request.FetchPanel(id));
            return Wire.readBytes(
                    connection,
                    Wire.ask(connection, request, Reply.PanelFollows.class).bytes());
        });
        try {
            return Optional.of(new Panels.Content(kind, bytes).read())
                    .filter(panel -> panel.id().equals(id))
                    .orElseThrow(() -> new RefusedException(Refusal.TERMS_CHANGED));
        } catch (FormatException _) {
            throw new RefusedException(Refusal.TERMS_CHANGED);
        }
    }
}
