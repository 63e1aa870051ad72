package org.blindstrand.node.queries;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.blindstrand.engine.Terms;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BlockSizeTest {
    @ParameterizedTest
    @CsvSource({
        "links, 500, 100000, 500, 100000",
        "links, 100000, 500, 100000, 500",
        "links, 5000, 100000, 5000, 20000",
        "links, 100000, 5000, 20000, 5000",
        "links, 10, 150000, 10, 75000",
        "nearest, 100000, 5000, 100000, 1000",
        "value, 100000, 500, 2000, 500"
    })
    void theSideWithMoreRecordsIsCutEvenly(String what, int offered, int queried, int rows, int columns) {
        assertThat(new BlockSize(offered, queried).cut(terms(what), BlockSize.ANY))
                .isEqualTo(new BlockSize(rows, columns));
    }

    @Test
    void halvingEndsAtOnePairAndKeepsAllCandidatesForTheNearest() {
        assertThat(new BlockSize(3, 1).halved(terms("links"))).contains(new BlockSize(2, 1));
        assertThat(new BlockSize(1, 1).halved(terms("links"))).isEmpty();
        assertThat(new BlockSize(3, 1).halved(terms("nearest"))).isEmpty();
    }

    private static Terms terms(String what) {
        Map<String, ?> reveal = switch (what) {
            case "links" -> Map.of("what", what, "threshold", 1);
            case "nearest" -> Map.of("what", what, "among", "proposer");
            default -> Map.of("what", what);
        };
        return Terms.parse(Map.of("metric", "hamming", "maxRecords", 100_000, "reveal", reveal));
    }
}
