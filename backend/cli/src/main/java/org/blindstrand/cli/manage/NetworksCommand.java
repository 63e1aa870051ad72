package org.blindstrand.cli.manage;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import org.blindstrand.cli.BadInputException;
import org.blindstrand.cli.client.Acknowledgements;
import org.blindstrand.cli.client.ExpectOptions;
import org.blindstrand.cli.client.Names;
import org.blindstrand.cli.client.NetworkWording;
import org.blindstrand.cli.client.OwnNode;
import org.blindstrand.cli.client.PanelOptions;
import org.blindstrand.cli.client.Terminal;
import org.blindstrand.node.api.LabNetworkDto;
import org.blindstrand.node.api.NetworkChangeDto;
import org.blindstrand.node.api.NetworkJoinRequestDto;
import org.blindstrand.node.api.NetworkMemberDto;
import org.blindstrand.node.api.NetworkPreviewDto;
import org.blindstrand.node.api.NetworkRequestDto;
import org.blindstrand.node.api.RosterConsentDto;
import org.blindstrand.node.api.RosterEntryDto;
import org.blindstrand.node.api.RosterRequestDto;
import org.blindstrand.node.web.JsonTree;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "networks", description = "Make, join and sync networks of labs.")
public final class NetworksCommand {
    private static final String WHICH = "A network, by its id or its name.";
    private static final String MEMBERS = "A table with each lab's name, key and url, as TSV, CSV or .xlsx.";
    private static final String YES = "Go on without being asked. It acknowledges no finding.";

    @Command(description = "Make a network that you coordinate, and print the invitation for all its members.")
    void make(
            @Parameters(paramLabel = "NAME", description = "What the members will call it.") String name,
            @Parameters(paramLabel = "MEMBERS", description = MEMBERS) Path members,
            @Mixin PanelOptions terms,
            @Mixin Acknowledgements acknowledgements,
            @Mixin Client client)
            throws IOException, InterruptedException {
        List<RosterEntryDto> roster = NetworkTables.readMembers(members);
        OwnNode node = client.connect();
        var request = new NetworkRequestDto(name, new JsonTree(terms.read(node)), roster);
        print(
                client,
                acknowledgements.send(
                        new Terminal(), true, codes -> node.networks().createNetwork(request.acknowledge(codes))));
    }

    @Command(description = "Print a network's roster, or replace that of one which you coordinate.")
    int members(
            @Parameters(paramLabel = "NETWORK", description = WHICH) String name,
            @Parameters(arity = "0..1", paramLabel = "MEMBERS", description = MEMBERS) @Nullable Path members,
            @Option(names = "--yes", description = YES) boolean yes,
            @Mixin Client client)
            throws IOException {
        OwnNode node = client.connect();
        LabNetworkDto network = Names.network(node, name);
        if (members == null) {
            NetworkTables.printRoster(client, network);
            return ExitCode.OK;
        }
        List<RosterEntryDto> roster = NetworkTables.readMembers(members);
        List<String> changes = NetworkWording.changes(network, roster);
        if (changes.isEmpty()) {
            Terminal.say("The roster has these members already.");
        } else if (agrees(new Terminal(), changes, yes, "Sign this roster?")) {
            network = node.networks()
                    .setNetworkMembers(network.getId(), new RosterRequestDto(roster).version(network.getVersion()));
        } else {
            return ExitCode.SOFTWARE;
        }
        NetworkTables.printMembers(client, network);
        return ExitCode.OK;
    }

    @Command(description = "Read a network's terms and roster. Nothing is joined.")
    void preview(
            @Parameters(paramLabel = "INVITATION", description = Terminal.INVITATION_HELP) String argument,
            @Parameters(arity = "0..1", paramLabel = "DATASET", description = "Also check this dataset's records.")
                    @Nullable
                    String dataset,
            @Mixin ExpectOptions expected,
            @Mixin Client client)
            throws IOException {
        OwnNode node = client.connect();
        NetworkPreviewDto preview = node.networks()
                .previewNetwork(new NetworkJoinRequestDto(new Terminal().readInvitation(argument))
                        .datasetId(dataset == null ? null : Names.dataset(node, dataset))
                        .expect(expected.read()));
        NetworkWording.preview(preview).forEach(Terminal::say);
        Terminal.printJson(client.json ? preview : preview.getTerms());
    }

