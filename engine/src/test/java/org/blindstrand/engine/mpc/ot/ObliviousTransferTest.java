package org.blindstrand.engine.mpc.ot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.ByteBuffer;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.TwoParties;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("security")
class ObliviousTransferTest {
    private static final long DELTA_LOW = 0x8123_4567_89AB_CDEFL;
    private static final long DELTA_HIGH = 0xF0E1_D2C3_B4A5_9687L;
    private static final int[] COUNTS = {1, 63, 64, 65, 0, OtBlock.TRANSFERS, 2 * OtBlock.TRANSFERS + 7};

    @Test
    void theReceiverGetsTheChosenLabelAndTheCostIsAsCounted() throws Exception {
        Random random = new Random(10);
        byte[] choices = new byte[COUNTS[COUNTS.length - 1]];
        IntStream.range(0, choices.length).forEach(i -> choices[i] = (byte) random.nextInt(2));
        TwoParties<List<long[]>, List<long[]>> rows = TwoParties.run(
                link -> {
                    OtSender sender = new OtSender(link, new SecureRandom(), DELTA_LOW, DELTA_HIGH);
                    List<long[]> all = extendAll(sender::extend);
                    assertThat(link.bytes())
                            .isEqualTo(BaseOt.cost(Role.RESPONDER, BaseOt.COUNT).bytes()
                                    + IntStream.of(COUNTS)
                                            .mapToLong(OtBlock::bytesFor)
                                            .sum());
                    return all;
                },
                link -> {
                    OtReceiver receiver = new OtReceiver(link, new SecureRandom());
                    return extendAll((out, count) -> receiver.choose(choices, out, count));
                });

        for (int call = 0; call < COUNTS.length; call++) {
            long[] expected = rows.garbler().get(call).clone();
            Arrays.setAll(expected, i -> expected[i] ^ (choices[i / 2] * (i % 2 == 0 ? DELTA_LOW : DELTA_HIGH)));
            assertThat(rows.evaluator().get(call)).isEqualTo(expected);
        }
        assertThat(rows.garbler().stream()
                        .flatMapToLong(Arrays::stream)
                        .distinct()
                        .count())
                .isEqualTo(2L * IntStream.of(COUNTS).sum());
    }

    @Test
    void theSenderSeesNoTraceOfTheChoices() throws Exception {
        int count = OtBlock.TRANSFERS;
        byte[] seen = TwoParties.run(
                        link -> {
                            BaseOt.receive(link, new SecureRandom(), new long[2]);
                            return link.receive((int) OtBlock.bytesFor(count));
                        },
                        link -> {
                            new OtReceiver(link, new SecureRandom())
                                    .choose(new byte[count], new long[2 * count], count);
                            return 0;
                        })
                .garbler();
        for (int at = 0; at < seen.length; at += count / 8) {
            assertThat(BitSet.valueOf(Arrays.copyOfRange(seen, at, at + count / 8))
                            .cardinality())
                    .isBetween(3700, 4500);
        }
    }

    @Test
    void aBaseTransferGivesTheChosenKeyAndNotTheOther() throws Exception {
        long[] choices = {DELTA_LOW, DELTA_HIGH};
        TwoParties<byte[][], byte[][][]> keys = TwoParties.run(
                link -> BaseOt.receive(link, new SecureRandom(), choices),
                link -> BaseOt.send(link, new SecureRandom()));
        for (int i = 0; i < BaseOt.COUNT; i++) {
            int choice = BitSet.valueOf(choices).get(i) ? 1 : 0;
            assertThat(keys.garbler()[i])
                    .isEqualTo(keys.evaluator()[choice][i])
                    .isNotEqualTo(keys.evaluator()[1 - choice][i]);
        }
    }

    /** A receiver that sends one reply twice, or again beside another, must not get one key twice. */
    @Test
    void aBaseKeyServesOnePlaceInOneTranscript() {
        var sender = new BaseOt.Sender(new SecureRandom());
        byte[] point = new BaseOt.Sender(new SecureRandom()).offer();
        byte[] twice =
                ByteBuffer.allocate(2 * point.length).put(point).put(point).array();

        byte[][] keys = sender.keys(twice)[0];

        assertThat(keys[0]).isNotEqualTo(keys[1]).isNotEqualTo(sender.keys(point)[0][0]);
    }

    /** Infinity, an x with no point, an x beyond the field, and an uncompressed prefix. */
    @ParameterizedTest
    @CsvSource({"0,0", "2,1", "3,-1", "4,5"})
    void aPointOffTheCurveIsRefused(byte prefix, byte x) {
        byte[] point = new byte[BaseOt.POINT_BYTES];
        Arrays.fill(point, x < 0 ? x : 0);
        point[0] = prefix;
        point[point.length - 1] = x;
        assertThatThrownBy(() -> TwoParties.run(link -> BaseOt.receive(link, new SecureRandom(), new long[2]), link -> {
                    link.send(point);
                    return 0;
                }))
                .hasMessageContaining("not on the curve");
    }

    private static List<long[]> extendAll(BiConsumer<long[], Integer> extension) {
        List<long[]> all = new ArrayList<>();
        for (int count : COUNTS) {
            all.add(new long[2 * count]);
            extension.accept(all.getLast(), count);
        }
        return all;
    }
}
