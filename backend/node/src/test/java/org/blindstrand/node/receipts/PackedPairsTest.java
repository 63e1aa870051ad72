package org.blindstrand.node.receipts;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.List;
import org.blindstrand.engine.PairResult;
import org.junit.jupiter.api.Test;

class PackedPairsTest {
    @Test
    void pairsOfEveryKindComeBackAsTheyWentIn() {
        List<PairResult> pairs = List.of(
                new PairResult(0, 3, new BigDecimal("-0.250"), null, 0),
                new PairResult(0, 99_999, null, false, null),
                new PairResult(1, 0, null, true, 4_400_000),
                new PairResult(99_999, 0, null, null, null),
                new PairResult(99_999, 1, new BigDecimal("1E+1"), null, null));
        var packed = new PackedPairs();
        packed.addAll(pairs);

        assertThat(packed).containsExactlyElementsOf(pairs);
    }
}
