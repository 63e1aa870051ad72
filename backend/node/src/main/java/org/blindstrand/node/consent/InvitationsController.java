package org.blindstrand.node.consent;

import java.util.UUID;
import org.blindstrand.engine.Role;
import org.blindstrand.formats.Selection;
import org.blindstrand.node.access.Account;
import org.blindstrand.node.api.AcceptRequestDto;
import org.blindstrand.node.api.ComparisonDto;
import org.blindstrand.node.api.DeclineRequestDto;
import org.blindstrand.node.api.InvitationsApi;
import org.blindstrand.node.api.PreviewDto;
import org.blindstrand.node.api.PreviewRequestDto;
import org.blindstrand.node.comparisons.ComparisonView;
import org.blindstrand.node.comparisons.NameSharing;
import org.blindstrand.node.comparisons.Planner;
import org.blindstrand.node.grants.Acknowledged;
import org.blindstrand.node.web.Json;
import org.blindstrand.node.web.Problem;
import org.springframework.web.bind.annotation.RestController;

@RestController
record InvitationsController(
        Offers offers, Responder responder, Planner planner, PreviewView previews, ComparisonView view)
        implements InvitationsApi {

    @Override
    public PreviewDto previewInvitation(PreviewRequestDto body) {
        Selection selection = Json.convert(body.getSelection(), Selection.class);
        CheckedOffer offer = Invitations.use(body.getInvitation(), invitation -> {
            if (body.getDatasetId() == null && selection != null) {
                throw Problem.invalidRequest("`selection` needs a `datasetId`.");
            }
            return offers.preview(Account.caller().id(), invitation, Expectation.of(body.getExpect()));
        });
        return previews.describe(Account.caller().id(), offer, body.getDatasetId(), selection);
    }

    @Override
    public ComparisonDto acceptInvitation(AcceptRequestDto body) {
        UUID owner = Account.caller().id();
        Selection selection = Json.convert(body.getSelection(), Selection.class);
        UUID id = Invitations.use(body.getInvitation(), invitation -> {
            Expectation expected = Expectation.of(body.getExpect());
            responder.requireFromAnother(owner, invitation);
            offers.requireUnanswered(owner, invitation, expected);
            return responder.accept(invitation, false, Acknowledged.of(body.getAcknowledge()), offer -> {
                offers.prepare(owner, offer, expected, ProposedTerms.Use.LAB);
                return new Participant.ForAccount(
                        owner,
                        planner.inspect(owner, body.getDatasetId(), selection, offer.terms(), Role.RESPONDER),
                        NameSharing.of(body.getShareNames(), body.getShareLinkedNames(), offer.terms()),
                        body.getLabel());
            });
        });
        return view.get(owner, id);
    }

    @Override
    public ComparisonDto declineInvitation(DeclineRequestDto body) {
        UUID owner = Account.caller().id();
        UUID id = Invitations.use(body.getInvitation(), invitation -> responder.decline(owner, invitation));
        return view.get(owner, id);
    }
}
