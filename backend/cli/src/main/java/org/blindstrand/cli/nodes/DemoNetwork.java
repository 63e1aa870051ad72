package org.blindstrand.cli.nodes;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import org.blindstrand.cli.client.OwnNode;
import org.blindstrand.node.api.DatasetDto;
import org.blindstrand.node.api.LabNetworkDto;
import org.blindstrand.node.api.NetworkJoinRequestDto;
import org.blindstrand.node.api.NetworkMemberDto;
import org.blindstrand.node.api.NetworkRequestDto;
import org.blindstrand.node.api.RosterEntryDto;
import org.blindstrand.node.api.RosterRequestDto;
import org.blindstrand.node.web.JsonTree;
import org.springframework.core.io.ByteArrayResource;

/** Makes the demo's labs a network, which the first coordinates. What an earlier start has made is kept as its user left it. */
final class DemoNetwork {
    static final String NAME = "demo";
    static final int THRESHOLD = 3;

    private static final String DATASET = "Generated genomes";

    private DemoNetwork() {}

    /** Returns the network's id. Nothing is compared until somebody syncs. */
    static UUID setUp(List<NodeAccess> labs) {
        List<OwnNode> nodes =
                labs.stream().map(lab -> OwnNode.at(lab.url(), lab.token())).toList();
        OwnNode coordinator = nodes.getFirst();
        List<RosterEntryDto> roster = labs.stream().map(NodeAccess::rosterEntry).toList();
        LabNetworkDto network = coordinator.networks().listNetworks().getItems().stream()
                .filter(made -> made.getIsCoordinator() && made.getName().equals(NAME))
                .findFirst()
                .map(made -> followPorts(coordinator, made, roster))
                .orElseGet(() -> make(coordinator, roster));
        for (int lab = 0; lab < nodes.size(); lab++) {
            OwnNode node = nodes.get(lab);
            if (node.networks().listNetworks().getItems().stream()
                    .noneMatch(known -> known.getId().equals(network.getId())
                            && !known.getState().equals("not-joined"))) {
                node.networks()
                        .joinNetwork(new NetworkJoinRequestDto(Objects.requireNonNull(network.getInvitation()))
                                .datasetId(dataset(node, lab))
                                .shareLinkedNames(true)
                                .shareColumns(List.of("date", "region", "setting"))
                                .reportClusters(true)
                                .syncEveryHours(0));
            }
        }
        return network.getId();
    }

    private static LabNetworkDto make(OwnNode coordinator, List<RosterEntryDto> roster) {
        String panel = coordinator
                .panels()
                .uploadPanel("reference", file(DemoGenomes.reference()), "Generated reference")
                .getId();
        Map<String, Object> terms = Map.of(
                "metric", "snp-distance", "panel", panel, "reveal", Map.of("what", "links", "threshold", THRESHOLD));
        return coordinator.networks().createNetwork(new NetworkRequestDto(NAME, new JsonTree(terms), roster));
    }

    /** The demo may have been started with another --port. */
    private static LabNetworkDto followPorts(OwnNode coordinator, LabNetworkDto network, List<RosterEntryDto> labs) {
        List<RosterEntryDto> moved = network.getMembers().stream()
                .map(member -> labs.stream()
                        .filter(lab -> lab.getFingerprint().equals(member.getFingerprint()))
                        .findFirst()
                        .orElse(new RosterEntryDto(member.getName(), member.getFingerprint(), member.getUrl())))
                .toList();
        List<String> urls =
                network.getMembers().stream().map(NetworkMemberDto::getUrl).toList();
        return urls.equals(moved.stream().map(RosterEntryDto::getUrl).toList())
                ? network
                : coordinator.networks().setNetworkMembers(network.getId(), new RosterRequestDto(moved));
    }

    private static UUID dataset(OwnNode node, int lab) {
        return node.allDatasets(DATASET, 0).stream()
                .findFirst()
                .map(DatasetDto::getId)
                .orElseGet(() -> upload(node, lab));
    }

    private static UUID upload(OwnNode node, int lab) {
        UUID id = node.datasets()
                .uploadDataset(file(DemoGenomes.ofLab(lab)), DATASET, null, null, null, null, null, 0)
                .getId();
        node.metadata().uploadMetadata(id, file(DemoGenomes.metadataOfLab(lab)), null, null);
        return id;
    }

    private static ByteArrayResource file(String text) {
        return new ByteArrayResource(text.getBytes(US_ASCII));
    }
}
