package org.blindstrand.engine.mpc.garbling;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class NumberLabelsTest {
    private static final BigInteger P = BigInteger.TWO.pow(120).subtract(BigInteger.valueOf(119));

    @Test
    void theModulusIsPrime() {
        assertThat(P.isProbablePrime(100)).isTrue();
    }

    @Test
    void addsAndSubtractsLikeBigIntegersAroundEveryCarry() {
        Random random = new Random(8);
        List<BigInteger> keys = new ArrayList<>();
        for (int small : new int[] {1, 2, 117, 118, 119, 120, 238}) {
            for (BigInteger corner :
                    List.of(BigInteger.TWO.pow(63), BigInteger.TWO.pow(64), BigInteger.TWO.pow(119), P)) {
                keys.add(corner.add(BigInteger.valueOf(small)).mod(P));
                keys.add(corner.subtract(BigInteger.valueOf(small)));
            }
        }
        IntStream.range(0, 100).forEach(_ -> keys.add(new BigInteger(120, random).mod(P)));

        for (BigInteger a : keys) {
            for (BigInteger b : keys) {
                int colourA = random.nextInt(256);
                int colourB = random.nextInt(256);
                long[] out = new long[2];
                NumberLabels.add(label(a, colourA), label(b, colourB), out, 1);
                assertIs(out, a.add(b), colourA + colourB);
                NumberLabels.subtract(label(a, colourA), label(b, colourB), out, 1);
                assertIs(out, a.subtract(b), colourA - colourB);
            }
        }
    }

    /** Only the 119 smallest keys have a second form, from p up. */
    private static void assertIs(long[] label, BigInteger key, int colour) {
        BigInteger reduced = key.mod(P);
        BigInteger other = reduced.add(P).bitLength() <= 120 ? reduced.add(P) : reduced;
        assertThat(label).isIn(label(reduced, colour), label(other, colour));
    }

    private static long[] label(BigInteger key, int colour) {
        return new long[] {key.longValue(), key.shiftRight(64).longValue() | ((long) colour << 56)};
    }
}
