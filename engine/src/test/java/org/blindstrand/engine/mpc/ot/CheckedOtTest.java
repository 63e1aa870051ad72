package org.blindstrand.engine.mpc.ot;

import static org.assertj.core.api.Assertions.assertThat;

import java.security.SecureRandom;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.blindstrand.engine.mpc.crypto.Prg;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("security")
class CheckedOtTest {
    private static final int COUNT = 100;

    /** A receiver that could answer before it knew the challenge could fit its choices to it. */
    @Test
    void aProofHoldsOnlyUnchangedAndForItsOwnChallenge() {
        var random = new SecureRandom();
        var base = new BaseOt.Sender(random);
        var sender = new CheckedOt.Sender(random, random.longs(2).toArray(), base.offer());
        byte[] corrections = new byte[CheckedOt.correctionBytes(COUNT)];
        UnaryOperator<byte[]> prover = new CheckedOt.Receiver(random, base, sender.replies())
                .extend(new byte[COUNT], new long[2 * COUNT], 0, COUNT, corrections);
        Prg challenges = Prg.seededBy(random);
        byte[] challenge = challenges.next(CheckedOt.CHALLENGE_BYTES);
        Predicate<byte[]> holds = sender.extend(new long[2 * COUNT], 0, COUNT, corrections, challenge);
        byte[] proof = prover.apply(challenge);

        assertThat(holds.test(proof)).isTrue();
        assertThat(holds.test(prover.apply(challenges.next(CheckedOt.CHALLENGE_BYTES))))
                .isFalse();
        for (int place = 0; place < proof.length; place++) {
            byte[] changed = proof.clone();
            changed[place] ^= 1;
            assertThat(holds.test(changed)).as("byte %d", place).isFalse();
        }
    }
}
