package org.blindstrand.node.consent;

import java.util.Objects;
import java.util.UUID;
import org.blindstrand.node.access.Account;
import org.blindstrand.node.api.AcceptRequestDto;
import org.blindstrand.node.api.ComparisonDto;
import org.blindstrand.node.api.DeclineRequestDto;
import org.blindstrand.node.api.InvitationsApi;
import org.blindstrand.node.api.PreviewDto;
import org.blindstrand.node.api.PreviewRequestDto;
import org.blindstrand.node.comparisons.Comparisons;
import org.springframework.web.bind.annotation.RestController;

@RestController
class InvitationsController implements InvitationsApi {

    private final Responder responder;
    private final Comparisons comparisons;

    InvitationsController(Responder responder, Comparisons comparisons) {
        this.responder = responder;
        this.comparisons = comparisons;
    }

    @Override
    public PreviewDto previewInvitation(PreviewRequestDto body) {
        return Invitations.about(
                body.getInvitation(),
                invitation ->
                        responder.preview(Account.caller().id(), invitation, body.getDatasetId(), body.getSelection()));
    }

    @Override
    public ComparisonDto acceptInvitation(AcceptRequestDto body) {
        return created(Invitations.about(
                body.getInvitation(),
                invitation -> responder.accept(
                        Account.caller().id(),
                        invitation,
                        body.getDatasetId(),
                        body.getSelection(),
                        Objects.requireNonNullElse(body.getShareNames(), false))));
    }

    @Override
    public ComparisonDto declineInvitation(DeclineRequestDto body) {
        return created(Invitations.about(
                body.getInvitation(),
                invitation -> responder.decline(Account.caller().id(), invitation)));
    }

    private ComparisonDto created(UUID id) {
        return comparisons.get(Account.caller().id(), id);
    }
}
