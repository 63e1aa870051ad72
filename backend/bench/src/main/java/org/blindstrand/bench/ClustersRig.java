package org.blindstrand.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.DoubleSupplier;
import java.util.stream.Collectors;
import org.blindstrand.cli.client.OwnNode;
import org.blindstrand.cli.nodes.LocalNodes;
import org.blindstrand.node.api.AgreementDto;
import org.blindstrand.node.api.AgreementOfferDto;
import org.blindstrand.node.api.ClusterDto;
import org.blindstrand.node.api.ClusterListDto;
import org.blindstrand.node.api.ClusterMemberDto;
import org.blindstrand.node.api.JoinRequestDto;
import org.blindstrand.node.api.LinkListDto;
import org.blindstrand.node.api.QueryDto;
import org.blindstrand.node.api.QueryRequestDto;
import org.blindstrand.node.web.JsonTree;
import org.jspecify.annotations.Nullable;
import org.springframework.core.io.ByteArrayResource;
import org.springframework.core.io.Resource;

/**
 * Times pages of clusters and of links among a million links, which two nodes have found under an agreement. The records come in
 * families: one outbreak that fills both labs, and many small ones. Any two of a family are linked, and no others.
 */
final class ClustersRig {
    static final String ROW = "clusters";

    private static final int OUTBREAK = 1000;
    private static final int FAMILIES = 1000;
    private static final int HELD_OF_A_FAMILY = 4;
    private static final int LENGTH = 100;
    private static final int MUTATIONS = 2;
    private static final int PAGE = 1000;
    private static final int RUNS = 15;
    private static final int HEAP_MEGABYTES = 1024;
    private static final double TARGET_SECONDS = 0.3;

    private final Lab holder;
    private final Lab querier;
    private final DoubleSupplier cpuSeconds;
    private final int outbreak;
    private final List<String> founders;

    /** The names in each family, of which the first is the outbreak. */
    private final List<Set<String>> families = new ArrayList<>();

    private final Map<String, ClustersResult.Time> requests = new LinkedHashMap<>();

    private ClustersRig(LocalNodes nodes, int divisor) throws IOException {
        List<Lab> labs = nodes.start(List.of(), HEAP_MEGABYTES, List.of(Map.of(), Map.of())).stream()
                .map(Lab::of)
                .toList();
        cpuSeconds =
                () -> nodes.all().getLast().cpuSeconds() + nodes.all().getLast().databaseCpuSeconds();
        holder = labs.getFirst();
        querier = labs.getLast();
        outbreak = Math.max(HELD_OF_A_FAMILY, OUTBREAK / divisor);
        founders = Generator.unrelated("ACGT").records(1 + Math.max(1, FAMILIES / divisor), LENGTH);
        founders.forEach(_ -> families.add(new HashSet<>()));
    }

    static ClustersResult measure(int divisor) throws IOException {
        return Lab.inTemporaryFolder((_, nodes) -> new ClustersRig(nodes, divisor).run());
    }

    private ClustersResult run() throws IOException {
        OwnNode node = querier.node();
        UUID held = holder.upload(isolates("held", outbreak, HELD_OF_A_FAMILY), null);
        UUID asked = querier.upload(isolates("asked", outbreak, 1), null);
        node.metadata().uploadMetadata(asked, metadata("asked"), null, null);
        UUID agreement = compare(held, asked);
        long links = (long) outbreak * outbreak + (long) HELD_OF_A_FAMILY * (founders.size() - 1);
        check(agreement, links);

        String largest = all(agreement).stream()
                .max((one, other) -> one.getSize() - other.getSize())
                .orElseThrow()
                .getName();
        double clusters = time("a page of clusters with their members", RUNS, () -> page(agreement, null));
        time(
                "the outbreak with its tree",
                RUNS,
                () -> node.clusters().getCluster(largest, null, agreement, null, null, null, null));
        double page = time("the last 1,000 links", RUNS, () -> links(agreement, Math.max(0, links - PAGE), PAGE));
        time("the first 50,000 links", RUNS, () -> links(agreement, 0, 50_000));

        Resource late = isolates("late", 1, 0);
        node.datasets().appendRecords(asked, late, null, null, null, null, null, 0);
        time("the first page of clusters after one more record", 1, () -> page(agreement, null));
        node.datasets().withdrawRecord(asked, 0, 0);
        families.getFirst().remove(name("asked", 0, 0));
        time("the first page of clusters after a withdrawal", 1, () -> page(agreement, null));
        time("the first page of links after that", 1, () -> links(agreement, 0, PAGE));
        check(agreement, links - outbreak);
        if (!node.clusters()
                .getCluster(largest, null, agreement, null, null, null, null)
                .getName()
                .equals(largest)) {
            throw new IOException("The outbreak has lost its name.");
        }
        return new ClustersResult(
                ROW,
                families.stream().mapToInt(Set::size).sum(),
                links,
                families.size(),
                requests,
                RowResult.readings(
                        Map.of(Figure.CLUSTERS_SECONDS, TARGET_SECONDS, Figure.LINKS_SECONDS, TARGET_SECONDS),
                        Map.of(Figure.CLUSTERS_SECONDS, clusters, Figure.LINKS_SECONDS, page)));
    }

