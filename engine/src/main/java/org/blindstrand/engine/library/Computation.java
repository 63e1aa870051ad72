package org.blindstrand.engine.library;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.channels.ByteChannel;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.blindstrand.engine.InvalidInputException;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.mpc.channel.BothEnds;
import org.blindstrand.engine.mpc.crypto.Sha256;
import org.blindstrand.engine.mpc.gates.CleartextGates;
import org.blindstrand.engine.mpc.gates.CountingGates;
import org.blindstrand.engine.mpc.gates.FedGates;
import org.blindstrand.engine.mpc.gates.Gates;
import org.blindstrand.engine.mpc.gates.InputBits;
import org.blindstrand.engine.mpc.gates.Tally;
import org.blindstrand.engine.mpc.gates.Wires;
import org.blindstrand.engine.mpc.program.Inputs;
import org.blindstrand.engine.mpc.program.Program;
import org.blindstrand.engine.mpc.program.Tracer;
import org.blindstrand.engine.mpc.run.BackEnd;
import org.blindstrand.engine.mpc.run.Run;
import org.blindstrand.engine.mpc.run.Runner;

/**
 * A function of two parties' private numbers, compiled once. It never changes, and any number of runs may share it.
 *
 * {@snippet :
 * Computation richer = Computation.of(circuit ->
 *         circuit.output(circuit.input(Role.PROPOSER, 64).atLeast(circuit.input(Role.RESPONDER, 64))));
 * }
 *
 * <p>A party's inputs are unsigned numbers, in the order in which the circuit takes them. A {@link Collection} is checked
 * before anything is sent. Any other {@link Iterable} is read once, as the run goes, so it need not fit in memory; but a value
 * that is refused then ends the run at a point which the other party can see.
 */
public final class Computation {
    private static final Duration DRY_RUN_PATIENCE = Duration.ofMinutes(5);
    private static final int MOST_OUTPUT_BITS = 1 << 24;

    private static final long MOST_GATES = 1L << 50;

    /** The responder speaks last, so that it may read ahead without taking what follows the run. */
    private static final byte[] FAREWELL = {0};

    private final Tracer.Trace trace;
    private final byte[] programDigest;
    private final org.blindstrand.engine.mpc.gates.Circuit circuit;

    private Computation(Tracer.Trace trace, byte[] programDigest, Tally tally, Set<Role> recipients) {
        this.trace = trace;
        this.programDigest = programDigest;
        circuit = new org.blindstrand.engine.mpc.gates.Circuit(
                trace.program()::run, tally, (int) trace.program().outputs(), recipients);
    }

    /** Calls the definition once, and compiles what it did. Both parties will learn the outputs. */
    public static Computation of(Consumer<Circuit> definition) {
        Tracer tracer = new Tracer();
        definition.accept(new Circuit(tracer));
        Tracer.Trace trace = tracer.finish();

        if (trace.outputs().isEmpty()) {
            throw new InvalidInputException("the computation has no output");
        }
        Tally tally = checkedTally(trace.program());
        MessageDigest digest = Sha256.stream();
        trace.program().digest(digest);
        Stream.of(trace.proposerInputs(), trace.responderInputs(), trace.outputs())
                .forEach(layout -> layout.digest(digest));
        return new Computation(trace, digest.digest(), tally, Set.of(Role.values()));
    }

    /** The same function, with outputs that only this party learns. */
    public Computation revealedOnlyTo(Role recipient) {
        return new Computation(trace, programDigest, circuit.tally(), Set.of(recipient));
    }

    /** The AND gates of a run. */
    public long ands() {
        return circuit.tally().ands();
    }

    /** The XOR gates of a run, which only {@link Protocol#TWO_ROW} pays for. */
    public long xors() {
        return circuit.tally().xors();
    }

    /** Exactly what a run moves, in both directions, whatever the inputs are. */
    public long bytes(Protocol protocol) {
        return 2 * Sha256.BYTES
                + FAREWELL.length
                + backEnd(protocol).cost(circuit).bytes();
    }

    /** The outputs, from the same gates with no cryptography. It is for testing a definition. */
    public List<BigInteger> inTheClear(Iterable<BigInteger> proposer, Iterable<BigInteger> responder) {
        Inputs first = inputs(Role.PROPOSER, proposer);
        Inputs second = inputs(Role.RESPONDER, responder);
        CleartextGates gates = new CleartextGates(Gates.LEAST_LANES);
        Wires outputs = trace.program().run(new FedGates(gates, Map.of(Role.PROPOSER, first, Role.RESPONDER, second)));
        first.finish();
        second.finish();
        byte[] bits = new byte[circuit.outputs()];
        for (int i = 0; i < bits.length; i++) {
            bits[i] = (byte) (gates.share(outputs, i) ? 1 : 0);
        }
        return trace.outputs().decode(bits);
    }

