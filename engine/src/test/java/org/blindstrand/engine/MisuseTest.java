package org.blindstrand.engine;

import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.blindstrand.engine.Runs.encode;
import static org.blindstrand.engine.Runs.plan;
import static org.blindstrand.engine.Runs.terms;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.blindstrand.engine.mpc.channel.PipeEnd;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** A caller that brings something else than was planned is refused, and does not compute a wrong result in silence. */
@Tag("security")
class MisuseTest {
    private static final Terms TERMS = terms();
    private static final Duration PATIENCE = Duration.ofMinutes(1);

    @Test
    void recordsMustBeThoseThatWerePlanned() {
        assertRefused("not as many", encode(TERMS, "ACGT", "ACGT"), PATIENCE);
        assertRefused("lengths", encode(TERMS, "ACGTA"), PATIENCE);
        assertRefused("other terms", encode(terms("alphabet", "protein"), "ACGT"), PATIENCE);
    }

    @Test
    void patienceMustBePositive() {
        assertRefused("patience", encode(TERMS, "ACGT"), Duration.ZERO);
    }

    private static void assertRefused(String cause, List<Sequence> records, Duration patience) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> runAlone(records, patience))
                .withMessageContaining(cause);
    }

    private static void runAlone(List<Sequence> records, Duration patience) throws IOException {
        List<PipeEnd> ends = PipeEnd.pair();
        ends.getLast().close();
        Party.run(plan(TERMS, 4, 4), Role.PROPOSER, records, ends.getFirst(), patience, (_, _) -> {});
    }
}
