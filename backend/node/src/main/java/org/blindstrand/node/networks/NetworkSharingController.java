package org.blindstrand.node.networks;

import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.blindstrand.node.access.Account;
import org.blindstrand.node.agreements.AgreementSharing;
import org.blindstrand.node.agreements.NetworkAgreements;
import org.blindstrand.node.api.NetworkSharingApi;
import org.blindstrand.node.api.SharingDto;
import org.blindstrand.node.lab.ThisLab;
import org.blindstrand.node.sharing.ColumnChoices;
import org.blindstrand.node.sharing.SharedFacts;
import org.blindstrand.node.sharing.SharingView;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.RestController;

@RestController
record NetworkSharingController(
        ThisLab lab,
        LabNetworks networks,
        NetworkMembers members,
        Memberships memberships,
        NetworkAgreements agreements,
        AgreementSharing sharing,
        ColumnChoices choices,
        ReportPreview report,
        SharingView view)
        implements NetworkSharingApi {
    @Override
    public SharingDto getNetworkSharing(
            UUID id,
            @Nullable List<String> shareColumns,
            @Nullable Boolean shareLinkedNames,
            @Nullable Boolean reportClusters,
            Integer recordLimit) {
        Membership membership =
                memberships.standing(networks.get(Account.caller().id(), id).id());
        SharedFacts.Choice choice = view.tried(
                new SharedFacts.Choice(membership.names(), choices.of(id)), shareLinkedNames, membership.terms());
        return view.describe(
                choice,
                membership.dataset() == null ? List.of() : List.of(membership.dataset()),
                Stream.concat(partners(id, choice), report.of(id, choice, reportClusters).stream()),
                recordLimit);
    }

    private Stream<SharingView.Recipient> partners(UUID id, SharedFacts.Choice choice) {
        Map<String, UUID> met = agreements.in(id).stream()
                .filter(agreement -> !agreement.isRevoked())
                .collect(Collectors.toMap(
                        NetworkAgreements.Status::partnerFingerprint,
                        NetworkAgreements.Status::id,
                        (newer, _) -> newer));
        return members.of(id).stream()
                .filter(member -> member.isConsented() && !member.hasLeft() && !member.is(lab.fingerprint()))
                .map(member -> new SharingView.Recipient(
                        "partner",
                        member.entry().lab(),
                        met.containsKey(member.key()) ? sharing.toldUnder(met.get(member.key()), choice) : Map.of()));
    }
}
