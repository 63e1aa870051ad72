package org.blindstrand.node.agreements;

import java.io.IOException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.UUID;
import org.blindstrand.engine.Terms;
import org.blindstrand.node.access.Account;
import org.blindstrand.node.api.AgreementChangeDto;
import org.blindstrand.node.api.AgreementDto;
import org.blindstrand.node.api.AgreementListDto;
import org.blindstrand.node.api.AgreementOfferDto;
import org.blindstrand.node.api.AgreementPreviewDto;
import org.blindstrand.node.api.AgreementsApi;
import org.blindstrand.node.api.JoinRequestDto;
import org.blindstrand.node.comparisons.NameSharing;
import org.blindstrand.node.consent.Expectation;
import org.blindstrand.node.consent.Invitations;
import org.blindstrand.node.messages.Invitation;
import org.blindstrand.node.policy.NamedHelper;
import org.blindstrand.node.web.PlainText;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.RestController;

@RestController
record AgreementsController(
        Agreements agreements, Holder holder, Joining joining, Stopping stopping, Links links, AgreementView view)
        implements AgreementsApi {
    @Override
    public AgreementDto offerAgreement(AgreementOfferDto body) {
        UUID owner = Account.caller().id();
        var bounds = new Holder.Bounds(
                NamedHelper.fingerprint("partnerFingerprint", body.getPartnerFingerprint()),
                body.getLimitBits(),
                instant(body.getExpiresAt()));
        Terms terms = holder.terms(owner, body.getTerms(), body.getDatasetId());
        NameSharing names = NameSharing.of(body.getShareNames(), body.getShareLinkedNames(), terms);
        return getAgreement(holder.offer(
                owner, body.getDatasetId(), terms, bounds, names, PlainText.optionalLabel(body.getLabel())));
    }

    @Override
    public AgreementPreviewDto previewAgreement(JoinRequestDto body) {
        return view.preview(Invitations.use(body.getInvitation(), invitation -> read(invitation, body)));
    }

    @Override
    public AgreementDto joinAgreement(JoinRequestDto body) {
        String label = PlainText.optionalLabel(body.getLabel());
        return getAgreement(Invitations.use(body.getInvitation(), invitation -> {
            HolderCalls.Status status = read(invitation, body);
            NameSharing names = NameSharing.of(
                    body.getShareNames(),
                    body.getShareLinkedNames(),
                    status.offer().terms());
            return joining.join(Account.caller().id(), status, names, label);
        }));
    }

    @Override
    public AgreementListDto listAgreements() {
        return new AgreementListDto(agreements.of(Account.caller().id()).stream()
                .map(view::describe)
                .toList());
    }

    @Override
    public AgreementDto getAgreement(UUID id) {
        return view.describe(own(id));
    }

    @Override
    public AgreementDto changeAgreement(UUID id, AgreementChangeDto body) {
        holder.change(own(id).id(), body.getLimitBits(), instant(body.getExpiresAt()));
        return getAgreement(id);
    }

    @Override
    public AgreementDto pauseAgreement(UUID id) {
        stopping.pause(own(id));
        return getAgreement(id);
    }

    @Override
    public AgreementDto resumeAgreement(UUID id) {
        stopping.resume(own(id));
        return getAgreement(id);
    }

    @Override
    public AgreementDto revokeAgreement(UUID id) {
        Agreement agreement = own(id);
        stopping.revoke(agreement, agreement.role());
        return getAgreement(id);
    }

    @Override
    public AgreementDto markLinksSeen(UUID id) {
        links.markSeen(own(id).id());
        return getAgreement(id);
    }

    private HolderCalls.Status read(Invitation invitation, JoinRequestDto body) throws IOException {
        return joining.read(Account.caller().id(), invitation, Expectation.of(body.getExpect()));
    }

    private Agreement own(UUID id) {
        return agreements.get(Account.caller().id(), id);
    }

    private static @Nullable Instant instant(@Nullable OffsetDateTime time) {
        return time == null ? null : time.toInstant();
    }
}
