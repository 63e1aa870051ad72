package org.blindstrand.node.consent;

import java.io.IOException;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.Terms;
import org.blindstrand.node.api.DisclosureDto;
import org.blindstrand.node.api.PreviewDto;
import org.blindstrand.node.api.SelectionDto;
import org.blindstrand.node.comparisons.Comparison;
import org.blindstrand.node.comparisons.OwnRecords;
import org.blindstrand.node.comparisons.Pairing;
import org.blindstrand.node.comparisons.Planner;
import org.blindstrand.node.comparisons.Transitions;
import org.blindstrand.node.disclosures.Disclosures;
import org.blindstrand.node.disclosures.ReadOutCaution;
import org.blindstrand.node.lab.ThisLab;
import org.blindstrand.node.messages.Invitation;
import org.blindstrand.node.messages.Refusal;
import org.blindstrand.node.messages.RefusedException;
import org.blindstrand.node.messages.Reply;
import org.blindstrand.node.messages.Request;
import org.blindstrand.node.partners.Partners;
import org.blindstrand.node.policy.Policy;
import org.blindstrand.node.receipts.Facts;
import org.blindstrand.node.runs.Calls;
import org.blindstrand.node.runs.Dispatcher;
import org.blindstrand.node.runs.Runs;
import org.blindstrand.node.web.JsonTree;
import org.blindstrand.node.web.Problem;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** The responder's side of the conversation. Nothing about a dataset is sent until it has passed every check here. */
@Component
class Responder {
    private final ThisLab lab;
    private final Calls calls;
    private final Planner planner;
    private final Disclosures disclosures;
    private final ReadOutCaution readOut;
    private final Partners partners;
    private final Policy policy;
    private final Transitions transitions;
    private final Runs runs;
    private final Dispatcher dispatcher;

    Responder(
            ThisLab lab,
            Calls calls,
            Planner planner,
            Disclosures disclosures,
            ReadOutCaution readOut,
            Partners partners,
            Policy policy,
            Transitions transitions,
            Runs runs,
            Dispatcher dispatcher) {
        this.lab = lab;
        this.calls = calls;
        this.planner = planner;
        this.disclosures = disclosures;
        this.readOut = readOut;
        this.partners = partners;
        this.policy = policy;
        this.transitions = transitions;
        this.runs = runs;
        this.dispatcher = dispatcher;
    }

    PreviewDto preview(UUID owner, Invitation invitation, @Nullable UUID datasetId, @Nullable SelectionDto selection)
            throws IOException {
        if (datasetId == null && selection != null) {
            throw Problem.invalidRequest("`selection` needs a `datasetId`.");
        }
        CheckedOffer offer = acceptable(invitation);
        partners.notePreview(owner, offer.proposer());
        var preview = new PreviewDto(
                        new JsonTree(offer.terms().toMap()),
                        offer.proposer(),
                        offer.lengths(),
                        invitation.expiresAt().atOffset(ZoneOffset.UTC))
                .partnerStanding(partners.standing(offer.proposer()))
                .suite(offer.suite().number());
        OmittedLetters.notice(offer.terms(), Role.RESPONDER).ifPresent(preview::addNoticesItem);
        if (datasetId == null) {
            return preview;
        }
        OwnRecords own = planner.inspect(owner, datasetId, selection, offer.terms());
        Pairing pairing = planner.pair(Role.RESPONDER, offer.terms(), offer.suite(), offer.lengths(), own.lengths());
        DisclosureDto disclosure = disclosures.preview(owner, datasetId, pairing.bitsRevealed());
        List<String> notices = new ArrayList<>(own.notices());
        notices.addAll(Objects.requireNonNullElse(preview.getNotices(), List.of()));
        readOut.about(owner, planner.exposure(datasetId, selection, pairing), own.names(), own.lengths())
                .ifPresent(notices::add);
        return preview.plan(pairing.describe())
                .notices(notices)
                .responderLengths(own.lengths())
                .disclosure(disclosure);
    }

    UUID decline(UUID owner, Invitation invitation) throws IOException {
        CheckedOffer offer = CheckedOffer.fetch(calls, invitation);
        calls.ask(invitation, offer.suite(), new Request.Decline(lab.name()), Reply.Ok.class);
        Comparison comparison = offer.answeredBy(owner, null, false);
        transitions.recordOwnDecline(comparison, offer.proposer());
        return comparison.id();
    }

    /** Returns once the proposer has agreed. The run is then in the queue. */
    UUID accept(UUID owner, Invitation invitation, UUID datasetId, @Nullable SelectionDto selection, boolean shareNames)
            throws IOException {
        runs.requireRoom();
        CheckedOffer offer = acceptable(invitation);
        partners.requireTrusted(offer.proposer().getFingerprint());
        Terms terms = offer.terms();
        OwnRecords own = planner.inspect(owner, datasetId, selection, terms);
        Pairing pairing = planner.pair(Role.RESPONDER, terms, offer.suite(), offer.lengths(), own.lengths());
        Comparison comparison = offer.answeredBy(owner, own, shareNames);
        Facts facts = offer.factsWith(lab, own.lengths());
        UUID id = comparison.id();
        try {
            // First, so that this lab's own limit uses no invitation up.
            disclosures.charge(owner, id, offer.proposer(), planner.exposure(datasetId, selection, pairing));
            calls.ask(invitation, offer.suite(), new Request.Accept(lab.name(), own.lengths()), Reply.Ok.class);
        } catch (IOException | RuntimeException e) {
            disclosures.refund(id);
            throw e;
        }
        transitions.recordOwnAcceptance(comparison, facts, pairing, () -> dispatcher.enqueue(id, pairing.plan()));
        runs.remember(id, pairing);
        dispatcher.wake();
        return id;
    }

    private CheckedOffer acceptable(Invitation invitation) throws IOException {
        CheckedOffer offer = CheckedOffer.fetch(calls, invitation);
        if (offer.terms().isGuest(Role.RESPONDER)) {
            throw new RefusedException(Refusal.INVITATION_FOR_GUEST);
        }
        offer.requireSafeSuite();
        policy.requireLevelOf(offer.terms());
        return offer;
    }
}
