package org.blindstrand.bench;

import static org.blindstrand.bench.Figure.BYTES_PER_CELL;
import static org.blindstrand.bench.Figure.BYTES_TO_BASELINE;
import static org.blindstrand.bench.Figure.GIGABYTES;
import static org.blindstrand.bench.Figure.PEAK_HEAP;
import static org.blindstrand.bench.Figure.RATE_TO_BASELINE;
import static org.blindstrand.bench.Figure.SPEED_TO_EMP;
import static org.blindstrand.bench.Workloads.EDIT_DISTANCE;
import static org.blindstrand.bench.Workloads.LCS;

import java.util.List;
import java.util.Map;
import org.blindstrand.bench.NodeRig.Route;

/** The rows for garbling, with their targets. {@link JobRows} has those of whole jobs. */
final class Rows {
    private static final Workload BOOLEAN_EDITS = EDIT_DISTANCE.withTerm("scheme", "boolean");
    private static final Rig SOCKET = new SocketRig(512, Runs.WARM);
    private static final Rig DRY_RUN = new DryRunRig();

    private static final Row ENGINE = new Row(
            "engine",
            "edit distance, two processes, plain loopback socket",
            BOOLEAN_EDITS,
            SOCKET,
            Map.of(SPEED_TO_EMP, 1.5, BYTES_PER_CELL, 130.0));
    private static final Row NODES = new Row(
            "nodes",
            "edit distance with the full matrix, node to node, with TLS and WebSocket",
            BOOLEAN_EDITS,
            new NodeRig(Runs.WARM, Route.LOOPBACK),
            Map.of(SPEED_TO_EMP, 2.0, BYTES_PER_CELL, 130.0));
    private static final Workload SHORT_EDITS = BOOLEAN_EDITS.withLength(200);
    private static final Row HUNDRED_PAIRS = new Row(
            "pairs-100",
            "edit distances of short records, each party in a JVM with -Xmx64m",
            SHORT_EDITS.withRecords(10, 10),
            new SocketRig(64, Runs.WARM),
            Map.of(PEAK_HEAP, 64.0));
    private static final Row EDITS = perCell("edit", "edit distance with the full matrix", EDIT_DISTANCE, 80);

    /** 16 million ANDs. */
    private static final Workload GUARDED_EDITS = BOOLEAN_EDITS.withLength(2000);

    private static final Row SEMI_HONEST = new Row(
            "semi-honest",
            "edit distance, each party in a JVM with -Xmx64m",
            GUARDED_EDITS,
            new SocketRig(64, Runs.WARM),
            Map.of(Figure.BYTES_PER_AND, 33.0));
    private static final Row COVERT = new Row(
            "covert",
            "the same with a deterrence of 0.75, against the row `semi-honest`",
            GUARDED_EDITS.withTerm("security", "covert").withTerm("deterrence", 0.75),
            new SocketRig(64, Runs.WARM),
            Map.of(Figure.BYTES_PER_AND, 34.0, Figure.TIME_TO_BASELINE, 7.0, PEAK_HEAP, 64.0),
            SEMI_HONEST);

