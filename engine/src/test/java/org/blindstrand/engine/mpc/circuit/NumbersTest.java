package org.blindstrand.engine.mpc.circuit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.blindstrand.engine.Cleartext;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.mpc.gates.CountingGates;
import org.blindstrand.engine.mpc.gates.Gates;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each operation on both encodings, for every value of many small ranges. */
class NumbersTest {
    private enum Operation {
        ADD,
        SUBTRACT,
        MAX,
        MAX_OF_THREE;

        <N> Word apply(Numbers<N> numbers, Word first, Word second) {
            N a = numbers.fromWord(first);
            N b = numbers.fromWord(second);
            return numbers.toWord(
                    switch (this) {
                        case ADD -> numbers.add(a, b);
                        case SUBTRACT -> numbers.subtract(a, b);
                        case MAX -> numbers.max(a, b);
                        case MAX_OF_THREE -> numbers.max(a, b, a);
                    });
        }

        long apply(long a, long b) {
            return this == ADD ? a + b : this == SUBTRACT ? a - b : Math.max(a, b);
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void matchesPlainArithmetic(boolean arithmetic) {
        Abilities abilities = arithmetic ? Abilities.ARITHMETIC : Abilities.BINARY;
        Random random = new Random(11);
        for (int trial = 0; trial < 300; trial++) {
            Range first = randomRange(random);
            Range second = trial % 5 == 0 ? first : randomRange(random);
            for (Operation operation : Operation.values()) {
                KernelBuilder builder = new KernelBuilder();
                Words words = new Words(builder);
                Word result = operation.apply(abilities.numbers(builder), words.read(0, first), words.read(1, second));
                words.write(2, result, result.range());
                Kernel kernel = builder.build();
                for (long a = first.low(); a <= first.high(); a++) {
                    for (long b = second.low(); b <= second.high(); b++) {
                        assertThat(run(kernel, a, first, b, second, result.range()))
                                .as("%s of %d in %s and %d in %s", operation, a, first, b, second)
                                .isEqualTo(operation.apply(a, b));
                    }
                }
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 767, 768, 769, 900, 1024, 100_000})
    void countingBitsTakesTheFewestPossibleAnds(int count) {
        byte[] bits = new byte[count];
        Random random = new Random(count);
        IntStream.range(0, count).forEach(i -> bits[i] = (byte) random.nextInt(2));
        Function<Gates, Scalar> circuit = gates -> {
            Bus bus = new Bus(gates, 1, count);
            gates.input(Role.PROPOSER, bits, bus.vector(0), count);
            Sum sum = new Sum(gates, 1);
            sum.add(bus, count);
            return sum.total();
        };
        assertThat(Cleartext.valueOf(circuit))
                .isEqualTo(IntStream.range(0, count).map(i -> bits[i]).sum());
        CountingGates counter = new CountingGates();
        assertThat(circuit.apply(counter).range()).isEqualTo(Range.upTo(count));
        assertThat(counter.tally().ands()).isEqualTo(count - Integer.bitCount(count));
    }

    @Test
    void theCleartextBackEndCatchesABrokenInvariant() {
        KernelBuilder builder = new KernelBuilder();
        Residues residues = new Residues(builder);
        Words words = new Words(builder);
        Range claimed = Range.upTo(2);
        words.write(
                2, residues.toWord(residues.assume(residues.fromWord(words.read(0, Range.upTo(3))), claimed)), claimed);
        assertThatThrownBy(() -> run(builder.build(), 3, Range.upTo(3), 0, Range.of(0), claimed))
                .hasMessageContaining("left the range");
    }

    /** Two values would share a row of the table, and its two pads would cancel. Or a multiple of Δ would be missing. */
    @Test
    @Tag("security")
    void aNumberThatDoesNotFitArithmeticLabelsIsRefused() {
        Residues residues = new Residues(new KernelBuilder());
        for (Range range : List.of(Range.upTo(256), new Range(2000, 2001))) {
            assertThatThrownBy(() -> residues.toWord(residues.read(0, range)).bit(0))
                    .isInstanceOf(Residues.TooWideException.class);
        }
    }

    private static long run(Kernel kernel, long a, Range first, long b, Range second, Range result) {
        return Cleartext.valueOf(gates -> {
            Bus out = new Bus(gates, result.width(), 1);
            kernel.run(gates, 1, wires(gates, a, first), wires(gates, b, second), out.at(0));
            return new Scalar(out.at(0), result);
        });
    }

    private static Bus.Slice wires(Gates gates, long value, Range range) {
        Bus bus = new Bus(gates, range.width(), 1);
        IntStream.range(0, range.width()).forEach(i -> gates.constant(((value >> i) & 1) == 1, bus.vector(i), 1));
        return bus.at(0);
    }

    private static Range randomRange(Random random) {
        int low = random.nextInt(36) - 18;
        return new Range(low, low + random.nextInt(random.nextBoolean() ? 3 : 12));
    }
}
