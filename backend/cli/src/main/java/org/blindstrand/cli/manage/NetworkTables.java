package org.blindstrand.cli.manage;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.blindstrand.cli.BadInputException;
import org.blindstrand.cli.FindingLines;
import org.blindstrand.cli.client.Terminal;
import org.blindstrand.cli.manage.Client.Column;
import org.blindstrand.formats.FormatException;
import org.blindstrand.formats.MemberTable;
import org.blindstrand.node.api.FailureDto;
import org.blindstrand.node.api.LabNetworkDto;
import org.blindstrand.node.api.MembershipDto;
import org.blindstrand.node.api.NetworkMemberDto;
import org.blindstrand.node.api.RosterEntryDto;
import org.jspecify.annotations.Nullable;

/** The tables that the commands for networks print and read. A printed table of members can be read again. */
final class NetworkTables {
    private static final List<Column<LabNetworkDto>> NETWORKS = List.of(
            new Column<>("id", LabNetworkDto::getId),
            new Column<>("name", LabNetworkDto::getName),
            new Column<>("state", LabNetworkDto::getState),
            new Column<>("coordinator", network -> network.getCoordinator().getName()),
            new Column<>("coordinator_key", network -> network.getCoordinator().getFingerprint()),
            new Column<>("members", network -> network.getMembers().size()),
            new Column<>("needs_consent", LabNetworkDto::getNeedsConsent),
            new Column<>("new_links", LabNetworkDto::getNewLinks),
            own("sync_every_hours", MembershipDto::getSyncEveryHours),
            own("next_sync", MembershipDto::getNextSyncAt),
            own("records_per_week", MembershipDto::getPartnerRecordsPerWeek),
            own("first_records", MembershipDto::getPartnerFirstRecords),
            own("pause_at_links", MembershipDto::getPauseAtLinks),
            own("expires", MembershipDto::getExpiresAt),
            own("reports_clusters", MembershipDto::getReportClusters),
            new Column<>("invitation", LabNetworkDto::getInvitation));

    private static final List<Column<NetworkMemberDto>> MEMBERS = List.of(
            new Column<>("name", NetworkMemberDto::getName),
            new Column<>("state", NetworkMemberDto::getState),
            new Column<>("last_reached", NetworkMemberDto::getLastReachedAt),
            new Column<>("pairs_left", NetworkMemberDto::getPairsLeft),
            new Column<>("first_records", NetworkMemberDto::getFirstRecords),
            new Column<>("bytes", NetworkMemberDto::getBytes),
            new Column<>(
                    "refusal",
                    member -> Optional.ofNullable(member.getRefusal())
                            .map(FailureDto::getCode)
                            .orElse(null)),
            new Column<>("reports_clusters", NetworkMemberDto::getReportsClusters),
            new Column<>("reported", NetworkMemberDto::getReportedAt),
            new Column<>("key", NetworkMemberDto::getFingerprint),
            new Column<>("url", NetworkMemberDto::getUrl));

    /** These are the columns of {@code partners self}, so that a newcomer's lines can be appended. */
    private static final List<Column<NetworkMemberDto>> ROSTER = List.of(
            new Column<>("key", NetworkMemberDto::getFingerprint),
            new Column<>("name", NetworkMemberDto::getName),
            new Column<>("url", NetworkMemberDto::getUrl));

    private NetworkTables() {}

    static void print(Client client, List<LabNetworkDto> networks) {
        for (LabNetworkDto network : networks) {
            FindingLines.cautions(network.getFindings()).forEach(line -> Terminal.say(network.getName() + ": " + line));
        }
        client.print(NETWORKS, networks);
    }

    static void printMembers(Client client, LabNetworkDto network) {
        FindingLines.cautions(network.getFindings()).forEach(Terminal::say);
        for (NetworkMemberDto member : network.getMembers()) {
            FailureDto refusal = member.getRefusal();
            if (refusal != null) {
                Terminal.say(member.getName() + ": " + refusal.getDetail());
            }
            FindingLines.cautions(member.getFindings()).forEach(line -> Terminal.say(member.getName() + ": " + line));
        }
        client.print(MEMBERS, network.getMembers());
    }

    static void printRoster(Client client, LabNetworkDto network) {
        client.print(ROSTER, network.getMembers());
    }

    static List<RosterEntryDto> readMembers(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            return MemberTable.read(in).stream()
                    .map(member -> new RosterEntryDto(member.name(), member.key(), member.url()))
                    .toList();
        } catch (IOException | FormatException e) {
            throw BadInputException.in(file, e);
        }
    }

    private static Column<LabNetworkDto> own(String name, Function<MembershipDto, @Nullable Object> cell) {
        return new Column<>(name, network -> {
            MembershipDto membership = network.getMembership();
            return membership == null ? null : cell.apply(membership);
        });
    }
}
