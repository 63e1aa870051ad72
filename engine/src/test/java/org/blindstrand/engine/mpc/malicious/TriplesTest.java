package org.blindstrand.engine.mpc.malicious;

import static org.assertj.core.api.Assertions.assertThat;
import static org.blindstrand.engine.mpc.garbling.Garbling.GARBLER;

import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.blindstrand.engine.CheatingException;
import org.blindstrand.engine.Duel;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.mpc.garbling.Labels;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A guess at a leaky triple is caught, and a cheat cannot know which triples will share a bucket. */
@Tag("security")
class TriplesTest {
    private static final Batch BATCH = Batch.next(1);

    /** A nonce and a hash: the last message before the buckets are tossed for. */
    private static final int EQUALITY_OPENING_BYTES = 16 + 32;

    /** The longs in the MACs of one triple. */
    private static final int WORDS = 6;

    private final Map<Role, Dealer> dealers = new ConcurrentHashMap<>();
    private final Map<Role, Shares> made = new ConcurrentHashMap<>();

    /** The triples stay right, so only the test of equality can notice. Each spoilt row is a guess at one bit. */
    @ParameterizedTest
    @EnumSource
    void aSpoiltHalfGateIsCaught(Role cheat) throws Exception {
        Duel.Tampering spoilRows = (sender, _, bytes) -> {
            if (sender == cheat && bytes.length == BATCH.leaky() * Labels.BYTES) {
                IntStream.range(0, 64).forEach(row -> bytes[row * Labels.BYTES + Long.BYTES] ^= 1);
            }
        };

        assertThat(make(spoilRows).get(cheat.other()).failure())
                .isInstanceOf(CheatingException.class)
                .hasMessageContaining("wrong triple");
    }

    @Test
    void eitherPartysCoinsChangeTheBuckets() throws Exception {
        make(Duel.none());
        long[] first = made.get(GARBLER).macs;
        int merged = WORDS * BATCH.triples();

        for (Role tosser : Role.values()) {
            // Once the leaky triples are fixed, one party skips a byte of its randomness.
            make((sender, _, bytes) -> {
                if (sender == tosser && bytes.length == EQUALITY_OPENING_BYTES) {
                    dealers.get(tosser).random.next(1);
                }
            });
            long[] second = made.get(GARBLER).macs;

            assertThat(Arrays.mismatch(first, merged, first.length, second, merged, second.length))
                    .as("where the leaky triples differ")
                    .isEqualTo(-1);
            assertThat(IntStream.range(0, BATCH.triples()).filter(i -> first[WORDS * i] == second[WORDS * i]))
                    .as("the buckets that stay the same")
                    .isEmpty();
        }
    }

    private Map<Role, Duel.End> make(Duel.Tampering tampering) throws Exception {
        Duel.Protocol protocol = (role, input, link, random) -> {
            var dealer = new Dealer(role, link, random);
            dealers.put(role, dealer);
            var triples = new Triples(dealer, new Opening(dealer, BATCH.leaky()), BATCH.leaky(), new byte[16]);
            triples.make(BATCH);
            made.put(role, triples.shares);
            return input;
        };
        return Duel.run(0, 0, 0, protocol, tampering);
    }
}