    static final List<Row> ALL = List.of(
            ENGINE,
            NODES,
            new Row(
                    "nodes-default",
                    "the same under the default terms, with a fixed band; cells are those of the whole matrix",
                    Workloads.DEFAULT_EDITS,
                    new NodeRig(Runs.WARM, Route.LOOPBACK),
                    Map.of(SPEED_TO_EMP, 2.0, BYTES_PER_CELL, 100.0)),
            new Row(
                    "nodes-settled",
                    "that between nodes that have run ten such jobs",
                    Workloads.DEFAULT_EDITS,
                    new NodeRig(Runs.SETTLED, Route.LOOPBACK),
                    Map.of(SPEED_TO_EMP, 2.0)),
            new Row(
                    "nodes-first",
                    "that as the first job of two new nodes, from the acceptance to both results",
                    Workloads.DEFAULT_EDITS,
                    new NodeRig(Runs.ONCE, Route.LOOPBACK_FROM_ACCEPTANCE),
                    Map.of(SPEED_TO_EMP, 1.0)),
            new Row(
                    "relay",
                    "edit distance through a relay, against the row `nodes`",
                    BOOLEAN_EDITS,
                    new NodeRig(Runs.WARM, Route.RELAY),
                    Map.of(RATE_TO_BASELINE, 1.0 / 3),
                    NODES),
            new Row(
                    "heap",
                    "edit distance, each party in a JVM with -Xmx64m",
                    BOOLEAN_EDITS.withLength(16_000),
                    new SocketRig(64, Runs.ONCE),
                    Map.of(PEAK_HEAP, 64.0)),
            new Row(
                    "arithmetic",
                    "edit distance on arithmetic labels, against the row `engine`",
                    EDIT_DISTANCE.withTerm("scheme", "arithmetic"),
                    SOCKET,
                    Map.of(BYTES_PER_CELL, 200.0, RATE_TO_BASELINE, 0.5),
                    ENGINE),
            EDITS,
            perCell(
                    "edit-default",
                    "the same under the default terms, with a fixed band; cells are those of the whole matrix",
                    Workloads.DEFAULT_EDITS,
                    60),
            perCell("edit-dna", "edit distance, default alphabet", EDIT_DISTANCE.withTerm("alphabet", "dna"), 120),
            perCell("lcs", "LCS", LCS, 100),
            perCell("lcs-arithmetic", "LCS on arithmetic labels", LCS.withTerm("scheme", "arithmetic"), 135),
            perCell("weighted", "weighted edit distance, 5/5/1", Workloads.WEIGHTED, 600),
            perCell("tables", "edit distance with costs by symbol", Workloads.COST_TABLES, 600),
            perCell("global-dna", "Needleman-Wunsch, 2/-3, gaps 7/2", Workloads.dnaAlignment(false), 2000),
            perCell("global-protein", "Needleman-Wunsch, BLOSUM62, gaps 12/1", Workloads.proteinAlignment(false), 4000),
            perCell("local-dna", "Smith-Waterman, 2/-3, gaps 7/2", Workloads.dnaAlignment(true), 4000),
            perCell("local-protein", "Smith-Waterman, BLOSUM62, gaps 12/1", Workloads.proteinAlignment(true), 4400),
            new Row(
                    "unrelated",
                    "widening bands on unrelated sequences, against the row `edit`",
                    EDIT_DISTANCE.withTerm("band", "auto"),
                    DRY_RUN,
                    Map.of(BYTES_TO_BASELINE, 1.5),
                    EDITS),
            new Row(
                    "mitochondria",
                    "widening bands, 36 edits apart",
                    Workloads.relatives(16_569, 35, 1),
                    DRY_RUN,
                    Map.of(GIGABYTES, 0.2)),
            new Row(
                    "mitochondria-fixed",
                    "the same under the default terms, with a fixed band",
                    Workloads.relatives(16_569, 35, 1).withTerm("band", "fixed"),
                    DRY_RUN,
                    Map.of(GIGABYTES, 16.0)),
            new Row(
                    "mpox",
                    "widening bands, 197 edits apart, node to node with 512 MB heaps",
                    Workloads.relatives(197_209, 112, 85),
                    new NodeRig(Runs.ONCE, Route.LOOPBACK),
                    Map.of(GIGABYTES, 30.0)),
            new Row(
                    "collection",
                    "edit distances of short records, node to node, against the row `nodes`",
                    SHORT_EDITS.withRecords(20, 20),
                    new NodeRig(Runs.WARM, Route.LOOPBACK),
                    Map.of(RATE_TO_BASELINE, 0.8),
                    NODES),
            HUNDRED_PAIRS,
            new Row(
                    "pairs-1000",
                    "ten times as many, against the row `pairs-100`",
                    SHORT_EDITS.withRecords(25, 40),
                    new SocketRig(64, Runs.ONCE),
                    Map.of(PEAK_HEAP, 64.0, RATE_TO_BASELINE, 0.9),
                    HUNDRED_PAIRS),
            new Row(
                    "bacteria",
                    "SNP distance, each party in a JVM with -Xmx64m",
                    Workloads.SNPS.withTerm("scheme", "boolean"),
                    new SocketRig(64, Runs.ONCE),
                    Map.of(PEAK_HEAP, 64.0)),
            SEMI_HONEST,
            COVERT,
            new Row(
                    "covert-heap",
                    "four times the gates, against the row `covert`",
                    COVERT.workload().withLength(4000),
                    new SocketRig(64, Runs.ONCE),
                    Map.of(Figure.HEAP_TO_BASELINE, 1.25, PEAK_HEAP, 64.0),
                    COVERT),
            new Row(
                    "malicious",
                    "edit distance, each party in a JVM with -Xmx512m",
                    GUARDED_EDITS.withTerm("security", "malicious"),
                    new SocketRig(512, Runs.ONCE),
                    Map.of(Figure.BYTES_PER_AND, 600.0, Figure.MILLION_ANDS_PER_SECOND, 0.45, PEAK_HEAP, 512.0)));

    private Rows() {}

    private static Row perCell(String name, String title, Workload workload, double bytes) {
        return new Row(name, title, workload, DRY_RUN, Map.of(BYTES_PER_CELL, bytes));
    }
}
