package org.blindstrand.bench;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.IntStream;
import org.blindstrand.bench.NetworkResult.Round;
import org.blindstrand.bench.samples.Samples;
import org.blindstrand.cli.client.OwnNode;
import org.blindstrand.cli.client.PanelOptions;
import org.blindstrand.cli.client.UploadBody;
import org.blindstrand.cli.nodes.LocalNodes;
import org.blindstrand.cli.nodes.NodeAccess;
import org.blindstrand.engine.Terms;
import org.blindstrand.node.api.FindingDto;
import org.blindstrand.node.api.LabNetworkDto;
import org.blindstrand.node.api.LinkDto;
import org.blindstrand.node.api.LinkListDto;
import org.blindstrand.node.api.NetworkJoinRequestDto;
import org.blindstrand.node.api.NetworkRequestDto;
import org.blindstrand.node.api.QueryDto;
import org.blindstrand.node.api.QueryPartDto;
import org.blindstrand.node.api.RosterEntryDto;
import org.blindstrand.node.api.RosterRequestDto;
import org.blindstrand.node.web.JsonTree;
import org.jspecify.annotations.Nullable;

/**
 * Runs a network of five nodes through its first sync and a night. Then two are removed, and the rest have another night. The smaller
 * network comes last, so that the JIT cannot favour the larger. Each node is reached through a {@link ShapedLink}, which counts the traffic.
 */
final class NetworkRig {
    static final String ROW = "network-night";

    private static final int LABS = 5;
    private static final int FEWER_LABS = 3;
    private static final int RECORDS = 2000;
    private static final int NEW_RECORDS = 20;
    private static final int HEAP_MEGABYTES = 1024;

    private final Path folder;
    private final LocalNodes nodes;
    private final List<ShapedLink> wires;
    private final PrintStream progress;
    private final int records;
    private final int newRecords;
    private final Population population;
    private final List<Lab> labs = new ArrayList<>();
    private final List<RosterEntryDto> roster = new ArrayList<>();
    private final List<UUID> datasets = new ArrayList<>();

    /** How many records each member has. */
    private int held;

    private NetworkRig(
            Path folder,
            LocalNodes nodes,
            List<ShapedLink> wires,
            PrintStream progress,
            int divisor,
            Organism organism) {
        this.folder = folder;
        this.nodes = nodes;
        this.wires = wires;
        this.progress = progress;
        records = Math.max(organism.familySize(), RECORDS / divisor);
        newRecords = Math.max(2, NEW_RECORDS / divisor);
        population = Population.of(organism, LABS * records, Generator.RANDOM.nextLong());
    }

    static NetworkResult measure(int divisor, @Nullable Integer length, PrintStream progress) throws IOException {
        Organism organism = length == null ? Organism.VIRUS : Organism.VIRUS.withLength(length);
        List<ShapedLink> wires = new ArrayList<>();
        try {
            while (wires.size() < LABS) {
                wires.add(new ShapedLink(ShapedLink.USUAL_MEGABITS));
            }
            return Lab.inTemporaryFolder(
                    (folder, nodes) -> new NetworkRig(folder, nodes, wires, progress, divisor, organism).run());
        } finally {
            for (ShapedLink wire : wires) {
                wire.close();
            }
        }
    }

    private NetworkResult run() throws IOException {
        LabNetworkDto network = setUp();
        Round first = sync(network, LABS);
        progress.print("First sync of " + first.toText());
        Round night = night(network, LABS);
        progress.print("Night of " + night.toText());
        labs.getFirst()
                .node()
                .networks()
                .setNetworkMembers(network.getId(), new RosterRequestDto(roster.subList(0, FEWER_LABS)));
        // This takes the removal to the other labs, so that dropping the links is no part of the night.
        sync(network, FEWER_LABS);
        return NetworkResult.of(population.organism(), records, newRecords, first, night, night(network, FEWER_LABS));
    }

    private LabNetworkDto setUp() throws IOException {
        List<NodeAccess> started = nodes.start(
                List.of(),
                HEAP_MEGABYTES,
                wires.stream().map(ShapedLink::settings).toList());
        for (int lab = 0; lab < LABS; lab++) {
            labs.add(Lab.of(started.get(lab)));
            wires.get(lab).leadTo(labs.get(lab).port());
            roster.add(started.get(lab).rosterEntry());
            datasets.add(labs.get(lab).upload(write(lab, records)));
        }
        held = records;
        OwnNode coordinator = labs.getFirst().node();
        Samples samples = population.samples();
        // The link is named, since a measured one varies with the machine's load, and the two nights could then take
        // different methods.
        Map<String, Object> terms = Map.of(
                "metric", samples.metric(),
                "network", Map.of("megabits", ShapedLink.USUAL_MEGABITS, "roundTripMs", 30),
                "panel",
                        PanelOptions.upload(coordinator, samples.writePanel(folder), samples.panelKind())
                                .getId(),
                "reveal",
                        Map.of(
                                "what",
                                "links",
                                "threshold",
                                population.organism().threshold()));
        LabNetworkDto network =
                coordinator.networks().createNetwork(new NetworkRequestDto(ROW, new JsonTree(terms), roster));
        for (int lab = 0; lab < LABS; lab++) {
            labs.get(lab)
                    .node()
                    .networks()
                    .joinNetwork(new NetworkJoinRequestDto(requireNonNull(network.getInvitation()))
                            .datasetId(datasets.get(lab))
                            .shareLinkedNames(true)
                            .syncEveryHours(0));
        }
        return network;
    }

