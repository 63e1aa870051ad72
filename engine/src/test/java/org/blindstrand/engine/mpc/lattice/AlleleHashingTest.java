package org.blindstrand.engine.mpc.lattice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.mpc.crypto.Bytes;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

@Tag("security")
class AlleleHashingTest {
    private static final int LOCI = 127;

    @ParameterizedTest
    @CsvSource({"16, 0", "64, 3", "16, 7", "32, 7", "32, 25"})
    void aMistakeIsRarerThanTwoToTheMinusForty(int blocks, int threshold) {
        AlleleHashing hashing = AlleleHashing.fewestCells(blocks, threshold).orElseThrow();
        int hashes = hashing.blocks() * (threshold + 1);
        BigInteger all = BigInteger.valueOf(hashing.cells()).pow(hashes);
        BigInteger bad = all;
        BigInteger choices = BigInteger.ONE;
        for (int count = 0; count < hashing.blocks(); count++) {
            bad = bad.subtract(
                    choices.multiply(BigInteger.valueOf(hashing.cells() - 1).pow(hashes - count)));
            choices = choices.multiply(BigInteger.valueOf(hashes - count)).divide(BigInteger.valueOf(count + 1));
        }
        double exact = bad.shiftLeft(100).divide(all).doubleValue() * 0x1p-100;

        assertThat(exact).isLessThan(0x1p-40);
        assertThat(hashing.chanceOfCollisions(hashing.blocks(), threshold + 1)).isCloseTo(exact, withinPercentage(0.1));
        for (int beyond = 2; beyond < 50; beyond++) {
            assertThat(hashing.chanceOfCollisions(beyond * hashing.blocks(), threshold + beyond))
                    .isLessThan(exact);
        }
    }

    @ParameterizedTest
    @EnumSource
    void linksAreExactAndTheRestAreBeyondTheThreshold(Role encryptor) throws IOException {
        List<byte[]> rows = List.of(profile(0, 0), profile(0, 3), profile(0, LOCI));
        int[] changes = {0, 1, 6, 7, 8, 9, 10, 11, LOCI};
        List<byte[]> columns =
                IntStream.of(changes).mapToObj(count -> profile(count, 0)).toList();
        var sums = new LatticeSums<>(Summands.alleles(LOCI, 7, 16, true), 3, changes.length, encryptor, 100);
        Exchange exchange = Exchange.of(sums, rows, columns, 1);

        for (int pair = 0; pair < 3 * changes.length; pair++) {
            int missing = new int[] {0, 3, LOCI}[pair / changes.length];
            int distance = Math.max(0, changes[pair % changes.length] - missing);
            assertThat(Math.min(8, exchange.total(0, pair))).isEqualTo(Math.min(8, distance));
            assertThat(exchange.total(1, pair)).isEqualTo(LOCI - missing);
        }
    }

    /** Under one key, a pair that once went wrong would do so in every run. */
    @Test
    void eachRunHasItsOwnCollisions() throws IOException {
        List<byte[]> columns =
                IntStream.range(100, 120).mapToObj(count -> profile(count, 0)).toList();
        var sums = new LatticeSums<>(Summands.alleles(LOCI, 7, 16, false), 1, 20, Role.PROPOSER, 100);
        Exchange first = Exchange.of(sums, List.of(profile(0, 0)), columns, 1);
        Exchange second = Exchange.of(sums, List.of(profile(0, 0)), columns, 2);

        assertThat(IntStream.range(0, 20)).anyMatch(pair -> first.total(0, pair) != second.total(0, pair));
    }

    /** Its first loci have other calls than the usual ones, or none. */
    private static byte[] profile(int changed, int missing) {
        var usual = new Random(0);
        var other = new Random(changed);
        byte[] codes = new byte[LOCI * Long.BYTES];
        for (int locus = 0; locus < LOCI; locus++) {
            long code = usual.nextLong() ^ (locus < changed ? other.nextLong() : 0);
            Bytes.put(codes, locus * Long.BYTES, locus < missing ? code & ~1L : code | 1);
        }
        return codes;
    }
}
