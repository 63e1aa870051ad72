package org.blindstrand.engine;

import static org.blindstrand.engine.Runs.PATIENCE;
import static org.blindstrand.engine.Runs.inBackground;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.security.SecureRandom;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Future;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.blindstrand.engine.channel.Link;
import org.blindstrand.engine.channel.PipeEnd;
import org.blindstrand.engine.crypto.DerivedRandom;
import org.blindstrand.engine.gates.Circuit;
import org.blindstrand.engine.gates.Gates;
import org.blindstrand.engine.gates.Side;
import org.blindstrand.engine.gates.Wires;

/** Runs a small circuit between two seeded parties, of which one may be dishonest. */
public final class Duel {
    public static final int WIDTH = 8;

    public interface Protocol {
        byte[] run(Side side, byte[] input, Link link, SecureRandom random) throws IOException;
    }

    /** Sees each write of one party before it leaves, and may change it or throw to hang up. */
    public interface Tampering {
        void apply(Side sender, int write, byte[] bytes) throws IOException;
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
        return new Circuit() {
            @Override
            public Shape shape() {
                return new Shape(width, width, width, 0, width, true, true);
            }

            @Override
            public Wires run(Gates gates) {
                Wires a = gates.allocate(width);
                Wires b = gates.allocate(width);
                gates.input(Side.GARBLER, null, a, width);
                gates.input(Side.EVALUATOR, null, b, width);
                gates.and(a, b, a, width);
                if (otherFunction.getAsBoolean()) {
                    gates.not(a, a, width);
                }
                return a;
            }
        };
    }

    public static Map<Side, End> run(int seed, int garblers, int evaluators, Protocol protocol, Tampering tampering)
            throws Exception {
        List<PipeEnd> ends = PipeEnd.pair();
        Future<End> evaluator =
                inBackground(() -> half(seed, Side.EVALUATOR, evaluators, ends.getLast(), protocol, tampering));
        return Map.of(
                Side.GARBLER,
                half(seed, Side.GARBLER, garblers, ends.getFirst(), protocol, tampering),
                Side.EVALUATOR,
                evaluator.get());
    }

    public static Tampering none() {
        return (_, _, _) -> {};
    }

    /** Flips bits of one write. A negative place counts from its end. */
    public static Tampering flip(Side cheat, int which, int place, int mask) {
        return (sender, write, bytes) -> {
            if (sender == cheat && write == which) {
                bytes[Math.floorMod(place, bytes.length)] ^= (byte) mask;
            }
        };
    }

    public static Tampering hangUp(Side cheat, int which) {
        return (sender, write, _) -> {
            if (sender == cheat && write == which) {
                throw new IOException("hung up");
            }
        };
    }

    private static End half(int seed, Side side, int input, PipeEnd end, Protocol protocol, Tampering tampering) {
        byte[] bits = new byte[WIDTH];
        IntStream.range(0, WIDTH).forEach(i -> bits[i] = (byte) ((input >> i) & 1));
        Tap tap = new Tap(end, (write, bytes) -> tampering.apply(side, write, bytes));
        try (end;
                Link link = new Link(tap, PATIENCE, false, _ -> {})) {
            byte[] output = protocol.run(side, bits, link, new DerivedRandom(side + " " + seed, new byte[0]));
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
