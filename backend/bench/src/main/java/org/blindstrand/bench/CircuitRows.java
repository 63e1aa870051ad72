package org.blindstrand.bench;

import static org.blindstrand.bench.Figure.ANDS;
import static org.blindstrand.bench.Figure.BYTES;
import static org.blindstrand.cli.circuit.SecurityLevel.COVERT;
import static org.blindstrand.cli.circuit.SecurityLevel.MALICIOUS;
import static org.blindstrand.cli.circuit.SecurityLevel.SEMI_HONEST;
import static org.blindstrand.cli.circuit.SecurityLevel.TWO_ROW;

import java.util.List;
import java.util.Map;
import org.blindstrand.bench.workloads.Aes;
import org.blindstrand.bench.workloads.Minimum;
import org.blindstrand.bench.workloads.ModularPower;
import org.blindstrand.bench.workloads.Pairwise;
import org.blindstrand.bench.workloads.Present;
import org.blindstrand.bench.workloads.ShortestPath;
import org.blindstrand.bench.workloads.Task;
import org.blindstrand.cli.circuit.SecurityLevel;

/** The papers' workloads. Each target is the best figure that they publish; backend/bench/README.md says where. */
final class CircuitRows {
    private static final int HEAP_MEGABYTES = 512;

    /** Pinkas and others do not say which kilobyte they mean, so it is the smaller. */
    private static final double KILOBYTE = 1000;

    static final List<CircuitRow> ALL = List.of(
            small("hamming", "Hamming distance of 900 bits", Pairwise.hamming(900), SEMI_HONEST, Map.of(ANDS, 896.0)),
            aes("aes", SEMI_HONEST, 503),
            aes("aes-covert", COVERT, 8942),
            aes("aes-malicious", MALICIOUS, 406_010),
            aes("aes-two-row", TWO_ROW, 1752),
            small("present", "PRESENT-80, key schedule local", new Present(), SEMI_HONEST, Map.of(ANDS, 1984.0)),
            small(
                    "karatsuba",
                    "product of 128-bit numbers",
                    Pairwise.product(128),
                    SEMI_HONEST,
                    Map.of(ANDS, 17_973.0)),
            new CircuitRow(
                    "minimum",
                    "least of a million 20-bit numbers, each party in a JVM with -Xmx20m",
                    new Minimum(2000),
                    SEMI_HONEST,
                    20,
                    Runs.ONCE,
                    Map.of(ANDS, 40e6, Figure.PEAK_HEAP, 21.5)),
            small(
                    "millionaires",
                    "comparison of 8,192-bit numbers",
                    Pairwise.millionaires(8192),
                    MALICIOUS,
                    Map.of(ANDS, 8192.0, BYTES, 17_794_637.0)),
            large("modular-power", "128-bit modular exponentiation", new ModularPower(128), 116_083_727),
            large("path-20", "shortest path on 20 nodes", new ShortestPath(20), 1_653_542),
            large("path-50", "shortest path on 50 nodes", new ShortestPath(50), 22_109_732),
            large("path-100", "shortest path on 100 nodes", new ShortestPath(100), 168_422_382));

    private CircuitRows() {}

    private static CircuitRow aes(String name, SecurityLevel level, int kilobytes) {
        return small(
                name,
                "AES-128, key schedule local",
                new Aes(),
                level,
                Map.of(ANDS, 5120.0, BYTES, kilobytes * KILOBYTE));
    }

    private static CircuitRow small(
            String name, String title, Task task, SecurityLevel level, Map<Figure, Double> targets) {
        return new CircuitRow(name, title, task, level, HEAP_MEGABYTES, Runs.WARM, targets);
    }

    private static CircuitRow large(String name, String title, Task task, double gates) {
        return new CircuitRow(name, title, task, SEMI_HONEST, HEAP_MEGABYTES, Runs.ONCE, Map.of(Figure.GATES, gates));
    }
}
