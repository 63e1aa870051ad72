package org.blindstrand.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.blindstrand.engine.Runs.dryRun;
import static org.blindstrand.engine.Runs.encode;
import static org.blindstrand.engine.Runs.json;
import static org.blindstrand.engine.Runs.plan;
import static org.blindstrand.engine.Runs.terms;
import static org.blindstrand.engine.Runs.value;
import static org.blindstrand.engine.Runs.with;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.Map;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class TermsTest {
    private static final Map<String, Object> GLOBAL = json("metric", "needleman-wunsch");
    private static final Map<String, Object> WEIGHTED = json("metric", "weighted-edit-distance");

    @Test
    void echoesEveryDefault() {
        assertThat(terms().canonical()).isEqualTo("""
                {"version":1,"metric":"edit-distance","alphabet":"dna","ambiguous":"literal","strand":"forward",\
                "reveal":{"to":"both","what":"value"},"maxRecords":1,"scheme":"auto","band":"fixed",\
                "security":"semi-honest"}""");
        assertThat(terms("metric", "needleman-wunsch", "alphabet", "protein").canonical())
                .contains(
                        "\"scoring\":{\"matrix\":\"BLOSUM62\",\"gapOpen\":10,\"gapExtend\":0.5,\"freeEndGaps\":\"none\"}");
    }

    /** Agreements, receipts and guests' results hold this text, and signatures cover it. */
    @Test
    void storedTermsKeepTheirCanonicalText() {
        assertThat(terms("band", "auto", "method", "auto", "silentTransfers", true)
                        .canonical())
                .isEqualTo("""
                {"version":1,"metric":"edit-distance","alphabet":"dna","ambiguous":"literal","strand":"forward",\
                "reveal":{"to":"both","what":"value"},"maxRecords":1,"scheme":"auto","band":"auto",\
                "security":"semi-honest"}""");
        assertThat(terms("band", "auto", "inside", "proposer", "ambiguous", "wildcard")
                        .canonical())
                .isEqualTo("""
                {"version":1,"metric":"edit-distance","alphabet":"dna","ambiguous":"wildcard","strand":"forward",\
                "inside":"proposer","reveal":{"to":"both","what":"value"},"maxRecords":1,"scheme":"auto","band":"auto",\
                "security":"semi-honest"}""");
        assertThat(terms(
                                "band",
                                "auto",
                                "metric",
                                "kinship",
                                "method",
                                "products",
                                "reveal",
                                json("what", "nearest", "among", "proposer"))
                        .canonical())
                .isEqualTo("""
                {"version":1,"metric":"kinship","reveal":{"to":"both","what":"nearest","k":1,"among":"proposer"},\
                "maxRecords":1,"scheme":"auto","band":"auto","security":"semi-honest","method":"products"}""");
    }

    @Test
    void theEchoParsesToEqualTerms() {
        for (String metric : RandomCase.METRICS) {
            for (int seed = 0; seed < 10; seed++) {
                Terms terms = Terms.parse(new RandomCase(metric, seed, 1, 255).terms);
                assertThat(Terms.parse(terms.toMap())).isEqualTo(terms);
            }
        }
    }

    @Test
    void spellingsOfTheSameTermsAreEqual() {
        assertThat(terms("metric", "hcs", "weights", json("u", 2.0, "a", new BigDecimal("1.50")), "maxRecords", 1.0))
                .isEqualTo(terms("weights", json("A", 1.5f, "T", 2L), "metric", "hcs"));
        assertThat(Terms.parse(with(GLOBAL, "scoring", json("matrix", "ednafull"))))
                .isEqualTo(Terms.parse(GLOBAL));
    }

    static Stream<Arguments> refusals() {
        return Stream.of(
                refusal("terms.revael is not a known field", json("revael", json("what", "within"))),
                refusal("terms.reveal.wat is not a known field", json("reveal", json("wat", "within"))),
                refusal("terms.reveal is null", json("reveal", null)),
                refusal("terms.reveal must be an object", json("reveal", "within")),
                refusal("terms.reveal.threshold does not apply", json("reveal", json("threshold", 5))),
                refusal("terms.reveal.threshold is missing", json("reveal", json("what", "within"))),
                refusal(
                        "terms.reveal.threshold must be from 0",
                        json("reveal", json("what", "within", "threshold", -1))),
                refusal(
                        "terms.reveal.threshold must be a number",
                        json("reveal", json("what", "within", "threshold", "5"))),
                refusal("terms.metric cannot be \"levenshtein\"", json("metric", "levenshtein")),
                refusal("terms.security cannot be \"none\"", json("security", "none")),
                refusal("terms.band cannot be \"false\"", json("band", false)),
                refusal("terms.version must be 1", json("version", 2)),
                refusal("terms.maxRecords must be a whole number", json("maxRecords", 1.5)),
                refusal("terms.maxLength must be a whole number", json("maxLength", new BigDecimal("1e300"))),
                refusal("terms.costs does not apply to edit-distance", json("costs", json("insert", 2))),
                refusal("terms.scoring does not apply to lcs", json("metric", "lcs", "scoring", json())),
                refusal("terms.strand \"both\" does not apply", json("alphabet", "protein", "strand", "both")),
                refusal(
                        "terms.strand \"both\" needs",
                        json("metric", "hcs", "weights", json("A", 1), "strand", "both")),
                refusal(
                        "terms.ambiguous \"wildcard\" does not apply",
                        json("alphabet", "acgt", "ambiguous", "wildcard")),
                refusal("terms.ambiguous \"wildcard\" does not apply", with(GLOBAL, "ambiguous", "wildcard")),
                refusal("terms.alphabet must be dna or acgt", json("metric", "snp-distance", "alphabet", "text")),
                refusal("terms.costs is missing", WEIGHTED),
                refusal("terms.costs.insert must be from 0 to 255", with(WEIGHTED, "costs", json("insert", 256))),
                refusal("terms.costs.delete must be from 0 to 255", with(WEIGHTED, "costs", json("delete", 0.3))),
                refusal(
                        "terms.costs.delete must be",
                        with(WEIGHTED, "costs", json("delete", new BigDecimal("1e-999999999")))),
                refusal("terms.costs.insert.E is not a symbol", with(WEIGHTED, "costs", json("insert", json("E", 1)))),
                refusal(
                        "terms.costs.substitute has no cost for turning C into A",
                        with(WEIGHTED, "costs", json("substitute", json("A", json("C", 2))))),
                refusal("terms.weights is missing", json("metric", "hcs")),
                refusal("terms.weights leaves no symbol", json("metric", "hcs", "weights", json())),
                refusal(
                        "terms.weights.u names a symbol for the second",
                        json("metric", "hcs", "weights", json("T", 1, "u", 2))),
                refusal(
                        "terms.scoring.gapOpen (1) must be at least gapExtend (2)",
                        with(GLOBAL, "scoring", json("gapOpen", 1, "gapExtend", 2))),
                refusal("terms.scoring.mismatch is missing", with(GLOBAL, "scoring", json("match", 1))),
                refusal(
                        "terms.scoring.mismatch must not be above",
                        with(GLOBAL, "scoring", json("match", 2, "mismatch", 3))),
                refusal(
                        "terms.scoring.matrix cannot be combined",
                        with(GLOBAL, "scoring", json("match", 1, "matrix", "NUC.4.4"))),
                refusal(
                        "terms.scoring.matrix BLOSUM62 does not apply to the dna",
                        with(GLOBAL, "scoring", json("matrix", "BLOSUM62"))),
                refusal(
                        "terms.scoring.matrix cannot be \"../BLOSUM62\"",
                        with(GLOBAL, "scoring", json("matrix", "../BLOSUM62"))),
                refusal("terms.scoring.matrix has no default", with(GLOBAL, "alphabet", "text")),
                refusal("terms.scoring.matrix, line 3: row C has 1 scores", matrix(" A C\nA 1 0\nC 1")),
                refusal("terms.scoring.matrix, line 2: \"300\" is not a score", matrix(" A C\nA 1 300\nC 0 1")),
                refusal("terms.scoring.matrix, line 3: row A comes twice", matrix(" A C\nA 1 0\nA 0 1")),
                refusal("terms.scoring.matrix has a column but no row for C", matrix(" A C\nA 1 0")),
                refusal(
                        "terms.scoring.freeEndGaps does not apply",
                        json("metric", "smith-waterman", "scoring", json("freeEndGaps", "both"))),
                refusal(
                        "terms.scheme \"arithmetic\" cannot carry",
                        with(GLOBAL, "scheme", "arithmetic", "scoring", json("gapOpen", 200))));
    }

    @ParameterizedTest
    @MethodSource("refusals")
    void refusesByName(String message, Map<String, Object> json) {
        assertThatThrownBy(() -> Terms.parse(json))
                .hasMessageStartingWith(message)
                .isInstanceOfSatisfying(InvalidInputException.class, refusal -> {
                    assertThat(message).startsWith(refusal.field().orElseThrow());
                    assertThat(refusal.reason().orElseThrow())
                            .matches("[A-Z].*\\.")
                            .doesNotContainPattern("terms\\.\\w|[a-z][A-Z]|[a-z]-[a-z]|\\b(acgt|dna)\\b");
                });
    }

    @Test
    void aRefusalHasItsFieldAndAReasonForPeople() {
        assertReason(
                () -> Terms.parse(with(WEIGHTED, "costs", json("insert", 256))),
                "terms.costs.insert",
                "Must be from 0 to 255, in steps of 0.5.");
        assertReason(
                () -> Terms.parse(with(WEIGHTED, "costs", json("substitute", json("A", json("C", "x"))))),
                "terms.costs.substitute",
                "Check the entry for A with C. Must be a number.");
        assertReason(
                () -> terms("security", "covert", "deterrence", 1),
                "terms.deterrence",
                "Must be from 50% to 95%, in steps of 1%.");
        assertReason(
                () -> terms("reveal", json("what", "links", "fraction", 2)),
                "terms.reveal.fraction",
                "Must be from 0% to 100%, in steps of 0.01%.");
        assertReason(
                () -> Plan.of(terms(), new int[] {4}, new int[2000]),
                "terms.maxRecords",
                "The terms allow 1 sequence, and 2,000 are picked. Pick fewer, or ask");
        assertReason(
                () -> plan(terms("maxLength", 10), 50, 1100),
                "terms.maxLength",
                "Number 1 of the sequences picked has a length of 1,100, and the terms allow 10. Leave it out, pick a region,");
        assertReason(
                () -> plan(terms("metric", "hamming"), 4, 3),
                "terms.metric",
                "This metric needs sequences of equal length, but number 1 of the answering side has a length of 3,");
        assertReason(
                () -> encode(terms("alphabet", "acgt"), "AN"),
                "terms.alphabet",
                "The chosen alphabet lacks 'N' at position 2. DNA with ambiguity codes has it.");
    }

    private static void assertReason(ThrowingCallable refused, String field, String start) {
        assertThatThrownBy(refused).isInstanceOfSatisfying(InvalidInputException.class, refusal -> {
            assertThat(refusal.field()).contains(field);
            assertThat(refusal.reason().orElseThrow()).startsWith(start);
        });
    }

    @Test
    void readsAMatrixAsEditorsSaveIt() throws IOException {
        Terms terms = Terms.parse(matrix("\uFEFF# two letters\r\n\r\n\ta\tc\r\nc -1 +2.5\r\na  3\u00A0-4.0  \r\n"));
        assertThat(value(dryRun(terms, "ACA", "ACC"))).isEqualTo(3 + 2.5 - 4);
    }

    @Test
    void refusesASymbolWithItsPosition() {
        assertThatThrownBy(() -> encode(terms("alphabet", "acgt"), "AC-TNA"))
                .hasMessage("'N' at position 5 is not in the acgt alphabet (the dna alphabet has it)");
        assertThatThrownBy(() -> encode(terms(), "A\u00e9"))
                .hasMessage("byte 0xE9 at position 2 is not in the dna alphabet");
        assertThatThrownBy(() -> encode(terms("metric", "hcs", "weights", json("A", 1, "C", 2)), "ACG"))
                .hasMessage("'G' at position 3 has no entry in terms.weights");
    }

    @Test
    void thePlanHoldsRecordsToTheTerms() {
        assertThatThrownBy(() -> Plan.of(terms(), new int[] {4}, new int[] {4, 4}))
                .hasMessageContaining("2 records, but terms.maxRecords allows 1");
        assertThatThrownBy(() -> plan(terms("maxLength", 10), 50, 11))
                .hasMessageContaining("length 11, but terms.maxLength");
        assertThatThrownBy(() -> plan(terms("metric", "hamming"), 4, 3)).hasMessageContaining("equal length");
        assertThatThrownBy(() -> plan(terms(), 4, -1)).hasMessageContaining("length -1");
        assertThatThrownBy(() -> Plan.of(terms(), new int[] {4}, new int[0])).hasMessageContaining("no record");
        assertThatThrownBy(() -> plan(terms(), 500_000_000, 500_000_000))
                .hasMessageContaining("more bytes than can be counted");
    }

    @Test
    void thePlanBoundsWhatTheResultReveals() {
        // Distances from 745 to 1000 are 256 values; one more takes another bit.
        assertThat(plan(terms(), 1000, 255).bitsRevealedTo(Role.PROPOSER)).isEqualTo(8);
        assertThat(plan(terms(), 1000, 256).bitsRevealedTo(Role.RESPONDER)).isEqualTo(9);
        Terms within = terms("maxRecords", 3, "reveal", json("to", "proposer", "what", "within", "threshold", 5));
        Plan plan = Plan.of(within, new int[] {50, 50}, new int[] {50, 51, 52});
        assertThat(plan.bitsRevealedTo(Role.PROPOSER)).isEqualTo(6);
        assertThat(plan.bitsRevealedTo(Role.RESPONDER)).isZero();
    }

    private static Map<String, Object> matrix(String text) {
        return with(GLOBAL, "scoring", json("matrix", text));
    }

    private static Arguments refusal(String message, Map<String, Object> json) {
        return Arguments.of(message, json);
    }
}
