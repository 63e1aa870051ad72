package org.blindstrand.bench.workloads;

import java.util.List;
import java.util.stream.IntStream;
import org.blindstrand.engine.library.Circuit;
import org.blindstrand.engine.library.Word;

/**
 * The S-box of AES in 32 ANDs, the count that Boyar and Peralta reached (A New Combinational Logic Minimization Technique with
 * Applications to Cryptology, SEA 2010). The gates are derived here from the field.
 *
 * <p>Write a byte as h·Y + l·Y¹⁶, with h and l in the subfield GF(16), and Y + Y¹⁶ = 1. Its norm N = h·l + Y¹⁷·(h + l)² is in
 * the subfield too, and its inverse is (l·Y + h·Y¹⁶) / N. That is three products of 9 ANDs and an inverse in GF(16), for which
 * the library's look-up finds 5. All the rest is linear.
 */
final class AesSbox {
    private static final int NIBBLE = 4;
    private static final int PRODUCTS = 9;

    /** 3 generates the field, so this generates the subfield. A nibble is a polynomial in it. */
    private static final int G = AesField.power(3, 17);

    private static final int Y = IntStream.range(0, 256)
            .filter(y -> (y ^ AesField.power(y, 16)) == 1)
            .findFirst()
            .orElseThrow();
    private static final int CONJUGATE = Y ^ 1;

    private static final List<Integer> BYTE_OF_NIBBLE = IntStream.range(0, 16)
            .mapToObj(nibble -> IntStream.range(0, NIBBLE)
                    .map(i -> ((nibble >> i) & 1) * AesField.power(G, i))
                    .reduce(0, (a, b) -> a ^ b))
            .toList();

    /** By h in the upper nibble and l in the lower. */
    private static final List<Integer> BYTE_OF_PAIR = IntStream.range(0, 256)
            .mapToObj(pair -> AesField.times(BYTE_OF_NIBBLE.get(pair / 16), Y)
                    ^ AesField.times(BYTE_OF_NIBBLE.get(pair % 16), CONJUGATE))
            .toList();

    private static final long[] INVERSES = BYTE_OF_NIBBLE.stream()
            .mapToLong(value -> BYTE_OF_NIBBLE.indexOf(AesField.inverse(value)))
            .toArray();

    private AesSbox() {}

    static Word of(Circuit circuit, Word value) {
        Word pair = Blocks.linear(value, Byte.SIZE, i -> BYTE_OF_PAIR.indexOf(1 << i));
        Word h = pair.bits(NIBBLE, NIBBLE);
        Word l = pair.bits(0, NIBBLE);
        Word product = Blocks.linear(factors(h).and(factors(l)), PRODUCTS, k -> BYTE_OF_NIBBLE.indexOf(weight(k)));
        Word square = Blocks.linear(
                h.xor(l),
                NIBBLE,
                i -> BYTE_OF_NIBBLE.indexOf(AesField.times(AesField.times(Y, CONJUGATE), AesField.power(G, 2 * i))));
        Word inverseNorm = factors(product.xor(square).lookUp(INVERSES));
        Word inversePair = Blocks.join(
                2,
                NIBBLE,
                half -> Blocks.linear(
                        factors(half == 0 ? h : l).and(inverseNorm), PRODUCTS, k -> BYTE_OF_NIBBLE.indexOf(weight(k))));
        return Blocks.linear(inversePair, Byte.SIZE, i -> AesField.mix(BYTE_OF_PAIR.get(1 << i)))
                .xor(circuit.constant(AesField.AFFINE_CONSTANT));
    }

    /** Karatsuba's method, twice: of each two halves the low one, the high one and their sum. */
    private static Word factors(Word nibble) {
        return Blocks.join(PRODUCTS, 1, k -> part(part(nibble, 2, k / 3), 1, k % 3));
    }

    private static Word part(Word word, int half, int which) {
        return which < 2 ? word.bits(which * half, half) : word.bits(0, half).xor(word.bits(half, half));
    }

    /** What the product of the k-th factors adds to the product of two nibbles. */
    private static int weight(int k) {
        return AesField.times(weight(AesField.times(G, G), k / 3), weight(G, k % 3));
    }

    /** (a + b·t)(c + d·t) = a·c·(1 + t) + b·d·(t + t²) + (a + b)(c + d)·t. */
    private static int weight(int t, int which) {
        return new int[] {1 ^ t, t ^ AesField.times(t, t), t}[which];
    }
}
