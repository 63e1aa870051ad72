package org.blindstrand.bench.workloads;

import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import java.util.function.BinaryOperator;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.library.Computation;
import org.blindstrand.engine.library.Word;

/** A function of one number from each party. */
public record Pairwise(int bits, BinaryOperator<Word> formula, BinaryOperator<BigInteger> oracle) implements Task {
    /** Huang, Evans, Katz and Malka, §4; Henecka and Schneider, §4.2.1. */
    public static Task hamming(int bits) {
        return new Pairwise(
                bits,
                (a, b) -> a.xor(b).countOnes(),
                (a, b) -> BigInteger.valueOf(a.xor(b).bitCount()));
    }

    /** Henecka and Schneider, §4.2.3. */
    public static Task product(int bits) {
        return new Pairwise(bits, Word::times, BigInteger::multiply);
    }

    /** Carter, Mood, Traynor and Butler, §6.2. */
    public static Task millionaires(int bits) {
        return new Pairwise(bits, Word::lessThan, (a, b) -> a.compareTo(b) < 0 ? BigInteger.ONE : BigInteger.ZERO);
    }

    @Override
    public Computation computation() {
        return Computation.of(circuit ->
                circuit.output(formula.apply(circuit.input(Role.PROPOSER, bits), circuit.input(Role.RESPONDER, bits))));
    }

    @Override
    public Instance instance(Random random) {
        BigInteger a = new BigInteger(bits, random);
        BigInteger b = new BigInteger(bits, random);
        return Instance.of(List.of(a), List.of(b), oracle.apply(a, b));
    }
}
