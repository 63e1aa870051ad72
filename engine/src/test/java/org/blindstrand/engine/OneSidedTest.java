package org.blindstrand.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.blindstrand.engine.Duel.WIDTH;

import java.util.Map;
import java.util.Set;
import org.blindstrand.engine.mpc.gates.Circuit;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** That a side returns no output does not show that it could not have read one. What it is sent does. */
@Tag("security")
@Tag("slow")
class OneSidedTest {
    private static final int A = 0b1100_1010;
    private static final int B = 0b1010_0110;

    @ParameterizedTest
    @EnumSource
    void aSideThatIsDueNothingIsNotSentWhatOpensTheOutput(EachBackEnd backEnd) throws Exception {
        Map<Role, Duel.End> both = Duel.run(0, A, B, backEnd.running(Duel.bitwiseAnd()), Duel.none());

        for (Role due : Role.values()) {
            Map<Role, Duel.End> ends = Duel.run(0, A, B, backEnd.running(onlyFor(due)), Duel.none());

            assertThat(ends.get(due).output()).isEqualTo(A & B);
            assertThat(ends.get(due).sent().length)
                    .as("what the %s sends", due)
                    .isLessThanOrEqualTo(both.get(due).sent().length - WIDTH);
        }
    }

    private static Circuit onlyFor(Role due) {
        Circuit and = Duel.bitwiseAnd();
        return new Circuit(and.gates(), and.tally(), WIDTH, Set.of(due));
    }
}
