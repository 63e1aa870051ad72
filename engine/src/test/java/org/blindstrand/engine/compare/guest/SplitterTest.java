package org.blindstrand.engine.compare.guest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import org.blindstrand.engine.Role;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("security")
class SplitterTest {
    private static final List<byte[]> TWO_WORDS_OF_ZEROS = List.of(new byte[32]);
    private static final int WORDS = GuestShare.CODES + 2;

    @Test
    void theKeyThePadsAndBothSharesAreNewEachTime() {
        List<Long> secrets = new ArrayList<>();
        for (int split = 0; split < 2; split++) {
            var splitter = new Splitter(TWO_WORDS_OF_ZEROS, 4, new SecureRandom());
            long key = 0;
            for (Role node : Role.values()) {
                var share = new GuestShare(splitter.shareOf(node));
                key ^= share.words(WORDS)[GuestShare.KEY];
                LongStream.of(share.pad(2)).forEach(secrets::add);
                // The two shares of a word of zeros are equal, so only one node's words are counted.
                LongStream.of(share.words(WORDS))
                        .filter(_ -> node == Role.RESPONDER)
                        .forEach(secrets::add);
            }
            secrets.add(key);
        }

        assertThat(secrets).doesNotHaveDuplicates();
    }

    @Test
    void aShareOfAnotherSizeIsRefused() {
        var share = new GuestShare(new Splitter(TWO_WORDS_OF_ZEROS, 4, new SecureRandom()).shareOf(Role.PROPOSER));

        assertThatIllegalArgumentException().isThrownBy(() -> share.words(WORDS - 1));
        assertThatIllegalArgumentException().isThrownBy(() -> share.words(WORDS + 1));
    }
}
