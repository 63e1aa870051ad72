package org.blindstrand.engine.mpc.circuit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.blindstrand.engine.Runs.PATIENCE;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.blindstrand.engine.mpc.channel.Link;
import org.blindstrand.engine.mpc.channel.PipeEnd;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("security")
class PackedNumbersTest {
    private static final long OWN = 0b0110;

    @ParameterizedTest
    @CsvSource({
        "0, 1, 64",
        "5, 5, 3",
        "-9, -2, 65",
        "-70000, 500, 333",
        "1024, 1030, 127",
        "-9223372036854775808, 9223372036854775807, 70"
    })
    void numbersComeBackAsTheyWentIn(long low, long high, int count) {
        long[] numbers = LongStream.concat(
                        LongStream.of(low, high), new Random(count).longs(count - 2, low, Math.max(high, low + 1)))
                .toArray();
        var range = new Range(low, high);
        PackedNumbers atOnce = PackedNumbers.of(range, numbers);
        var oneByOne = new PackedNumbers(range, count);
        IntStream.range(0, count).forEach(i -> oneByOne.set(i, numbers[i]));
        ByteBuffer stored = ByteBuffer.allocate(atOnce.storedBytes());
        atOnce.write(stored);

        for (PackedNumbers packed : List.of(atOnce, oneByOne, PackedNumbers.read(stored.flip()))) {
            assertThat(packed.toList()).isEqualTo(LongStream.of(numbers).boxed().toList());
            assertThat(packed.odd().toArray())
                    .containsExactly(IntStream.range(0, count)
                            .filter(i -> (numbers[i] & 1) == 1)
                            .toArray());
        }
    }

    @Test
    void anImpossibleResultIsTakenAsTheNearestIfTheSenderIsDueNothing() throws IOException {
        assertThat(open(OWN ^ 1, false)).isEqualTo(2);
        assertThat(open(OWN ^ 7, false)).isEqualTo(7);
        assertThat(open(OWN ^ 15, false)).isEqualTo(9);
    }

    @Test
    void anImpossibleResultIsRefusedIfTheSenderIsDueIt() {
        assertThatIOException().isThrownBy(() -> open(OWN ^ 15, true));
        assertThatIOException().isThrownBy(() -> open(OWN ^ 1, true));
    }

    /** That does not depend on the result, so the refusal tells the sender nothing. */
    @Test
    void aShareWithTooManyBitsIsAlwaysRefused() {
        assertThatIOException().isThrownBy(() -> open(16, false));
    }

    private static long open(long otherShare, boolean senderIsDue) throws IOException {
        List<PipeEnd> ends = PipeEnd.pair();
        try (PipeEnd ours = ends.getFirst();
                PipeEnd theirs = ends.getLast();
                Link receiver = new Link(ours, PATIENCE, false, _ -> {});
                Link sender = new Link(theirs, PATIENCE, false, _ -> {})) {
            sender.sendWords(new long[] {otherShare}, 0, 1);
            sender.flush();
            return PackedNumbers.of(new Range(2, 9), new long[] {OWN})
                    .open(receiver, senderIsDue)
                    .get(0);
        }
    }
}
