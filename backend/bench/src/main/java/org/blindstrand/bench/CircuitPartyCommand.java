package org.blindstrand.bench;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.channels.ByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.blindstrand.cli.ParentJvm;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.library.Computation;
import org.blindstrand.engine.library.Protocol;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;

/** One party of a {@link CircuitRow}. */
@Command(name = CircuitPartyCommand.NAME, hidden = true)
public final class CircuitPartyCommand implements Callable<Integer> {
    static final String NAME = "child-circuit-party";

    /** The inputs are in a file, one a line, and are read as the run goes. */
    record Job(String row, String inputs, PartySocket.@Nullable Listening proposer) {}

    record Report(List<BigInteger> outputs, long ands, long xors, double seconds, long bytes, long peakHeapBytes) {}

    @Override
    public Integer call() throws IOException {
        ParentJvm parent = ParentJvm.attach();
        Job job = parent.receive(Job.class);
        CircuitRow row = CircuitRows.ALL.stream()
                .filter(each -> each.name().equals(job.row()))
                .findFirst()
                .orElseThrow();
        Role role = job.proposer() == null ? Role.PROPOSER : Role.RESPONDER;
        try (PartySocket link = PartySocket.open(parent, job.proposer())) {
            Computation computation = row.task().computation();
            for (int run = 0; run < row.runs().total(); run++) {
                awaitOther(link.socket());
                parent.send(
                        run(computation, row.level().protocol(link.key()), role, Path.of(job.inputs()), link.socket()));
            }
        }
        return ExitCode.OK;
    }

    /** So that no clock runs while the other party compiles or reports. */
    private static void awaitOther(ByteChannel socket) throws IOException {
        socket.write(ByteBuffer.allocate(1));
        socket.read(ByteBuffer.allocate(1));
    }

    private static Report run(Computation computation, Protocol protocol, Role role, Path inputs, ByteChannel socket)
            throws IOException {
        try (Stream<String> lines = Files.lines(inputs)) {
            Iterator<BigInteger> numbers = lines.map(BigInteger::new).iterator();
            Meter meter = new Meter(socket);
            long start = System.nanoTime();
            List<BigInteger> outputs = computation.run(protocol, role, () -> numbers, meter, PartyCommand.PATIENCE);
            double seconds = (System.nanoTime() - start) / 1e9;
            return new Report(
                    outputs,
                    computation.ands(),
                    computation.xors(),
                    seconds,
                    meter.bytes,
                    PartyCommand.peakHeapBytes());
        }
    }

    /** Counts what really crosses the socket. */
    private static final class Meter implements ByteChannel {
        private final ByteChannel socket;
        private long bytes;

        Meter(ByteChannel socket) {
            this.socket = socket;
        }

        @Override
        public int read(ByteBuffer target) throws IOException {
            return counted(socket.read(target));
        }

        @Override
        public int write(ByteBuffer data) throws IOException {
            return counted(socket.write(data));
        }

        @Override
        public boolean isOpen() {
            return socket.isOpen();
        }

        @Override
        public void close() throws IOException {
            socket.close();
        }

        private int counted(int moved) {
            bytes += Math.max(0, moved);
            return moved;
        }
    }
}
