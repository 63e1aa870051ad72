package org.blindstrand.engine.mpc.garbling;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.TwoParties;
import org.blindstrand.engine.mpc.gates.NumberGates;
import org.blindstrand.engine.mpc.gates.Wires;
import org.blindstrand.engine.mpc.gates.WordWires;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("security")
class OffsetsTest {
    /** The evaluator holds the label for 1, and the garbler that for 0. They differ by Δ. */
    @Test
    void theOffsetOfNumbersIsNewInEachRun() throws Exception {
        List<Long> secrets = new ArrayList<>();
        for (int run = 0; run < 2; run++) {
            TwoParties<long[], long[]> labels = TwoParties.run(
                    link -> labelOfOne(TwoParties.gates(Role.PROPOSER, link).numbers()),
                    link -> labelOfOne(TwoParties.gates(Role.RESPONDER, link).numbers()));
            long[] offset = new long[2];
            NumberLabels.subtract(labels.evaluator(), labels.garbler(), offset, 1);

            assertThat(NumberLabels.colour(offset[1])).isOne();
            secrets.addAll(List.of(offset[0], offset[1], labels.evaluator()[0], labels.evaluator()[1]));
        }

        assertThat(secrets).doesNotHaveDuplicates();
    }

    private static long[] labelOfOne(NumberGates gates) {
        Wires wire = Labels.allocate(1);
        gates.constant(1, wire, 1);
        return WordWires.wordsOf(wire);
    }
}