    private Round night(LabNetworkDto network, int members) throws IOException {
        for (int lab = 0; lab < members; lab++) {
            OwnNode node = labs.get(lab).node();
            UUID dataset = datasets.get(lab);
            UploadBody.ofFile(
                    write(lab, newRecords),
                    body -> node.datasets().appendRecords(dataset, body, null, null, null, null, null, 0));
        }
        held += newRecords;
        return sync(network, members);
    }

    /** Every member syncs in turn, as their schedules would have it. */
    private Round sync(LabNetworkDto network, int members) throws IOException {
        long start = System.nanoTime();
        long bytesBefore = bytes();
        double cpuBefore = cpuSeconds(members);
        for (Lab lab : labs.subList(0, members)) {
            QueryDto query = lab.node().networks().syncNetwork(network.getId());
            while (query.getState().equals("running")) {
                query = lab.node().queries().getQuery(query.getId(), 20);
            }
            if (!query.getParts().stream().allMatch(NetworkRig::leavesNoPair)) {
                throw new IOException("A sync did not succeed: " + query);
            }
        }
        double seconds = (System.nanoTime() - start) / 1e9;
        long bytes = bytes() - bytesBefore;
        double cpu = cpuSeconds(members) - cpuBefore;
        return new Round(members, seconds, bytes, cpu / (members * (members - 1)), check(network, members));
    }

    /** A lab's failed samples can match nothing, which makes its sync partial. No other gap may pass for a saving. */
    private static boolean leavesNoPair(QueryPartDto part) {
        return part.getError() == null
                && requireNonNull(part.getFindings()).stream()
                        .map(FindingDto::getCode)
                        .noneMatch(Set.of("records-waiting", "left-out")::contains);
    }

    /** Both labs of a pair must have exactly its links in the clear. Returns how many the network has. */
    private int check(LabNetworkDto network, int members) throws IOException {
        int minSites = Terms.parse(network.getTerms().fields()).minSites();
        if (minSites == 0) {
            throw new IOException("The node filled in no minSites, so the row would be cheaper than a lab's job.");
        }
        List<Map<String, Double>> right = IntStream.range(0, members)
                .<Map<String, Double>>mapToObj(_ -> new HashMap<>())
                .toList();
        for (int lab = 0; lab < members; lab++) {
            for (int other = 0; other < lab; other++) {
                for (var link : population
                        .links(first(lab), held, first(other), held, minSites)
                        .entrySet()) {
                    String own = Samples.name(first(lab) + link.getKey().query());
                    String theirs = Samples.name(first(other) + link.getKey().record());
                    right.get(lab).put(own + " " + theirs, link.getValue());
                    right.get(other).put(theirs + " " + own, link.getValue());
                }
            }
        }
        for (int lab = 0; lab < members; lab++) {
            OwnNode node = labs.get(lab).node();
            List<LinkDto> found = OwnNode.all(
                    cursor -> node.queries().listLinks(null, null, null, false, cursor, network.getId(), 50_000, false),
                    LinkListDto::getItems,
                    LinkListDto::getNext);
            ScaleRig.check(
                    found.stream()
                            .map(link -> Map.entry(
                                    link.getRecordName() + " " + link.getPartnerRecordName(),
                                    requireNonNull(link.getValue()).doubleValue()))
                            .toList(),
                    right.get(lab));
        }
        return right.stream().mapToInt(Map::size).sum() / 2;
    }

    /** Writes the lab's next records. */
    private Path write(int lab, int count) throws IOException {
        return population
                .samples()
                .write(Files.createDirectories(folder.resolve("files")), first(lab) + held, first(lab) + held + count);
    }

    /** Each lab has a range of the population, with room for two nights. */
    private int first(int lab) {
        return lab * (records + 2 * newRecords);
    }

    private long bytes() {
        return wires.stream().mapToLong(ShapedLink::bytes).sum();
    }

    private double cpuSeconds(int members) {
        return nodes.all().stream()
                .limit(members)
                .mapToDouble(node -> node.cpuSeconds() + node.databaseCpuSeconds())
                .sum();
    }
}
