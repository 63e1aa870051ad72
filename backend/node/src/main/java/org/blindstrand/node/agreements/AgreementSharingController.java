package org.blindstrand.node.agreements;

import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.blindstrand.node.access.Account;
import org.blindstrand.node.api.AgreementSharingApi;
import org.blindstrand.node.api.SharingDto;
import org.blindstrand.node.sharing.ColumnChoices;
import org.blindstrand.node.sharing.SharedFacts;
import org.blindstrand.node.sharing.SharingView;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.RestController;

@RestController
record AgreementSharingController(
        Agreements agreements, AgreementSharing sharing, ColumnChoices choices, SharingView view)
        implements AgreementSharingApi {
    @Override
    public SharingDto getAgreementSharing(
            UUID id, @Nullable List<String> shareColumns, @Nullable Boolean shareLinkedNames, Integer recordLimit) {
        Agreement agreement = agreements.get(Account.caller().id(), id);
        SharedFacts.Choice choice = view.tried(
                new SharedFacts.Choice(agreement.names(), choices.of(id)),
                shareLinkedNames,
                agreement.grant().terms());
        var partner = new SharingView.Recipient("partner", agreement.partner(), sharing.toldUnder(id, choice));
        return view.describe(choice, sharing.datasets(agreement.grant()), Stream.of(partner), recordLimit);
    }
}
