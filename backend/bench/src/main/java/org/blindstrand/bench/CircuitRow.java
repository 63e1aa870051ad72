package org.blindstrand.bench;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.blindstrand.bench.CircuitPartyCommand.Job;
import org.blindstrand.bench.CircuitPartyCommand.Report;
import org.blindstrand.bench.workloads.Task;
import org.blindstrand.cli.ChildJvm;
import org.blindstrand.cli.Cleanup;
import org.blindstrand.cli.circuit.SecurityLevel;
import org.springframework.util.FileSystemUtils;

/** A line of the benchmark that runs one of the papers' computations in two processes, over a loopback socket. */
record CircuitRow(
        String name,
        String title,
        Task task,
        SecurityLevel level,
        int heapMegabytes,
        Runs runs,
        Map<Figure, Double> targets) {
    /** Throws if any run gives a wrong answer. */
    CircuitResult measure() throws IOException {
        Task.Instance instance = task.instance(Generator.RANDOM);
        Path folder = Files.createTempDirectory("blindstrand-bench");
        try (var _ = new Cleanup(() -> FileSystemUtils.deleteRecursively(folder.toFile()));
                ChildJvm proposer = BenchCommand.startChild(CircuitPartyCommand.NAME, heapMegabytes);
                ChildJvm responder = BenchCommand.startChild(CircuitPartyCommand.NAME, heapMegabytes)) {
            proposer.send(new Job(name, write(folder.resolve("proposer"), instance.proposer()), null));
            responder.send(new Job(
                    name,
                    write(folder.resolve("responder"), instance.responder()),
                    proposer.receive(PartySocket.Listening.class)));
            List<Report> reports = new ArrayList<>();
            while (reports.size() < runs.total()) {
                reports.add(checked(instance, responder.receive(Report.class), proposer.receive(Report.class)));
            }
            return CircuitResult.of(this, runs.timedOf(reports));
        }
    }

    /** The responder is due every task's result, and the proposer that of some. The time and the heap are the larger party's. */
    static Report checked(Task.Instance instance, Report responder, Report proposer) throws IOException {
        if (!instance.isRight().test(responder.outputs())
                || !(proposer.outputs().isEmpty() || proposer.outputs().equals(responder.outputs()))) {
            throw new IOException(
                    "The protocol gave a wrong answer: " + proposer.outputs() + " and " + responder.outputs() + ".");
        }
        return new Report(
                responder.outputs(),
                responder.ands(),
                responder.xors(),
                Math.max(responder.seconds(), proposer.seconds()),
                responder.bytes(),
                Math.max(responder.peakHeapBytes(), proposer.peakHeapBytes()));
    }

    private static String write(Path file, List<BigInteger> numbers) throws IOException {
        return Files.write(file, numbers.stream().map(BigInteger::toString).toList())
                .toString();
    }
}
