package org.blindstrand.engine;

import static org.blindstrand.engine.Runs.PATIENCE;
import static org.blindstrand.engine.Runs.inBackground;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.security.SecureRandom;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Future;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.blindstrand.engine.mpc.channel.Link;
import org.blindstrand.engine.mpc.channel.PipeEnd;
import org.blindstrand.engine.mpc.crypto.DerivedRandom;
import org.blindstrand.engine.mpc.gates.Circuit;
import org.blindstrand.engine.mpc.gates.InputBits;
import org.blindstrand.engine.mpc.gates.Tally;
import org.blindstrand.engine.mpc.gates.Wires;
import org.blindstrand.engine.mpc.run.BackEnd;
import org.blindstrand.engine.mpc.run.Run;

/** Runs a small circuit between two seeded parties, of which one may be dishonest. */
public final class Duel {
    public static final int WIDTH = 8;

    public interface Protocol {
        byte[] run(Role role, byte[] input, Link link, SecureRandom random) throws IOException;
    }

    /** Sees each write of one party before it leaves, and may change it or throw to hang up. */
    public interface Tampering {
        void apply(Role sender, int write, byte[] bytes) throws IOException;
    }

    /** A party's output or why it has none, and what it sent. */
    @SuppressWarnings("ArrayRecordComponent") // Ends are never compared.
    public record End(Integer output, IOException failure, List<Integer> writes, byte[] sent) {}

    private Duel() {}

    /** Each party gets the first's number AND the second's. */
    public static Circuit bitwiseAnd() {
        return circuit(() -> false);
    }

    /** Whenever it is told to, it computes NAND in place of AND, for the same bytes. */
    public static Circuit circuit(BooleanSupplier otherFunction) {
        return circuit(WIDTH, otherFunction);
    }

    public static Circuit circuit(int width, BooleanSupplier otherFunction) {
        return new Circuit(
                gates -> {
                    Wires a = gates.allocate(width);
                    Wires b = gates.allocate(width);
                    gates.input(Role.PROPOSER, null, a, width);
                    gates.input(Role.RESPONDER, null, b, width);
                    gates.and(a, b, a, width);
                    if (otherFunction.getAsBoolean()) {
                        gates.not(a, a, width);
                    }
                    return a;
                },
                new Tally(width, width, 1, Math.ceilDiv(width, Long.SIZE) * (long) Long.SIZE, 0, 0, width, 0, 1, width),
                width,
                Set.of(Role.values()));
    }

    public static Protocol running(BackEnd backEnd, Circuit circuit) {
        return running(backEnd, _ -> circuit, new byte[1], Views.KEY);
    }

    /** Each party may have another circuit. */
    public static Protocol running(BackEnd backEnd, Function<Role, Circuit> circuits, byte[] digest, Signatures key) {
        return (role, input, link, random) -> backEnd.run(
                circuits.apply(role), InputBits.of(input), new Run(role, link, random, key, digest, _ -> {}));
    }

    public static Map<Role, End> run(int seed, int garblers, int evaluators, Protocol protocol, Tampering tampering)
            throws Exception {
        List<PipeEnd> ends = PipeEnd.pair();
        Future<End> evaluator =
                inBackground(() -> half(seed, Role.RESPONDER, evaluators, ends.getLast(), protocol, tampering));
        return Map.of(
                Role.PROPOSER,
                half(seed, Role.PROPOSER, garblers, ends.getFirst(), protocol, tampering),
                Role.RESPONDER,
                evaluator.get());
    }

    public static Tampering none() {
        return (_, _, _) -> {};
    }

    /** Flips bits of one write. A negative place counts from its end. */
    public static Tampering flip(Role cheat, int which, int place, int mask) {
        return (sender, write, bytes) -> {
            if (sender == cheat && write == which) {
                bytes[Math.floorMod(place, bytes.length)] ^= (byte) mask;
            }
        };
    }

    public static Tampering hangUp(Role cheat, int which) {
        return (sender, write, _) -> {
            if (sender == cheat && write == which) {
                throw new IOException("hung up");
            }
        };
    }

    private static End half(int seed, Role role, int input, PipeEnd end, Protocol protocol, Tampering tampering) {
        byte[] bits = new byte[WIDTH];
        IntStream.range(0, WIDTH).forEach(i -> bits[i] = (byte) ((input >> i) & 1));
        Tap tap = new Tap(end, (write, bytes) -> tampering.apply(role, write, bytes));
        try (end;
                Link link = new Link(tap, PATIENCE, false, _ -> {})) {
            byte[] output = protocol.run(role, bits, link, new DerivedRandom(role + " " + seed, new byte[0]));
            link.flush();
            return new End(
                    IntStream.range(0, Math.min(WIDTH, output.length))
                            .map(i -> output[i] << i)
                            .sum(),
                    null,
                    tap.writeSizes,
                    tap.written.toByteArray());
        } catch (UncheckedIOException e) {
            return new End(null, e.getCause(), tap.writeSizes, tap.written.toByteArray());
        } catch (IOException e) {
            return new End(null, e, tap.writeSizes, tap.written.toByteArray());
        }
    }
}
