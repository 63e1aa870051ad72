package org.blindstrand.bench.workloads;

import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.library.Computation;
import org.blindstrand.engine.library.Variable;
import org.blindstrand.engine.library.Word;

/**
 * The responder's number to the proposer's exponent, modulo the proposer's modulus, which must be above 1. It is the core of
 * the blinded RSA of Carter, Mood, Traynor and Butler, §7.1.
 */
public record ModularPower(int bits) implements Task {
    @Override
    public Computation computation() {
        return Computation.of(circuit -> {
                    Variable exponent = circuit.variable(bits, circuit.input(Role.PROPOSER, bits));
                    Word modulus = circuit.input(Role.PROPOSER, bits);
                    Word base = circuit.input(Role.RESPONDER, bits);
                    Variable power = circuit.variable(bits, circuit.constant(1));
                    circuit.repeat(bits, () -> {
                        Word square = remainder(power.get().times(power.get()), modulus);
                        Word factor = exponent.get().bits(bits - 1, 1).select(base, circuit.constant(1));
                        power.set(remainder(square.times(factor), modulus));
                        exponent.set(exponent.get().shiftLeft(1).bits(0, bits));
                    });
                    circuit.output(power.get());
                })
                .revealedOnlyTo(Role.RESPONDER);
    }

    @Override
    public Instance instance(Random random) {
        BigInteger exponent = new BigInteger(bits, random);
        BigInteger modulus = new BigInteger(bits, random).setBit(bits - 1).setBit(0);
        BigInteger base = new BigInteger(bits, random);
        return Instance.of(List.of(exponent, modulus), List.of(base), base.modPow(exponent, modulus));
    }

    /** By long division. One factor of the product was a remainder, so its upper half is below the modulus already. */
    private Word remainder(Word product, Word modulus) {
        Word rest = product.bits(bits, bits);
        for (int bit = bits - 1; bit >= 0; bit--) {
            Word doubled = rest.shiftLeft(1).xor(product.bits(bit, 1));
            rest = doubled.atLeast(modulus)
                    .select(doubled.minus(modulus), doubled)
                    .bits(0, bits);
        }
        return rest;
    }
}
