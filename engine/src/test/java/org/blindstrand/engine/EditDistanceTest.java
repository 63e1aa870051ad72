package org.blindstrand.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.blindstrand.engine.Runs.dryRun;
import static org.blindstrand.engine.Runs.encode;
import static org.blindstrand.engine.Runs.mutated;
import static org.blindstrand.engine.Runs.random;
import static org.blindstrand.engine.Runs.terms;
import static org.blindstrand.engine.Runs.value;

import java.io.IOException;
import java.util.List;
import java.util.Random;
import org.apache.commons.text.similarity.LevenshteinDistance;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The garbled edit distance against Apache Commons Text's. */
@Tag("slow")
class EditDistanceTest {
    private static final String IUPAC = "ACGTRYSWKMBDHVN";

    @ParameterizedTest
    @CsvSource({
        "A,A",
        "A,C",
        "'',''",
        "'',ACG",
        "ACGT,''",
        "A,CCCCACCCC",
        "GGGGGGGT,T",
        "AAAA,AAAA",
        "ACGTACGT,CGTACGTA"
    })
    void edgeCases(String a, String b) throws IOException {
        for (String scheme : List.of("boolean", "arithmetic")) {
            assertMatchesOracle(terms("alphabet", "acgt", "scheme", scheme), a, b);
        }
    }

    @ParameterizedTest
    @CsvSource({"acgt,boolean,off", "dna,boolean,off", "acgt,arithmetic,off", "dna,arithmetic,off", "dna,auto,auto"})
    void randomPairs(String alphabet, String scheme, String band) throws IOException {
        Random random = new Random(1);
        String letters = alphabet.equals("dna") ? IUPAC : "ACGT";
        Terms terms = terms("alphabet", alphabet, "scheme", scheme, "band", band);
        for (int length : new int[] {2, 31, 255, 256, 257, 600}) {
            String a = random(random, letters, length);
            assertMatchesOracle(terms, a, mutated(random, a, letters, length / 10, 3));
            assertMatchesOracle(terms, a, random(random, letters, 1 + random.nextInt(300)));
        }
    }

    @Test
    void sequencesLongerThanOneChunkOfInput() throws IOException {
        Random random = new Random(2);
        String a = random(random, IUPAC, 25_000);
        assertMatchesOracle(terms("band", "off"), a, "ACNGT");
        assertMatchesOracle(terms("band", "off"), "TTGCA", a);
    }

    @Test
    void readsEitherCaseUracilAndDropsGaps() throws IOException {
        assertThat(value(dryRun(terms(), "ac-gU..n", "ACGTN"))).isZero();
        assertThat(encode(terms(), "ac-gU..n").getFirst().droppedGaps()).isEqualTo(3);
    }

    @Test
    void comparesEveryPairOfRecords() throws IOException {
        Terms terms = terms("maxRecords", 3);
        Plan plan = Plan.of(terms, new int[] {4, 2}, new int[] {4, 1, 3});
        Outcome outcome =
                DryRun.run(plan, encode(terms, "ACGT", "TT"), encode(terms, "ACGT", "G", "TTT"), (bytes, total) -> {});
        assertThat(outcome.result().orElseThrow())
                .map(pair -> pair.proposer() + "," + pair.responder() + "=" + pair.value())
                .containsExactly("0,0=0", "0,1=3", "0,2=3", "1,0=3", "1,1=2", "1,2=1");
        assertThat(outcome.bytes()).isEqualTo(plan.maxBytes());
    }

    private static void assertMatchesOracle(Terms terms, String a, String b) throws IOException {
        assertThat(value(dryRun(terms, a, b)))
                .as("%s on lengths %d and %d", terms, a.length(), b.length())
                .isEqualTo((double) LevenshteinDistance.getDefaultInstance().apply(a, b));
    }
}
