package org.blindstrand.cli.client;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.blindstrand.cli.FindingLines;
import org.blindstrand.node.api.LabNetworkDto;
import org.blindstrand.node.api.MembershipDto;
import org.blindstrand.node.api.NetworkMemberDto;
import org.blindstrand.node.api.NetworkPreviewDto;
import org.blindstrand.node.api.RosterEntryDto;
import org.blindstrand.node.web.Json;
import tools.jackson.databind.JsonNode;

/** The node's replies about networks as lines for people. A key comes before its lab's name, so that no name can pose as a key. */
public final class NetworkWording {
    private NetworkWording() {}

    /** What someone should know before joining. */
    public static List<String> preview(NetworkPreviewDto preview) {
        JsonNode terms = Json.MAPPER.valueToTree(preview.getTerms());
        List<String> lines = new ArrayList<>(List.of("Network:     " + preview.getName()));
        lines.addAll(Wording.lab("Coordinator: ", preview.getCoordinator(), preview.getCoordinatorStanding()));
        lines.add("Terms:       " + terms);
        preview.getMembers().forEach(member -> lines.add("Member:      " + entry(member)));
        lines.add("Both learn:  " + Wording.learnt(terms, "proposer")
                + "; how many records the other has, and when it adds some");
        lines.addAll(FindingLines.of(preview.getFindings()));
        return lines;
    }

    /** This lab's limits, if it has joined. */
    public static List<String> membership(LabNetworkDto network) {
        MembershipDto own = network.getMembership();
        if (own == null) {
            return List.of();
        }
        return List.of(Wording.limits(
                "each member", own.getPartnerRecordsPerWeek(), own.getPauseAtLinks(), own.getExpiresAt(), "networks"));
    }

    /** What someone should know before these members meet its records. */
    public static List<String> consent(LabNetworkDto network, List<NetworkMemberDto> waiting) {
        return Stream.concat(
                        waiting.stream().map(NetworkWording::newcomer), FindingLines.of(network.getFindings()).stream())
                .toList();
    }

    private static String newcomer(NetworkMemberDto member) {
        return member.getEarlierFingerprint() == null
                ? "New member:  " + entry(entryOf(member))
                : "NEW KEY:     " + entry(entryOf(member)) + ". It had the key " + member.getEarlierFingerprint() + ".";
    }

    /** How a roster differs from the present one. */
    public static List<String> changes(LabNetworkDto network, List<RosterEntryDto> roster) {
        Map<String, RosterEntryDto> gone = network.getMembers().stream()
                .collect(Collectors.toMap(NetworkMemberDto::getFingerprint, NetworkWording::entryOf));
        List<String> lines = new ArrayList<>();
        for (RosterEntryDto member : roster) {
            RosterEntryDto before = gone.remove(member.getFingerprint());
            if (before == null || !member.equals(before)) {
                lines.add((before == null ? "Added:       " : "Changed:     ") + entry(member));
            }
        }
        gone.values().forEach(member -> lines.add("REMOVED:     " + entry(member) + ". Its links go, at every lab."));
        return lines;
    }

    private static RosterEntryDto entryOf(NetworkMemberDto member) {
        return new RosterEntryDto(member.getName(), member.getFingerprint(), member.getUrl());
    }

    private static String entry(RosterEntryDto member) {
        return member.getFingerprint() + "  " + member.getName() + " at " + member.getUrl();
    }
}
