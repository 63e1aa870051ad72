package org.blindstrand.engine.compare.sets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.security.SecureRandom;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.compare.metric.InputRecord;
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
        var own = new InputRecord.Own(
                new byte[members * SetIntersection.DIGEST_BYTES], new byte[] {(byte) salt}, new SecureRandom());
        return new HashedSet(own, Role.PROPOSER, ONE_PLACE).bitsOf(0, 1);
    }
}
