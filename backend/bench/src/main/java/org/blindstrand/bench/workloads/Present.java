package org.blindstrand.bench.workloads;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.library.Computation;
import org.blindstrand.engine.library.Variable;
import org.blindstrand.engine.library.Word;

/**
 * PRESENT-80 (Bogdanov and others, CHES 2007), with the parties' parts as in {@link Aes}. The library's look-up finds the
 * S-box's 4 ANDs (Henecka and Schneider, §4.2.2).
 */
public final class Present implements Task {
    private static final long[] SBOX = {0xC, 5, 6, 0xB, 9, 0, 0xA, 0xD, 3, 0xE, 0xF, 8, 4, 7, 1, 2};
    private static final int ROUNDS = 31;
    private static final int KEY_BITS = 80;
    private static final int NIBBLES = 16;

    @Override
    public Computation computation() {
        return Computation.of(circuit -> {
                    Variable state = circuit.variable(Long.SIZE, circuit.input(Role.RESPONDER, Long.SIZE));
                    circuit.repeat(ROUNDS, () -> {
                        Word keyed = state.get().xor(circuit.input(Role.PROPOSER, Long.SIZE));
                        Word substituted = Blocks.join(
                                NIBBLES, 4, i -> keyed.bits(4 * i, 4).lookUp(SBOX));
                        state.set(Blocks.join(Long.SIZE, 1, i -> substituted.bits(4 * (i % NIBBLES) + i / NIBBLES, 1)));
                    });
                    circuit.output(state.get().xor(circuit.input(Role.PROPOSER, Long.SIZE)));
                })
                .revealedOnlyTo(Role.RESPONDER);
    }

    @Override
    public Instance instance(Random random) {
        return instance(new BigInteger(KEY_BITS, random), new BigInteger(Long.SIZE, random));
    }

    static Instance instance(BigInteger key, BigInteger block) {
        List<BigInteger> keys = expand(key);
        long state = block.longValue();
        for (BigInteger roundKey : keys.subList(0, ROUNDS)) {
            long keyed = state ^ roundKey.longValue();
            state = 0;
            for (int bit = 0; bit < Long.SIZE; bit++) {
                long substituted = SBOX[(int) (keyed >>> (bit - bit % 4)) & 0xF] >> (bit % 4);
                state |= (substituted & 1) << (bit == 63 ? 63 : 16 * bit % 63);
            }
        }
        return Instance.of(keys, List.of(block), new BigInteger(Long.toUnsignedString(state)).xor(keys.getLast()));
    }

    private static List<BigInteger> expand(BigInteger key) {
        List<BigInteger> keys = new ArrayList<>();
        BigInteger register = key;
        for (long round = 1; round <= ROUNDS + 1; round++) {
            keys.add(register.shiftRight(KEY_BITS - Long.SIZE));
            register = register.shiftLeft(61)
                    .or(register.shiftRight(KEY_BITS - 61))
                    .mod(BigInteger.TWO.pow(KEY_BITS));
            int top = register.shiftRight(KEY_BITS - 4).intValue();
            register = register.xor(BigInteger.valueOf(top ^ SBOX[top]).shiftLeft(KEY_BITS - 4))
                    .xor(BigInteger.valueOf(round << 15));
        }
        return keys;
    }
}