    @Command(description = "Read a network's terms and roster, and join it with one dataset.")
    int join(
            @Parameters(paramLabel = "INVITATION", description = Terminal.INVITATION_HELP) String argument,
            @Parameters(paramLabel = "DATASET", description = Names.DATASET_HELP) String dataset,
            @Option(names = "--yes", description = YES) boolean yes,
            @Option(
                            names = "--share-linked-names",
                            description = "Give each member the names of your records that link with its own.")
                    boolean shareLinkedNames,
            @Mixin ExpectOptions expected,
            @Mixin MembershipOptions own,
            @Mixin ColumnOptions columns,
            @Mixin Acknowledgements acknowledgements,
            @Mixin Client client)
            throws IOException, InterruptedException {
        OwnNode node = client.connect();
        var terminal = new Terminal();
        var request = own.setOn(new NetworkJoinRequestDto(terminal.readInvitation(argument)))
                .datasetId(Names.dataset(node, dataset))
                .shareLinkedNames(shareLinkedNames)
                .shareColumns(columns.titles())
                .expect(expected.read());
        NetworkPreviewDto preview = node.networks().previewNetwork(request);
        if (!agrees(terminal, NetworkWording.preview(preview), yes, "Join?")) {
            return ExitCode.SOFTWARE;
        }
        request.setVersion(preview.getVersion());
        LabNetworkDto joined =
                acknowledgements.send(terminal, !yes, codes -> node.networks().joinNetwork(request.acknowledge(codes)));
        NetworkWording.membership(joined).forEach(Terminal::say);
        confirm(node, joined.getId(), columns);
        print(client, joined);
        return ExitCode.OK;
    }

    @Command(description = "List your networks, newest first.")
    void list(@Mixin Client client) throws IOException {
        NetworkTables.print(client, client.connect().networks().listNetworks().getItems());
    }

    @Command(description = "Show how you stand with each member.")
    void show(@Parameters(paramLabel = "NETWORK", description = WHICH) String name, @Mixin Client client)
            throws IOException {
        NetworkTables.printMembers(client, Names.network(client.connect(), name));
    }

    @Command(description = "Compare what is new with every other member, and print the links that this finds.")
    int sync(
            @Parameters(paramLabel = "NETWORK", description = WHICH) String name,
            @Mixin QueryFollower follower,
            @Mixin Client client)
            throws IOException, InterruptedException {
        OwnNode node = client.connect();
        return follower.report(
                client,
                node,
                node.networks().syncNetwork(Names.network(node, name).getId()));
    }

    @Command(description = "Read the roster's newcomers and new keys, and let them meet your records.")
    int consent(
            @Parameters(paramLabel = "NETWORK", description = WHICH) String name,
            @Option(names = "--yes", description = YES) boolean yes,
            @Option(
                            names = "--expect-key",
                            paramLabel = "FINGERPRINT",
                            description = "Refuse if any other key waits. Repeat it for more.")
                    @Nullable
                    List<String> keys,
            @Mixin Client client)
            throws IOException {
        OwnNode node = client.connect();
        LabNetworkDto network = Names.network(node, name);
        List<NetworkMemberDto> waiting = network.getMembers().stream()
                .filter(member -> member.getState().equals("needs-consent"))
                .toList();
        for (NetworkMemberDto member : waiting) {
            if (keys != null && keys.stream().noneMatch(key -> Names.hasKey(member, key))) {
                throw new BadInputException(
                        "--expect-key: The key " + member.getFingerprint() + " of " + member.getName() + " waits too.");
            }
        }
        if (waiting.isEmpty()) {
            Terminal.say("Nobody waits for your consent.");
        } else if (agrees(new Terminal(), NetworkWording.consent(network, waiting), yes, "Consent?")) {
            network = node.networks().consentToRoster(network.getId(), new RosterConsentDto(network.getVersion()));
        } else {
            return ExitCode.SOFTWARE;
        }
        NetworkTables.printMembers(client, network);
        return ExitCode.OK;
    }