    /** The outputs, from the real protocol with both parties in this process. That protects nothing. */
    public List<BigInteger> dryRun(Protocol protocol, Iterable<BigInteger> proposer, Iterable<BigInteger> responder)
            throws IOException {
        List<List<BigInteger>> outputs = BothEnds.run(
                channel -> run(protocol, Role.PROPOSER, proposer, channel, DRY_RUN_PATIENCE),
                channel -> run(protocol, Role.RESPONDER, responder, channel, DRY_RUN_PATIENCE));
        return circuit.isDue(Role.PROPOSER) ? outputs.getFirst() : outputs.getLast();
    }

    /**
     * Runs one party's half, with fresh secrets, and blocks until it is done. The proposer garbles.
     *
     * <p>On success the channel stays open, with nothing read past the protocol's end. On failure it is closed, so that the
     * other party fails too. To cancel, close it from another thread.
     *
     * @param channel a blocking channel to the other party, which the caller has authenticated and encrypted
     * @param patience how long one transfer may block
     * @return the outputs, or an empty list to a party that is due none
     * @throws org.blindstrand.engine.CheatingException if the other party is caught departing from the protocol
     * @throws IOException if the channel is cut or stalls, or the other party has another computation, protocol or version
     */
    public List<BigInteger> run(
            Protocol protocol, Role role, Iterable<BigInteger> inputs, ByteChannel channel, Duration patience)
            throws IOException {
        return run(protocol, role, inputs, channel, patience, new SecureRandom());
    }

    /** Only tests choose the randomness: two runs with the same secrets give the inputs away. */
    List<BigInteger> run(
            Protocol protocol,
            Role role,
            Iterable<BigInteger> inputs,
            ByteChannel channel,
            Duration patience,
            SecureRandom random)
            throws IOException {
        byte[] digest = digest(protocol);
        var greeting = new Runner.Greeting(digest, "the other party has another computation, protocol or version");
        return Runner.run(role, channel, patience, _ -> {}, List.of(greeting), () -> {
            BackEnd backEnd = backEnd(protocol);
            Inputs own = inputs(role, inputs);
            InputBits bits = backEnd.holdsInputs() ? own.readAll(circuit.inputs(role)) : own;
            return link -> {
                byte[] outputs =
                        backEnd.run(circuit, bits, new Run(role, link, random, protocol.signatures, digest, _ -> {}));
                own.finish();
                if (role == Role.RESPONDER) {
                    link.send(FAREWELL);
                    link.flush();
                } else {
                    link.receive(FAREWELL.length);
                }
                return circuit.isDue(role) ? trace.outputs().decode(outputs) : List.of();
            };
        });
    }

    /** Whether the evidence of a {@link org.blindstrand.engine.CheatingException} shows that the proposer cheated in a covert run of this. */
    public boolean convicts(Protocol protocol, byte[] evidence) {
        return backEnd(protocol).convicts(circuit, digest(protocol), evidence, protocol.signatures);
    }

    private static Tally checkedTally(Program program) {
        try {
            if (program.outputs() <= MOST_OUTPUT_BITS) {
                // Only a back end with wide batches pays for layers, and the others' prices do not depend on the width.
                var counter = new CountingGates(new CountingGates.Memory(), Protocol.SHARING.backEnd.lanes());
                program.run(counter);
                Tally tally = counter.tally();
                if (LongStream.of(
                                tally.ands(),
                                tally.xors(),
                                tally.constants(),
                                tally.proposerInputs(),
                                tally.responderInputs())
                        .anyMatch(count -> count > MOST_GATES)) {
                    throw new ArithmeticException();
                }
                if (Math.max(tally.proposerInputs(), tally.responderInputs()) <= Integer.MAX_VALUE) {
                    return tally;
                }
            }
        } catch (ArithmeticException _) {
            throw new InvalidInputException("the loops come to more than 2^50 gates or bits");
        }
        throw new InvalidInputException("a party's inputs may have at most " + Integer.MAX_VALUE
                + " bits, and the outputs " + MOST_OUTPUT_BITS);
    }

    private BackEnd backEnd(Protocol protocol) {
        if (protocol.backEnd.holdsInputs() && circuit.tally().inputs() > BackEnd.MOST_HELD_INPUTS) {
            throw new InvalidInputException("at this level of security the inputs may have at most "
                    + BackEnd.MOST_HELD_INPUTS + " bits in all");
        }
        return protocol.backEnd;
    }

    private byte[] digest(Protocol protocol) {
        byte[] recipients = {
            (byte) (circuit.isDue(Role.PROPOSER) ? 1 : 0), (byte) (circuit.isDue(Role.RESPONDER) ? 1 : 0)
        };
        return Sha256.of("blindstrand computation 1 " + protocol, programDigest, recipients);
    }

    private Inputs inputs(Role owner, Iterable<BigInteger> values) {
        return Inputs.of(
                owner.name().toLowerCase(Locale.ROOT),
                owner == Role.PROPOSER ? trace.proposerInputs() : trace.responderInputs(),
                values);
    }
}
