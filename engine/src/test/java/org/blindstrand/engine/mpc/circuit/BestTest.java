package org.blindstrand.engine.mpc.circuit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.OptionalLong;
import java.util.Random;
import java.util.stream.IntStream;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.mpc.gates.CleartextGates;
import org.blindstrand.engine.mpc.gates.Gates;
import org.blindstrand.engine.mpc.gates.Tally;
import org.blindstrand.engine.mpc.sharing.Sharing;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("security")
class BestTest {
    /** The words are narrow, so most are tied. */
    @ParameterizedTest
    @CsvSource({"1, 1, 1", "9, 2, 1", "30, 5, 3", "30, 8, 8", "7, 13, 40", "5, 64, 7", "3, 513, 1", "2, 1100, 700"})
    void theLargestAreMarkedWithTiesToTheLowerIndex(int sets, int size, int k) {
        Random random = new Random(size);
        int[] places = Best.places(size);
        for (OptionalLong never : new OptionalLong[] {OptionalLong.empty(), OptionalLong.of(0), OptionalLong.of(5)}) {
            long[] words = random.longs((long) sets * size, never.orElse(0), 8).toArray();
            var gates = new CleartextGates(Gates.LEAST_LANES);
            Bus bits = Bus.inputWords(gates, Role.PROPOSER, words, 3, words.length);

            Scalar marked = new Best(gates, sets, size, k).of(3, bit -> scalar(bits.field(bit), words.length), never);

            for (int each = 0; each < sets; each++) {
                int set = each;
                assertThat(IntStream.range(0, size)
                                .filter(i -> marked.lane(places[i] * sets + set).share(gates) == 1))
                        .containsExactlyInAnyOrderElementsOf(IntStream.range(0, size)
                                .filter(i -> words[places[i] * sets + set] != never.orElse(-1))
                                .boxed()
                                .sorted(Comparator.comparingLong(i -> -words[places[i] * sets + set]))
                                .limit(k)
                                .toList());
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"1, 68, 472", "10, 78, 686"})
    void aWordOfSixteenBitsTakesAFewAddersInFewLayers(int k, int ands, int layers) {
        int lanes = 80 * 100_000;
        Tally tally = Tally.of(
                Sharing.WIDEST,
                gates -> new Best(gates, 80, 100_000, k)
                        .of(16, _ -> scalar(new Bus(gates, 1, lanes), lanes), OptionalLong.empty()));

        assertThat(new long[] {Math.ceilDiv(tally.ands(), lanes), tally.layers()})
                .containsExactly(ands, layers);
    }

    private static Scalar scalar(Bus bit, int lanes) {
        return new Scalar(bit.at(0), Range.upTo(1), lanes);
    }
}
