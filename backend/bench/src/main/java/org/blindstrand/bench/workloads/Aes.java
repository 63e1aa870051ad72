package org.blindstrand.bench.workloads;

import java.math.BigInteger;
import java.security.GeneralSecurityException;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import javax.crypto.Cipher;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.library.Circuit;
import org.blindstrand.engine.library.Computation;
import org.blindstrand.engine.library.Word;

/**
 * AES-128 (FIPS 197) on the responder's block under the proposer's key. The proposer expands its key alone, and only the
 * responder learns the ciphertext (Huang, Evans, Katz and Malka, §7; Henecka and Schneider, §4.2.2). Inputs go byte by byte.
 */
public final class Aes implements Task {
    private static final int ROUNDS = 10;
    private static final int BYTES = 16;
    private static final int ROWS = 4;

    @Override
    public Computation computation() {
        return Computation.of(circuit -> {
                    List<Word> state = addRoundKey(circuit, Blocks.inputs(circuit, Role.RESPONDER, BYTES, Byte.SIZE));
                    for (int round = 1; round <= ROUNDS; round++) {
                        state = shiftRows(state.stream()
                                .map(value -> AesSbox.of(circuit, value))
                                .toList());
                        state = addRoundKey(circuit, round < ROUNDS ? mixColumns(state) : state);
                    }
                    state.forEach(circuit::output);
                })
                .revealedOnlyTo(Role.RESPONDER);
    }

    @Override
    public Instance instance(Random random) {
        byte[] key = new byte[BYTES];
        byte[] block = new byte[BYTES];
        random.nextBytes(key);
        random.nextBytes(block);
        try {
            Cipher cipher = Cipher.getInstance("AES/CBC/NoPadding");
            cipher.init(Cipher.ENCRYPT_MODE, new SecretKeySpec(key, "AES"), new IvParameterSpec(new byte[BYTES]));
            return new Instance(numbers(expand(key)), numbers(block), numbers(cipher.doFinal(block))::equals);
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("Every Java platform has AES", e);
        }
    }

    private static List<Word> addRoundKey(Circuit circuit, List<Word> state) {
        return state.stream()
                .map(value -> value.xor(circuit.input(Role.PROPOSER, Byte.SIZE)))
                .toList();
    }

    private static List<Word> shiftRows(List<Word> state) {
        return IntStream.range(0, BYTES)
                .mapToObj(i -> state.get((i + ROWS * (i % ROWS)) % BYTES))
                .toList();
    }

    /** 2a ⊕ 3b ⊕ c ⊕ d, grouped so that a column's four bytes share their sums of neighbours. */
    private static List<Word> mixColumns(List<Word> state) {
        return IntStream.range(0, BYTES)
                .mapToObj(i -> {
                    IntFunction<Word> below = rows -> state.get(i - i % ROWS + (i + rows) % ROWS);
                    return Blocks.linear(
                                    below.apply(0).xor(below.apply(1)), Byte.SIZE, bit -> AesField.times(2, 1 << bit))
                            .xor(below.apply(1))
                            .xor(below.apply(2).xor(below.apply(3)));
                })
                .toList();
    }

    private static byte[] expand(byte[] key) {
        byte[] keys = Arrays.copyOf(key, BYTES * (ROUNDS + 1));
        for (int i = BYTES; i < keys.length; i++) {
            int place = i % BYTES;
            int step = place < ROWS
                    ? AesField.substitute(Byte.toUnsignedInt(keys[i - place - ROWS + (place + 1) % ROWS]))
                    : keys[i - ROWS];
            keys[i] = (byte) (keys[i - BYTES] ^ step ^ (place == 0 ? AesField.power(2, i / BYTES - 1) : 0));
        }
        return keys;
    }

    private static List<BigInteger> numbers(byte[] bytes) {
        return IntStream.range(0, bytes.length)
                .mapToObj(i -> BigInteger.valueOf(Byte.toUnsignedInt(bytes[i])))
                .toList();
    }
}
