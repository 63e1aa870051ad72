package org.blindstrand.node.agreements;

import java.io.IOException;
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
import org.blindstrand.node.consent.ProposedTerms;
import org.blindstrand.node.grants.Acknowledged;
import org.blindstrand.node.grants.Grant;
import org.blindstrand.node.grants.OwnLimits;
import org.blindstrand.node.link.Fingerprint;
import org.blindstrand.node.messages.Invitation;
import org.blindstrand.node.policy.NamedHelper;
import org.blindstrand.node.queries.Links;
import org.blindstrand.node.sharing.ColumnChoices;
import org.blindstrand.node.web.PlainText;
import org.springframework.web.bind.annotation.RestController;

@RestController
record AgreementsController(
        Agreements agreements,
        ProposedTerms proposedTerms,
        Holder holder,

        Joining joining,
        AgreementChanges changes,
        Links links,
        AgreementView view)
        implements AgreementsApi {
    @Override
    public AgreementDto offerAgreement(AgreementOfferDto body) {
        UUID owner = Account.caller().id();
        Fingerprint partner = NamedHelper.fingerprint("partnerFingerprint", body.getPartnerFingerprint());
        Terms terms = proposedTerms.of(owner, body.getTerms(), body.getDatasetId(), null, ProposedTerms.Use.AGREEMENT);
        var side = new OwnSide(
                new OwnLimits.Change(
                        body.getLimitBits(),
                        body.getPartnerRecordsPerWeek(),
                        body.getPauseAtLinks(),
                        body.getExpiresAt()),
                NameSharing.of(body.getShareNames(), body.getShareLinkedNames(), terms),
                ColumnChoices.checked(body.getShareColumns(), terms),
                PlainText.optionalLabel(body.getLabel()),
                Acknowledged.of(body.getAcknowledge()));
        return getAgreement(holder.offer(owner, body.getDatasetId(), terms, partner, side));
    }

    @Override
    public AgreementPreviewDto previewAgreement(JoinRequestDto body) {
        return view.preview(
                Account.caller().id(), Invitations.use(body.getInvitation(), invitation -> read(invitation, body)));
    }

    @Override
    public AgreementDto joinAgreement(JoinRequestDto body) {
        String label = PlainText.optionalLabel(body.getLabel());
        return getAgreement(Invitations.use(body.getInvitation(), invitation -> {
            HolderClient.Status status = read(invitation, body);
            NameSharing names = NameSharing.of(
                    body.getShareNames(),
                    body.getShareLinkedNames(),
                    status.offer().terms());
            var limits = new OwnLimits.Change(
                    null, body.getPartnerRecordsPerWeek(), body.getPauseAtLinks(), body.getExpiresAt());
            return joining.join(
                    Account.caller().id(),
                    status,
                    new OwnSide(
                            limits,
                            names,
                            ColumnChoices.checked(
                                    body.getShareColumns(), status.offer().terms()),
                            label,
                            Acknowledged.of(body.getAcknowledge())));
        }));
    }

    @Override
    public AgreementListDto listAgreements() {
        return new AgreementListDto(agreements.ownedBy(Account.caller().id()).stream()
                .filter(agreement -> agreement.network() == null)
                .map(view::describe)
                .toList());
    }

    @Override
    public AgreementDto getAgreement(UUID id) {
        return view.describe(own(id));
    }

    @Override
    public AgreementDto changeAgreement(UUID id, AgreementChangeDto body) {
        changes.change(
                changeable(id).id(),
                new OwnLimits.Change(
                        body.getLimitBits(),
                        body.getPartnerRecordsPerWeek(),
                        body.getPauseAtLinks(),
                        body.getExpiresAt()),
                body.getShareColumns());
        return getAgreement(id);
    }

    @Override
    public AgreementDto pauseAgreement(UUID id) {
        changes.pause(changeable(id).grant());
        return getAgreement(id);
    }

    @Override
    public AgreementDto resumeAgreement(UUID id) {
        changes.resume(changeable(id).grant());
        return getAgreement(id);
    }

    @Override
    public AgreementDto revokeAgreement(UUID id) {
        Grant grant = changeable(id).grant();
        changes.revoke(grant, grant.role());
        return getAgreement(id);
    }

    @Override
    public AgreementDto markLinksSeen(UUID id) {
        links.markSeen(own(id).id());
        return getAgreement(id);
    }

    private HolderClient.Status read(Invitation invitation, JoinRequestDto body) throws IOException {
        return joining.read(Account.caller().id(), invitation, Expectation.of(body.getExpect()));
    }

    private Agreement changeable(UUID id) {
        return own(id).outsideNetworks();
    }

    private Agreement own(UUID id) {
        return agreements.get(Account.caller().id(), id);
    }
}
