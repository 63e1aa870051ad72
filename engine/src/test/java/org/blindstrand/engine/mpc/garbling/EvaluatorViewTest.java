package org.blindstrand.engine.mpc.garbling;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.blindstrand.engine.Runs.json;
import static org.blindstrand.engine.Runs.with;
import static org.blindstrand.engine.mpc.garbling.Garbling.EVALUATOR;
import static org.blindstrand.engine.mpc.garbling.Garbling.GARBLER;

import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.blindstrand.engine.Cleartext;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.Scheme;
import org.blindstrand.engine.TwoParties;
import org.blindstrand.engine.compare.metric.Band;
import org.blindstrand.engine.compare.run.PairsCircuit;
import org.blindstrand.engine.compare.terms.ParsedTerms;
import org.blindstrand.engine.mpc.circuit.Abilities;
import org.blindstrand.engine.mpc.gates.KnownGates;
import org.blindstrand.engine.mpc.gates.NumberGates;
import org.blindstrand.engine.mpc.gates.Projection;
import org.blindstrand.engine.mpc.gates.SharedGates;
import org.blindstrand.engine.mpc.gates.Wires;
import org.blindstrand.engine.mpc.gates.WordWires;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The labels that the evaluator holds, on inputs so regular that any leak of a wire's value would show as a bias. */
@Tag("security")
class EvaluatorViewTest {
    private static final int LENGTH = 140;

    /** Colours of each batch of fresh labels: one bit for Boolean wires, eight for numbers. */
    private final List<int[]> bitBatches = new ArrayList<>();

    private final List<int[]> numberBatches = new ArrayList<>();
    private final Set<Long> labels = new HashSet<>();
    private long labelCount;

    @ParameterizedTest
    @CsvSource({
        "edit-distance,BOOLEAN,A",
        "edit-distance,BOOLEAN,C",
        "edit-distance,ARITHMETIC,A",
        "edit-distance,ARITHMETIC,C",
        "hcs,BOOLEAN,A",
        "hcs,ARITHMETIC,C"
    })
    void coloursAreUniformAndLabelsNeverRepeat(String metric, Scheme scheme, String garblerSymbol) throws Exception {
        Abilities abilities = scheme == Scheme.ARITHMETIC ? Abilities.ARITHMETIC : Abilities.BINARY;
        Map<String, Object> terms = json("metric", metric, "alphabet", "acgt");
        ParsedTerms parsed = ParsedTerms.read(
                metric.equals("hcs") ? with(terms, "weights", json("A", 2, "C", 3, "G", 3, "T", 1)) : terms);
        PairsCircuit pairs = new PairsCircuit(parsed, abilities);
        byte[] rows = Cleartext.encode(parsed, garblerSymbol.repeat(LENGTH));
        byte[] columns = Cleartext.encode(parsed, "A".repeat(LENGTH));
        Band band = Band.full(LENGTH, LENGTH);
        TwoParties.run(
                link -> Cleartext.answer(pairs, TwoParties.gates(Role.PROPOSER, link), rows, null, band),
                link -> Cleartext.answer(
                        pairs, spyOn(SharedGates.class, TwoParties.gates(Role.RESPONDER, link)), null, columns, band));

        assertThat(labels).hasSize((int) labelCount).hasSizeGreaterThan(3 * LENGTH * LENGTH);
        assertUniform(bitBatches, 2);
        if (abilities.arithmetic()) {
            assertUniform(numberBatches, 256);
        }
    }

    @Test
    void eitherShareOfAFixedResultIsUniform() throws Exception {
        TwoParties<int[], int[]> shares = TwoParties.run(
                link -> sharesOfAnd(TwoParties.gates(Role.PROPOSER, link)),
                link -> sharesOfAnd(TwoParties.gates(Role.RESPONDER, link)));
        assertThat(IntStream.range(0, Labels.LANES).map(i -> shares.garbler()[i] ^ shares.evaluator()[i]))
                .containsOnly(1);
        assertUniform(List.of(shares.garbler()), 2);
        assertUniform(List.of(shares.evaluator()), 2);
    }

    @Test
    void theStatisticNoticesALeak() {
        assertThatThrownBy(() -> assertUniform(List.of(new int[Labels.LANES]), 2))
                .isInstanceOf(AssertionError.class);
        int[] neverTheLastColour = new Random(7).ints(100_000, 0, 255).toArray();
        assertThatThrownBy(() -> assertUniform(List.of(neverTheLastColour), 256))
                .isInstanceOf(AssertionError.class);
    }

    private static int[] sharesOfAnd(SharedGates gates) {
        byte[] ones = new byte[Labels.LANES];
        Arrays.fill(ones, (byte) 1);
        Wires a = gates.allocate(ones.length);
        Wires b = gates.allocate(ones.length);
        gates.input(GARBLER, ones, a, ones.length);
        gates.input(EVALUATOR, ones, b, ones.length);
        gates.and(a, b, a, ones.length);
        return IntStream.range(0, ones.length)
                .map(i -> gates.share(a, i) ? 1 : 0)
                .toArray();
    }

    /** Each batch is one gate of the cell in many lanes. An honest run fails less than once in 10⁸ times. */
    private static void assertUniform(List<int[]> batches, int colours) {
        long[] counts = new long[colours];
        for (int[] batch : batches) {
            long odd = Arrays.stream(batch).filter(colour -> colour % 2 == 1).count();
            assertThat(Math.abs(2 * odd - batch.length)).isLessThanOrEqualTo((long) (8 * Math.sqrt(batch.length)));
            Arrays.stream(batch).forEach(colour -> counts[colour]++);
        }
        double expected = Arrays.stream(counts).average().orElseThrow();
        double chiSquare = Arrays.stream(counts)
                .mapToDouble(count -> Math.pow(count - expected, 2) / expected)
                .sum();
        assertThat(chiSquare).isLessThan(colours == 2 ? 40 : 430);
    }

    private <T> T spyOn(Class<T> type, T target) {
        return type.cast(Proxy.newProxyInstance(
                type.getClassLoader(), new Class<?>[] {type}, (_, method, arguments) -> {
                    Object result = method.invoke(target, arguments);
                    if (result instanceof NumberGates numbers) {
                        return spyOn(NumberGates.class, numbers);
                    }
                    if (result instanceof KnownGates known) {
                        return spyOn(KnownGates.class, known);
                    }
                    if (Set.of("input", "constant", "and", "andKnown", "fromBit", "project")
                            .contains(method.getName())) {
                        boolean number =
                                type == NumberGates.class && !(arguments[0] instanceof Projection p && p.yieldsBit());
                        record((Wires) arguments[arguments.length - 2], (int) arguments[arguments.length - 1], number);
                    }
                    return result;
                }));
    }

    private void record(Wires out, int lanes, boolean number) {
        long[] words = WordWires.wordsOf(out);
        IntStream.range(0, lanes).forEach(lane -> labels.add(words[2 * lane]));
        labelCount += lanes;
        (number ? numberBatches : bitBatches)
                .add(IntStream.range(0, lanes)
                        .map(lane -> number ? NumberLabels.colour(words[2 * lane + 1]) : (int) words[2 * lane] & 1)
                        .toArray());
    }
}
