package org.blindstrand.engine.compare.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import org.blindstrand.engine.mpc.circuit.Range;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("security")
class ShareTest {
    private static final long OWN = 0b0110;
    private static final Share SHARE = new Share(new Range(2, 9), OWN);

    @Test
    void anImpossibleResultIsTakenAsTheNearestIfTheSenderIsDueNothing() throws IOException {
        assertThat(SHARE.open(OWN ^ 1, false)).isEqualTo(2);
        assertThat(SHARE.open(OWN ^ 7, false)).isEqualTo(7);
        assertThat(SHARE.open(OWN ^ 15, false)).isEqualTo(9);
    }

    @Test
    void anImpossibleResultIsRefusedIfTheSenderIsDueIt() {
        assertThatIOException().isThrownBy(() -> SHARE.open(OWN ^ 15, true));
    }

    /** That does not depend on the result, so the refusal tells the sender nothing. */
    @Test
    void aShareWithTooManyBitsIsAlwaysRefused() {
        assertThatIOException().isThrownBy(() -> SHARE.open(16, false));
    }
}