    /** Returns the querier's id for the agreement. */
    private UUID compare(UUID held, UUID asked) throws IOException {
        OwnNode node = querier.node();
        int plenty = 2 * (OUTBREAK + HELD_OF_A_FAMILY * FAMILIES);
        Map<String, Object> terms =
                Map.of("metric", "snp-distance", "reveal", Map.of("what", "links", "threshold", 2 * MUTATIONS));
        AgreementDto offered = holder.node()
                .agreements()
                .offerAgreement(new AgreementOfferDto(held, node.lab().getNode().getFingerprint())
                        .terms(new JsonTree(terms))
                        .shareLinkedNames(true)
                        .partnerRecordsPerWeek(plenty)
                        .pauseAtLinks(plenty));
        UUID joined = node.agreements()
                .joinAgreement(new JoinRequestDto(requireNonNull(offered.getInvitation()))
                        .shareLinkedNames(true)
                        .pauseAtLinks(plenty))
                .getId();
        QueryDto query = node.queries().startQuery(new QueryRequestDto(asked, List.of(joined)));
        while (query.getState().equals("running")) {
            query = node.queries().getQuery(query.getId(), 20);
        }
        if (!query.getState().equals("succeeded")) {
            throw new IOException("The query did not succeed: " + query);
        }
        return joined;
    }

    private void check(UUID agreement, long links) throws IOException {
        Set<Set<String>> found = all(agreement).stream()
                .map(cluster -> cluster.getMembers().stream()
                        .map(ClusterMemberDto::getName)
                        .collect(Collectors.toSet()))
                .collect(Collectors.toSet());
        if (!found.equals(Set.copyOf(families))) {
            throw new IOException("The clusters are not the families that were generated.");
        }
        LinkListDto last = links(agreement, links - 1, PAGE);
        if (last.getItems().size() != 1 || last.getItems().getFirst().getClusterName() == null) {
            throw new IOException("The node does not list " + links + " links with their clusters' names.");
        }
    }

    /** Notes the median, and returns it. */
    private double time(String what, int runs, Runnable request) {
        List<Double> times = new ArrayList<>();
        double cpuBefore = cpuSeconds.getAsDouble();
        while (times.size() < runs) {
            long start = System.nanoTime();
            request.run();
            times.add((System.nanoTime() - start) / 1e9);
        }
        requests.put(
                what, new ClustersResult.Time(RowResult.median(times), (cpuSeconds.getAsDouble() - cpuBefore) / runs));
        return RowResult.median(times);
    }

    private List<ClusterDto> all(UUID agreement) {
        return OwnNode.all(cursor -> page(agreement, cursor), ClusterListDto::getItems, ClusterListDto::getNext);
    }

    private ClusterListDto page(UUID agreement, @Nullable String cursor) {
        return querier.node()
                .clusters()
                .listClusters(null, agreement, null, null, null, null, false, null, null, 10_000, PAGE, cursor);
    }

    private LinkListDto links(UUID agreement, long skip, int limit) {
        return querier.node()
                .queries()
                .listLinks(agreement, null, null, false, Long.toString(skip), null, limit, false);
    }

    /** A FASTA file with so many new records of the outbreak, and of each other family. */
    private Resource isolates(String prefix, int ofOutbreak, int ofOthers) {
        var file = new StringBuilder();
        for (int family = 0; family < founders.size(); family++) {
            for (int record = 0; record < (family == 0 ? ofOutbreak : ofOthers); record++) {
                char[] genome = founders.get(family).toCharArray();
                Generator.RANDOM
                        .ints(MUTATIONS, 0, LENGTH)
                        .forEach(site -> genome[site] = "ACGT".charAt(Generator.RANDOM.nextInt(4)));
                String name = name(prefix, family, record);
                families.get(family).add(name);
                file.append('>').append(name).append('\n').append(genome).append('\n');
            }
        }
        return new ByteArrayResource(file.toString().getBytes(UTF_8));
    }

    private Resource metadata(String prefix) {
        String rows = families.stream()
                .flatMap(Set::stream)
                .filter(name -> name.startsWith(prefix))
                .map(name -> String.join(
                        "\t",
                        name,
                        LocalDate.of(2025, 1, 1)
                                .plusDays(Generator.RANDOM.nextInt(365))
                                .toString(),
                        "source " + Generator.RANDOM.nextInt(10),
                        "region " + Generator.RANDOM.nextInt(30)))
                .collect(Collectors.joining("\n"));
        return new ByteArrayResource(("sample\tcollected\tsource\tregion\n" + rows + "\n").getBytes(UTF_8));
    }

    private static String name(String prefix, int family, int record) {
        return prefix + "-" + family + "-" + record;
    }
}
