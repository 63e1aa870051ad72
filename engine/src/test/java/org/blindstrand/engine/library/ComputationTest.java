package org.blindstrand.engine.library;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.channels.ByteChannel;
import java.nio.channels.Channels;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.blindstrand.engine.CheatingException;
import org.blindstrand.engine.Ed25519Signatures;
import org.blindstrand.engine.InvalidInputException;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.mpc.channel.BothEnds;
import org.blindstrand.engine.mpc.channel.Link;
import org.blindstrand.engine.mpc.channel.PipeEnd;
import org.blindstrand.engine.mpc.covert.Covert;
import org.blindstrand.engine.mpc.crypto.Sha256;
import org.blindstrand.engine.mpc.gates.InputBits;
import org.blindstrand.engine.mpc.gates.Tally;
import org.blindstrand.engine.mpc.program.Program;
import org.blindstrand.engine.mpc.program.Tracer;
import org.blindstrand.engine.mpc.run.Run;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ComputationTest {
    private static final Duration PATIENCE = Duration.ofMinutes(1);

    /** Nested loops that take inputs, give outputs, use a word from outside and swap two variables. */
    private static final Computation LOOPS = Computation.of(circuit -> {
        Word factor = circuit.input(Role.RESPONDER, 5);
        Variable total = circuit.variable(16, circuit.constant(7));
        Variable other = circuit.variable(16, factor);
        circuit.repeat(3, () -> {
            circuit.repeat(
                    2,
                    () -> total.set(total.get()
                            .plus(factor.times(circuit.input(Role.PROPOSER, 8)))
                            .bits(0, 16)));
            Word before = total.get();
            total.set(other.get());
            other.set(before);
            circuit.output(before.minus(circuit.input(Role.RESPONDER, 12)));
        });
        circuit.repeat(0, () -> total.set(circuit.input(Role.PROPOSER, 3)));
        circuit.output(total.get().shiftLeft(1));
    });

    private static final List<BigInteger> PROPOSER = Numbers.of(1, 2, 30, 40, 255, 0);
    private static final List<BigInteger> RESPONDER = Numbers.of(10, 100, 0, 4095);
    private static final List<BigInteger> ANSWER = Numbers.of(37 - 100, 710, 37 + 2550 - 4095, 2 * 710);

    private static final Computation SUM = Computation.of(
            circuit -> circuit.output(circuit.input(Role.PROPOSER, 8).plus(circuit.input(Role.RESPONDER, 8))));

    static List<Protocol> protocols() {
        return List.of(
                Protocol.SEMI_HONEST,
                Protocol.TWO_ROW,
                Protocol.covert(2, Ed25519Signatures.generate()),
                Protocol.MALICIOUS);
    }

    @Test
    void loopsCarryTheirVariables() {
        assertThat(LOOPS.inTheClear(PROPOSER, RESPONDER)).isEqualTo(ANSWER);
    }

    @ParameterizedTest
    @MethodSource("protocols")
    void bothLearnTheAnswerForThePredictedBytesAndKeepTheirChannel(Protocol protocol) throws IOException {
        AtomicLong bytes = new AtomicLong();
        List<List<BigInteger>> outputs = BothEnds.run(
                channel -> {
                    List<BigInteger> result =
                            LOOPS.run(protocol, Role.PROPOSER, PROPOSER, new Counted(channel, bytes), PATIENCE);
                    channel.write(ByteBuffer.wrap(new byte[] {42}));
                    return result;
                },
                channel -> {
                    List<BigInteger> result = LOOPS.run(protocol, Role.RESPONDER, RESPONDER, channel, PATIENCE);
                    assertThat(Channels.newInputStream(channel).read()).isEqualTo(42);
                    return result;
                });

        assertThat(outputs).containsExactly(ANSWER, ANSWER);
        assertThat(bytes).hasValue(LOOPS.bytes(protocol));
    }

    @ParameterizedTest
    @MethodSource("protocols")
    void runsWithNoAndOneSidedInputsAndOneRecipient(Protocol protocol) throws IOException {
        Role recipient = protocol.equals(Protocol.TWO_ROW) ? Role.RESPONDER : Role.PROPOSER;
        Computation copy = Computation.of(circuit -> circuit.output(circuit.input(Role.PROPOSER, 8)))
                .revealedOnlyTo(recipient);

        List<List<BigInteger>> outputs = BothEnds.run(
                channel -> copy.run(protocol, Role.PROPOSER, Numbers.of(77), channel, PATIENCE),
                channel -> copy.run(protocol, Role.RESPONDER, List.of(), channel, PATIENCE));

        assertThat(recipient == Role.PROPOSER ? outputs : outputs.reversed())
                .containsExactly(Numbers.of(77), List.of());
    }

    @Test
    @Tag("security")
    void aProposerThatGarblesAnotherCircuitIsConvicted() {
        Ed25519Signatures key = Ed25519Signatures.generate();
        Protocol judges = Protocol.covert(2, Ed25519Signatures.verifying(key.publicKey()));
        Computation honest = Computation.of(circuit ->
                        circuit.output(circuit.input(Role.PROPOSER, 8).and(circuit.input(Role.RESPONDER, 8))))
                .revealedOnlyTo(Role.RESPONDER);

        CheatingException caught = assertThrows(
                CheatingException.class,
                () -> BothEnds.run(
                        channel -> garbleOrInstead(channel, key),
                        channel -> honest.run(judges, Role.RESPONDER, Numbers.of(1), channel, PATIENCE)));

        byte[] evidence = caught.evidence().orElseThrow();
        assertThat(honest.convicts(judges, evidence)).isTrue();
        assertThat(SUM.convicts(judges, evidence)).isFalse();
    }

    @Test
    void aLoopIsCountedWithoutBeingRun() {
        Computation many = Computation.of(circuit -> {
            Variable count = circuit.variable(64, circuit.input(Role.PROPOSER, 64));
            circuit.repeat(
                    1_000_000_000_000L,
                    () -> count.set(count.get().plus(circuit.constant(1)).bits(0, 64)));
            circuit.output(count.get());
        });

        assertThat(many.ands()).isEqualTo(62_000_000_000_000L);
        assertThat(many.bytes(Protocol.SEMI_HONEST) - 32 * many.ands()).isBetween(0L, 10_000L);
    }

    @Test
    @Tag("security")
    void refusesAPartyWithAnotherComputationRecipientOrProtocol() {
        Computation signed = Computation.of(
                circuit -> circuit.output(circuit.input(Role.PROPOSER, 8).minus(circuit.input(Role.RESPONDER, 8))));
        Map.of(
                        signed,
                        Protocol.SEMI_HONEST,
                        SUM.revealedOnlyTo(Role.RESPONDER),
                        Protocol.SEMI_HONEST,
                        SUM,
                        Protocol.MALICIOUS)
                .forEach((computation, protocol) -> assertThatIOException()
                        .isThrownBy(() -> BothEnds.run(
                                channel ->
                                        SUM.run(Protocol.SEMI_HONEST, Role.PROPOSER, Numbers.of(1), channel, PATIENCE),
                                channel -> computation.run(protocol, Role.RESPONDER, Numbers.of(1), channel, PATIENCE)))
                        .withStackTraceContaining("another computation"));
    }

    @Test
    void refusesBadInputsBeforeAnythingIsSent() throws IOException {
        Map<List<BigInteger>, String> causes = Map.of(
                Numbers.of(256), "the responder's input 1 is not an unsigned number of 8 bits",
                Numbers.of(-1), "the responder's input 1 is not an unsigned number of 8 bits",
                Numbers.of(), "gave 0 inputs",
                Numbers.of(1, 2), "more than the 1 inputs");
        for (var cause : causes.entrySet()) {
            List<PipeEnd> ends = PipeEnd.pair();
            try (PipeEnd other = ends.getLast()) {
                assertThatThrownBy(() -> SUM.run(
                                Protocol.SEMI_HONEST, Role.RESPONDER, cause.getKey(), ends.getFirst(), PATIENCE))
                        .isInstanceOf(InvalidInputException.class)
                        .hasMessageContaining(cause.getValue());
                assertThat(other.read(ByteBuffer.allocate(1))).isEqualTo(-1);
            }
        }
        assertThatThrownBy(() -> SUM.dryRun(
                        Protocol.TWO_ROW,
                        Numbers.of(1),
                        () -> Stream.of(BigInteger.valueOf(256)).iterator()))
                .hasMessageContaining("responder's input 1");
    }

    @Test
    void refusesDefinitionsThatCouldGoWrongInSilence() {
        List<Word> escaped = new ArrayList<>();
        Map<String, BiConsumer<Circuit, Word>> causes = Map.of(
                "may not fit a variable of 8",
                        (circuit, word) -> circuit.variable(8, word).set(word.plus(word)),
                "a condition must lie in 0..1", (circuit, word) -> circuit.output(word.select(word, word)),
                "an index of the table must lie in 0..2", (circuit, word) -> circuit.output(word.lookUp(1, 2, 3)),
                "may be negative",
                        (circuit, word) ->
                                circuit.output(word.minus(circuit.constant(1)).countOnes()),
                "cannot turn -1 times", (circuit, _) -> circuit.repeat(-1, () -> {}),
                "more than 2^50", (circuit, word) -> circuit.repeat(Long.MAX_VALUE, () -> circuit.output(word)),
                "has no output", (_, _) -> {},
                "outside the loop",
                        (circuit, word) -> {
                            circuit.repeat(2, () -> escaped.add(word.plus(word)));
                            circuit.output(escaped.getFirst());
                        });

        causes.forEach((cause, definition) -> assertThatThrownBy(() ->
                        Computation.of(circuit -> definition.accept(circuit, circuit.input(Role.PROPOSER, 8))))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining(cause));
        assertThatThrownBy(() -> Computation.of(circuit -> circuit.output(escaped.getFirst())))
                .hasMessageContaining("the computation that made it");
    }

    /** It echoes the other party's greeting, and signs for that digest. */
    private static List<BigInteger> garbleOrInstead(ByteChannel channel, Ed25519Signatures key) throws IOException {
        Tracer tracer = new Tracer();
        Circuit circuit = new Circuit(tracer);
        circuit.output(circuit.input(Role.PROPOSER, 8).or(circuit.input(Role.RESPONDER, 8)));
        Program program = tracer.finish().program();
        var other = new org.blindstrand.engine.mpc.gates.Circuit(
                program::run, Tally.of(program::run), 8, Set.of(Role.RESPONDER));
        try (Link link = new Link(channel, PATIENCE, false, _ -> {})) {
            byte[] digest = link.receive(Sha256.BYTES);
            link.send(digest);
            new Covert(2)
                    .run(
                            other,
                            InputBits.of(new byte[8]),
                            new Run(Role.PROPOSER, link, new SecureRandom(), key, digest, _ -> {}));
        } catch (UncheckedIOException victimHasLeft) {
            // The victim's failure is the one that counts.
        }
        return List.of();
    }

    private record Counted(ByteChannel channel, AtomicLong bytes) implements ByteChannel {
        @Override
        public int read(ByteBuffer target) throws IOException {
            int read = channel.read(target);
            bytes.addAndGet(read);
            return read;
        }

        @Override
        public int write(ByteBuffer data) throws IOException {
            bytes.addAndGet(data.remaining());
            int written = channel.write(data);
            bytes.addAndGet(-data.remaining());
            return written;
        }

        @Override
        public boolean isOpen() {
            return channel.isOpen();
        }

        @Override
        public void close() throws IOException {
            channel.close();
        }
    }
}
