package org.blindstrand.node.networks;

import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.blindstrand.node.access.Account;
import org.blindstrand.node.agreements.QueryView;
import org.blindstrand.node.api.LabNetworkDto;
import org.blindstrand.node.api.LabNetworkListDto;
import org.blindstrand.node.api.NetworkChangeDto;
import org.blindstrand.node.api.NetworkJoinRequestDto;
import org.blindstrand.node.api.NetworkPreviewDto;
import org.blindstrand.node.api.NetworkRequestDto;
import org.blindstrand.node.api.NetworksApi;
import org.blindstrand.node.api.QueryDto;
import org.blindstrand.node.api.RosterConsentDto;
import org.blindstrand.node.api.RosterEntryDto;
import org.blindstrand.node.api.RosterRequestDto;
import org.blindstrand.node.consent.Expectation;
import org.blindstrand.node.grants.Acknowledged;
import org.blindstrand.node.grants.OwnLimits;
import org.blindstrand.node.policy.NamedHelper;
import org.blindstrand.node.queries.Queries;
import org.blindstrand.node.runs.Runs;
import org.blindstrand.node.web.Json;
import org.blindstrand.node.web.Problem;
import org.springframework.web.bind.annotation.RestController;

@RestController
record NetworksController(
        LabNetworks networks,
        Coordinator coordinator,
        NetworkJoining joining,
        MembershipChanges changes,
        Syncs syncs,
        Runs runs,
        Queries queries,
        NetworkView view,
        QueryView queryView)
        implements NetworksApi {
    @Override
    public LabNetworkDto createNetwork(NetworkRequestDto body) {
        return getNetwork(coordinator.create(
                Account.caller().id(),
                body.getName(),
                body.getTerms(),
                listed(body.getMembers()),
                Acknowledged.of(body.getAcknowledge())));
    }

    @Override
    public LabNetworkListDto listNetworks() {
        return new LabNetworkListDto(networks.ownedBy(Account.caller().id()).stream()
                .map(view::describe)
                .toList());
    }

    @Override
    public NetworkPreviewDto previewNetwork(NetworkJoinRequestDto body) {
        return view.describe(read(body));
    }

    @Override
    public LabNetworkDto joinNetwork(NetworkJoinRequestDto body) {
        if (body.getDatasetId() == null) {
            throw Problem.invalidField("datasetId", "A lab joins with one dataset.");
        }

        return getNetwork(joining.join(Account.caller().id(), read(body), body.getVersion(), choices(body)));
    }

    @Override
    public LabNetworkDto getNetwork(UUID id) {
        return view.describe(networks.get(Account.caller().id(), id));
    }

    @Override
    public LabNetworkDto changeNetwork(UUID id, NetworkChangeDto body) {
        changes.change(
                own(id),
                body.getPaused(),
                body.getSyncEveryHours(),
                body.getPartnerFirstRecords(),
                body.getShareColumns(),
                new OwnLimits.Change(
                        null, body.getPartnerRecordsPerWeek(), body.getPauseAtLinks(), body.getExpiresAt()));
        if (body.getReportClusters() != null) {
            changes.setReporting(own(id), body.getReportClusters());
        }
        return getNetwork(id);
    }

    @Override
    public LabNetworkDto setNetworkMembers(UUID id, RosterRequestDto body) {
        coordinator.setMembers(own(id), listed(body.getMembers()), body.getVersion());
        return getNetwork(id);
    }

    @Override
    public LabNetworkDto resumeNetworkMember(UUID id, String fingerprint) {
        changes.resume(own(id), NamedHelper.fingerprint("fingerprint", fingerprint));
        return getNetwork(id);
    }

    @Override
    public LabNetworkDto consentToRoster(UUID id, RosterConsentDto body) {
        changes.consent(own(id), body.getVersion());
        return getNetwork(id);
    }

    @Override
    public QueryDto syncNetwork(UUID id) {
        runs.requireOpen();
        return queryView.describe(queries.get(Account.caller().id(), syncs.begin(own(id))));
    }

    @Override
    public LabNetworkDto leaveNetwork(UUID id) {
        changes.leave(own(id));
        return getNetwork(id);
    }

    private NetworkJoining.Preview read(NetworkJoinRequestDto body) {
        return joining.read(
                Account.caller().id(),
                body.getInvitation(),
                body.getDatasetId(),
                Expectation.of(body.getExpect()),
                choices(body));
    }

    private UUID own(UUID id) {
        return networks.get(Account.caller().id(), id).id();
    }

    private static NetworkJoining.Choices choices(NetworkJoinRequestDto body) {
        return new NetworkJoining.Choices(
                body.getShareLinkedNames(),
                body.getShareColumns(),
                new OwnLimits.Change(
                        null, body.getPartnerRecordsPerWeek(), body.getPauseAtLinks(), body.getExpiresAt()),
                body.getPartnerFirstRecords(),
                Acknowledged.of(body.getAcknowledge()),
                Objects.requireNonNullElse(body.getSyncEveryHours(), Membership.Schedule.USUAL_HOURS),
                Objects.requireNonNullElse(body.getReportClusters(), false));
    }

    private static List<Coordinator.Listed> listed(List<RosterEntryDto> members) {
        if (members.stream().anyMatch(Objects::isNull)) {
            throw Problem.invalidField("members", "Each needs a name, a key and an address.");
        }
        return members.stream()
                .map(member -> Json.convert(member, Coordinator.Listed.class))
                .toList();
    }
}
