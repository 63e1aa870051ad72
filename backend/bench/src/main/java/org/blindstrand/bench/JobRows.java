package org.blindstrand.bench;

import static org.blindstrand.bench.Figure.BYTES_PER_AND;
import static org.blindstrand.bench.Figure.BYTES_PER_SITE;
import static org.blindstrand.bench.Figure.GIGABYTES;
import static org.blindstrand.bench.Figure.PEAK_HEAP;
import static org.blindstrand.bench.Figure.SECONDS;
import static org.blindstrand.bench.Figure.SHARE_OF_LINK;
import static org.blindstrand.bench.Figure.TIME_TO_BASELINE;
import static org.blindstrand.bench.Workloads.EDIT_DISTANCE;
import static org.blindstrand.bench.Workloads.FAST_LINK;
import static org.blindstrand.bench.Workloads.OUTBREAK;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.blindstrand.bench.NodeRig.Route;

/** The rows for labs' jobs, with their targets. */
final class JobRows {
    private static final Rig LOOPBACK = new NodeRig(Runs.ONCE, Route.LOOPBACK);
    private static final Rig SHAPED = new NodeRig(Runs.ONCE, Route.SHAPED);
    /** For jobs so short that a new node's compiling would count. */
    private static final Rig SHAPED_WARM = new NodeRig(new Runs(1, 1), Route.SHAPED);

    private static final Rig TWO_PROCESSES = new SocketRig(512, Runs.ONCE);
    private static final String ON_LINK = ", node to node at 100 Mbit/s and 30 ms";

    private static final Workload PLAIN_PRODUCTS = OUTBREAK.withTerm("method", "products")
            .withTerm("silentTransfers", false)
            .withTerm("network", FAST_LINK);
    private static final Workload SHORT_GENES =
            EDIT_DISTANCE.withTerm("method", "auto").withLength(200);

    /** 100 million ANDs. */
    private static final Workload MANY_ANDS = SHORT_GENES.withRecords(25, 25);

    private static final Row OUTBREAK_GARBLED = new Row(
            "outbreak-garbled",
            "100 x 100 genomes within 5 SNPs, garbled, node to node",
            OUTBREAK.withTerm("scheme", "boolean"),
            LOOPBACK,
            Map.of(BYTES_PER_SITE, 180.0));
    private static final Row OUTBREAK_PRODUCTS = new Row(
            "outbreak-products",
            "the same as products without silent transfers, against the row `outbreak-garbled`",
            PLAIN_PRODUCTS,
            new NodeRig(Runs.WARM, Route.LOOPBACK),
            Map.of(BYTES_PER_SITE, 6.5, TIME_TO_BASELINE, 0.1),
            OUTBREAK_GARBLED);

    private static final Row GARBLED_ANDS = new Row(
            "ands-garbled",
            "100 million ANDs as half-gates, two processes",
            MANY_ANDS.withTerm("scheme", "boolean"),
            new SocketRig(512, Runs.WARM),
            Map.of(BYTES_PER_AND, 33.0));

    private static final List<Row> WITH_TARGETS = List.of(
            new Row(
                    "planning",
                    "a plan for 2,500 distinct pairs of lengths",
                    Workloads.relatives(197_000, 0, 0).withRecords(50, 50),
                    new PlanRig(50),
                    Map.of(SECONDS, 2.0)),
            OUTBREAK_GARBLED,
            OUTBREAK_PRODUCTS,
            GARBLED_ANDS,
            new Row(
                    "ands-shared",
                    "the same by secret sharing, against the row `ands-garbled`",
                    MANY_ANDS.withTerm("method", "sharing"),
                    new SocketRig(512, Runs.WARM),
                    Map.of(BYTES_PER_AND, 0.75, TIME_TO_BASELINE, 1 / 0.3, PEAK_HEAP, 512.0),
                    GARBLED_ANDS),
            new Row(
                    "genes",
                    "20 x 20 edit distances" + ON_LINK,
                    SHORT_GENES.withTerm("alphabet", "dna").withRecords(20, 20),
                    SHAPED,
                    Map.of(GIGABYTES, 0.095, SECONDS, 66.0)),
            new Row(
                    "variants",
                    "shared variants" + ON_LINK,
                    Workloads.VARIANTS,
                    SHAPED,
                    Map.of(GIGABYTES, 0.15, SECONDS, 73.0)),
            new Row(
                    "alleles",
                    "100 x 100 allele distances, two processes",
                    Workloads.ALLELES,
                    TWO_PROCESSES,
                    Map.of(BYTES_PER_SITE, 45.0, PEAK_HEAP, 512.0)),
            new Row("alleles-link", "the same" + ON_LINK, Workloads.ALLELES, SHAPED, Map.of(BYTES_PER_SITE, 45.0)),
            new Row(
                    "round-trips",
                    "a tiny comparison from the acceptance to both results, with a round trip of a second",
                    EDIT_DISTANCE.withTerm("method", "auto").withLength(10),
                    new NodeRig(Runs.WARM, Route.DISTANT),
                    Map.of(Figure.ROUND_TRIPS, 12.0)),
            new Row(
                    "edit-link",
                    "one edit distance in full" + ON_LINK,
                    SHORT_GENES.withTerm("alphabet", "dna").withLength(1500),
                    SHAPED_WARM,
                    Map.of(SHARE_OF_LINK, 0.9)),
            new Row(
                    "mitochondria-link",
                    "widening bands, 36 edits apart" + ON_LINK,
                    Workloads.relatives(16_569, 35, 1),
                    SHAPED_WARM,
                    Map.of(SHARE_OF_LINK, 0.9)),
            new Row(
                    "local-protein-link",
                    "Smith-Waterman, BLOSUM62" + ON_LINK,
                    Workloads.proteinAlignment(true).withLength(300),
                    SHAPED_WARM,
                    Map.of(SHARE_OF_LINK, 0.9)));

    /** Each row on the shaped link runs again at ten times the rate. */
    static final List<Row> ALL = Stream.concat(
                    WITH_TARGETS.stream(), WITH_TARGETS.stream().flatMap(JobRows::atGigabit))
            .toList();

    private JobRows() {}

    private static Stream<Row> atGigabit(Row row) {
        if (!(row.rig() instanceof NodeRig(Runs runs, Route route)) || route != Route.SHAPED) {
            return Stream.empty();
        }
        return Stream.of(new Row(
                row.name() + "-gigabit",
                "the row `" + row.name() + "` at 1 Gbit/s",
                row.workload().withTerm("network", Map.of("megabits", ShapedLink.FAST_MEGABITS, "roundTripMs", 30)),
                new NodeRig(runs, Route.GIGABIT),
                Map.of()));
    }
}
