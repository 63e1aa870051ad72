package org.blindstrand.engine.library;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.channels.ByteChannel;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.blindstrand.engine.InvalidInputException;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.channel.BothEnds;
import org.blindstrand.engine.crypto.Sha256;
import org.blindstrand.engine.gates.CleartextGates;
import org.blindstrand.engine.gates.FedGates;
import org.blindstrand.engine.gates.Side;
import org.blindstrand.engine.gates.Wires;
import org.blindstrand.engine.program.Inputs;
import org.blindstrand.engine.program.Tally;
import org.blindstrand.engine.program.Tracer;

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

    private final Tracer.Trace trace;
    private final byte[] digest;
    private final Set<Role> recipients;

    private Computation(Tracer.Trace trace, byte[] digest, Set<Role> recipients) {
        this.trace = trace;
        this.digest = digest;
        this.recipients = recipients;
    }

    /** Calls the definition once, and compiles what it did. Both parties will learn the outputs. */
    public static Computation of(Consumer<Circuit> definition) {
        Tracer tracer = new Tracer();
        definition.accept(new Circuit(tracer));
        Tracer.Trace trace = tracer.finish();
        Tally tally = trace.program().tally();
        if (trace.outputs().isEmpty()) {
            throw new InvalidInputException("the computation has no output");
        }
        if (Math.max(tally.garblerInputs(), tally.evaluatorInputs()) > Integer.MAX_VALUE
                || tally.outputs() > MOST_OUTPUT_BITS) {
            throw new InvalidInputException("a party's inputs may have at most " + Integer.MAX_VALUE
                    + " bits, and the outputs " + MOST_OUTPUT_BITS);
        }
        MessageDigest digest = Sha256.stream();
        trace.program().digest(digest);
        Stream.of(trace.garblerInputs(), trace.evaluatorInputs(), trace.outputs())
                .forEach(layout -> layout.digest(digest));
        return new Computation(trace, digest.digest(), Set.of(Role.values()));
    }

    /** The same function, with outputs that only this party learns. */
    public Computation revealedOnlyTo(Role recipient) {
        return new Computation(trace, digest, Set.of(recipient));
    }

    /** The AND gates of a run. */
    public long ands() {
        return trace.program().tally().ands();
    }

    /** The XOR gates of a run, which only {@link Protocol#TWO_ROW} pays for. */
    public long xors() {
        return trace.program().tally().xors();
    }

    /** Exactly what a run moves, in both directions, whatever the inputs are. */
    public long bytes(Protocol protocol) {
        return exchange(protocol).bytes();
    }

    /** The outputs, from the same gates with no cryptography. It is for testing a definition. */
    public List<BigInteger> inTheClear(Iterable<BigInteger> proposer, Iterable<BigInteger> responder) {
        Inputs first = inputs(Role.PROPOSER, proposer);
        Inputs second = inputs(Role.RESPONDER, responder);
        CleartextGates gates = new CleartextGates();
        Wires outputs = trace.program().run(new FedGates(gates, Map.of(Side.GARBLER, first, Side.EVALUATOR, second)));
        first.finish();
        second.finish();
        byte[] bits = new byte[(int) trace.program().tally().outputs()];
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
        return recipients.contains(Role.PROPOSER) ? outputs.getFirst() : outputs.getLast();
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
        try {
            byte[] bits =
                    exchange(protocol).play(Circuit.sideOf(role), inputs(role, inputs), channel, patience, random);
            return recipients.contains(role) ? trace.outputs().decode(bits) : List.of();
        } catch (IOException | RuntimeException | Error e) {
            try (channel) {
                throw e;
            }
        }
    }

    /** Whether the evidence of a {@link org.blindstrand.engine.CheatingException} shows that the proposer cheated in a covert run of this. */
    public boolean convicts(Protocol protocol, byte[] evidence) {
        return exchange(protocol).convicts(evidence);
    }

    private Exchange exchange(Protocol protocol) {
        return new Exchange(trace.program(), digest, recipients, protocol);
    }

    private Inputs inputs(Role owner, Iterable<BigInteger> values) {
        return Inputs.of(
                owner.name().toLowerCase(Locale.ROOT),
                owner == Role.PROPOSER ? trace.garblerInputs() : trace.evaluatorInputs(),
                values);
    }
}