    @Command(
            description = "Move your schedule, your limits for each member or your last day, or choose what you share.")
    void change(
            @Parameters(paramLabel = "NETWORK", description = WHICH) String name,
            @Mixin MembershipOptions own,
            @Mixin ColumnOptions columns,
            @Mixin Client client)
            throws IOException {
        OwnNode node = client.connect();
        UUID id = Names.network(node, name).getId();
        var change = own.setOn(new NetworkChangeDto()).shareColumns(columns.titles());
        print(client, node.networks().changeNetwork(id, change));
        confirm(node, id, columns);
    }

    @Command(description = SharingPreview.HELP)
    void sharing(
            @Parameters(paramLabel = "NETWORK", description = WHICH) String name,
            @Mixin SharingPreview tried,
            @Option(
                            names = "--report-clusters",
                            negatable = true,
                            description = "Try it with or without reports to the coordinator.")
                    @Nullable
                    Boolean reportClusters,
            @Mixin Client client)
            throws IOException {
        OwnNode node = client.connect();
        UUID id = Names.network(node, name).getId();
        SharingPreview.print(
                client,
                node.networkSharing()
                        .getNetworkSharing(
                                id,
                                tried.columns(),
                                tried.shareLinkedNames,
                                reportClusters,
                                SharingPreview.MOST_RECORDS));
    }

    @Command(description = "Compare with nobody until you resume. The links stay.")
    void pause(@Parameters(paramLabel = "NETWORK", description = WHICH) String name, @Mixin Client client)
            throws IOException {
        setPaused(client, name, true);
    }

    @Command(description = "End your own pause.")
    void resume(
            @Parameters(paramLabel = "NETWORK", description = WHICH) String name,
            @Option(
                            names = "--member",
                            paramLabel = "MEMBER",
                            description =
                                    "Instead go on with a member that your node has paused for many links, by its name or its key.")
                    @Nullable
                    String member,
            @Mixin Client client)
            throws IOException {
        if (member == null) {
            setPaused(client, name, false);
            return;
        }
        OwnNode node = client.connect();
        LabNetworkDto network = Names.network(node, name);
        NetworkTables.printMembers(
                client,
                node.networks()
                        .resumeNetworkMember(
                                network.getId(), Names.member(network, member).getFingerprint()));
    }

    @Command(description = "End your membership. Your links in the network go, here and at the other members.")
    int leave(
            @Parameters(paramLabel = "NETWORK", description = WHICH) String name,
            @Option(names = "--yes", description = YES) boolean yes,
            @Mixin Client client)
            throws IOException {
        OwnNode node = client.connect();
        LabNetworkDto network = Names.network(node, name);
        var warning = List.of("Your links in " + network.getName()
                + " go, here and at the other members. `networks pause` keeps them.");
        if (!agrees(new Terminal(), warning, yes, "Leave?")) {
            return ExitCode.SOFTWARE;
        }
        print(client, node.networks().leaveNetwork(network.getId()));
        return ExitCode.OK;
    }

    private static boolean agrees(Terminal terminal, List<String> lines, boolean yes, String question)
            throws IOException {
        lines.forEach(Terminal::say);
        if (yes || terminal.confirm(question)) {
            return true;
        }
        Terminal.say("Nothing has changed.");
        return false;
    }

    private static void setPaused(Client client, String name, boolean paused) throws IOException {
        var change = new NetworkChangeDto().paused(paused);
        OwnNode node = client.connect();
        print(client, node.networks().changeNetwork(Names.network(node, name).getId(), change));
    }

    private static void confirm(OwnNode node, UUID network, ColumnOptions columns) {
        if (columns.titles() != null) {
            SharingPreview.confirm(node.networkSharing().getNetworkSharing(network, null, null, null, 0));
        }
    }

    private static void print(Client client, LabNetworkDto network) {
        NetworkTables.print(client, List.of(network));
    }
}
