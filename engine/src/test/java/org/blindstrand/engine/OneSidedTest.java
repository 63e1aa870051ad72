package org.blindstrand.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.blindstrand.engine.Duel.WIDTH;

import java.util.Map;
import org.blindstrand.engine.gates.Circuit;
import org.blindstrand.engine.gates.Gates;
import org.blindstrand.engine.gates.Side;
import org.blindstrand.engine.gates.Wires;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** That a side returns no output does not show that it could not have read one. What it is sent does. */
@Tag("security")
class OneSidedTest {
    private static final int A = 0b1100_1010;
    private static final int B = 0b1010_0110;

    @ParameterizedTest
    @EnumSource
    void aSideThatIsDueNothingIsNotSentWhatOpensTheOutput(BackEnd backEnd) throws Exception {
        Map<Side, Duel.End> both = Duel.run(0, A, B, backEnd.running(Duel.bitwiseAnd()), Duel.none());

        for (Side due : Side.values()) {
            Map<Side, Duel.End> ends = Duel.run(0, A, B, backEnd.running(new OnlyFor(due)), Duel.none());

            assertThat(ends.get(due).output()).isEqualTo(A & B);
            assertThat(ends.get(due).sent().length)
                    .as("what the %s sends", due)
                    .isLessThanOrEqualTo(both.get(due).sent().length - WIDTH);
        }
    }

    private record OnlyFor(Side due) implements Circuit {
        @Override
        public Shape shape() {
            return new Shape(WIDTH, WIDTH, WIDTH, 0, WIDTH, due == Side.GARBLER, due == Side.EVALUATOR);
        }

        @Override
        public Wires run(Gates gates) {
            return Duel.bitwiseAnd().run(gates);
        }
    }
}
