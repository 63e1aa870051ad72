package org.blindstrand.engine.metric;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.security.SecureRandom;
import org.blindstrand.engine.gates.CountingGates;
import org.blindstrand.engine.gates.Side;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("security")
class HashedSetTest {
    private static final Buckets ONE_PLACE = new Buckets(1, 1, 1, 64, false);

    /** Whoever knew the keys beforehand could bring members that collide. */
    @Test
    void aMembersKeyFollowsTheSalt() {
        assertThat(bitsOf(1, 0)).isEqualTo(bitsOf(1, 0)).isNotEqualTo(bitsOf(1, 1));
    }

    /** A cheat that knew the padding could enter it, and count the empty places. */
    @Test
    void thePaddingIsNewUnderTheSameSalt() {
        assertThat(bitsOf(0, 0)).isNotEqualTo(bitsOf(0, 0));
    }

    @Test
    void aBucketThatOverflowsDropsNoMemberInSilence() {
        assertThatIllegalStateException().isThrownBy(() -> bitsOf(2, 0));
    }

    private static byte[] bitsOf(int members, int salt) {
        var gates = new CountingGates(new byte[] {(byte) salt}, new SecureRandom(), _ -> {});
        return new HashedSet(new byte[members * SetIntersection.DIGEST_BYTES], Side.GARBLER, ONE_PLACE, gates)
                .bitsOf(0, 1);
    }
}
