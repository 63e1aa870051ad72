package org.blindstrand.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.blindstrand.engine.Runs.dryRun;
import static org.blindstrand.engine.Runs.encode;
import static org.blindstrand.engine.Runs.json;
import static org.blindstrand.engine.Runs.plan;
import static org.blindstrand.engine.Runs.random;
import static org.blindstrand.engine.Runs.terms;
import static org.blindstrand.engine.Runs.value;
import static org.blindstrand.engine.Runs.with;

import java.io.IOException;
import java.security.SecureRandom;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.blindstrand.engine.compare.guest.Splitter;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Comparisons on shares give what they give between labs, and show neither node a guest's result. */
@Tag("slow")
class GuestsTest {
    private static final String OURS = "ACGTTGCAAC";
    private static final String THEIRS = "ACGTGCATAC";

    @ParameterizedTest
    @FieldSource("org.blindstrand.engine.RandomCase#METRICS")
    void everyMetricMatchesTheOracle(String metric) throws IOException {
        for (int seed = 0; seed < 4; seed++) {
            RandomCase drawn = new RandomCase(metric, seed, 40, 9);
            Terms terms = Terms.parse(with(drawn.terms, "guests", seed % 2 == 0 ? "both" : "responder"));
            Outcome outcome = dryRun(terms, drawn.a, drawn.b);
            assertThat(value(outcome) + 0.0).isEqualTo(drawn.expected + 0.0);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"semi-honest", "covert", "malicious"})
    void everyWayOfRevealingWorksAtEveryLevel(String level) throws IOException {
        for (Map<String, Object> terms : GuardedMetricsTest.WAYS_OF_REVEALING) {
            assertThat(GuardedMetricsTest.runOnCollections(level, with(terms, "guests", "both")))
                    .isEqualTo(GuardedMetricsTest.runOnCollections("semi-honest", terms));
        }
    }

    @Test
    void aLongRecordFillsManyLanesOfTheCheck() throws IOException {
        String genome = random(new Random(1), "ACGTN", 20_000);
        assertThat(value(dryRun(terms("metric", "hamming", "guests", "both"), genome, "R" + genome.substring(1))))
                .isEqualTo(1);
    }

    @Test
    @Tag("security")
    void aHelperGetsOnlyWordsThatChangeFromRunToRun() throws IOException {
        Guest first = new Guest(terms("guests", "responder"));
        Guest second = new Guest(first.terms);
        List<Outcome> outcomes = first.run();
        assertThat(value(outcomes.getFirst())).isEqualTo(2);
        assertThat(outcomes.getLast().result()).isEmpty();
        assertThat(first.splitter.unmask(outcomes.getLast().maskedResult())).contains(List.of(-2L));
        assertThat(outcomes.getLast().maskedResult())
                .doesNotContain(-2L, 2L)
                .doesNotContainAnyElementsOf(second.run().getLast().maskedResult());
    }

    @Test
    @Tag("security")
    void aGuestThatIsDueNothingGetsOnlyATag() throws IOException {
        Guest guest = new Guest(terms("guests", "responder", "reveal", json("to", "proposer")));
        assertThat(guest.splitter.unmask(guest.run().getLast().maskedResult())).contains(List.of());
    }

    /** The tag, the key, the first codes and the padding after the last. */
    @ParameterizedTest
    @CsvSource({"PROPOSER,16", "RESPONDER,24", "PROPOSER,32", "RESPONDER,39"})
    @Tag("security")
    void aChangedShareFailsTheRun(Role node, int place) {
        Guest guest = new Guest(terms("guests", "responder"));
        guest.shares.get(node)[place] ^= 4;
        assertThatThrownBy(guest::run).isInstanceOf(ChangedShareException.class);
    }

    @Test
    @Tag("security")
    void aChangedPadOrResultIsRefusedByTheGuest() throws IOException {
        Guest guest = new Guest(terms("guests", "responder"));
        List<Long> masked = guest.run().getLast().maskedResult();
        assertThat(guest.splitter.unmask(List.of(masked.getFirst(), masked.getLast() ^ 1)))
                .isEmpty();
        assertThat(guest.splitter.unmask(masked.subList(0, 1))).isEmpty();
        guest.shares.get(Role.PROPOSER)[0] ^= 1;
        assertThat(guest.splitter.unmask(guest.run().getLast().maskedResult())).isEmpty();
    }

    /** DNA has 15 symbols in 4 bits, and a dishonest party can enter the sixteenth code. */
    @ParameterizedTest
    @ValueSource(strings = {"semi-honest", "covert", "malicious"})
    @Tag("security")
    void aCodeThatStandsForNoSymbolCountsAsTheFirst(String level) throws IOException {
        for (Map<String, Object> json :
                List.of(json("strand", "both"), json("metric", "smith-waterman", "guests", "responder"))) {
            Terms terms = Terms.parse(with(json, "security", level));
            if (!terms.isResumable()) {
                byte[] codes =
                        encode(terms, THEIRS).getFirst().codesUnder(terms).clone();
                codes[0] = 15;
                Outcome outcome = DryRun.run(
                        plan(terms, 10, 10), encode(terms, OURS), List.of(new Sequence(terms, codes, 0)), (_, _) -> {});
                assertThat(value(outcome)).isEqualTo(value(dryRun(Terms.parse(json), OURS, THEIRS)));
            }
        }
    }

    @Test
    void setsAndArithmeticLabelsAreNotForGuests() {
        assertThatThrownBy(() -> terms("metric", "shared-variants", "guests", "both"))
                .hasMessageContaining("terms.guests does not apply");
        assertThatThrownBy(() -> terms("scheme", "arithmetic", "guests", "both"))
                .hasMessageContaining("terms.scheme");
    }

    private static final class Guest {
        final Terms terms;
        final Splitter splitter;
        final Map<Role, byte[]> shares;

        Guest(Terms terms) {
            this.terms = terms;
            splitter = new Splitter(List.of(encode(terms, THEIRS).getFirst().codesUnder(terms)), 4, new SecureRandom());
            shares = Map.of(
                    Role.PROPOSER, splitter.shareOf(Role.PROPOSER), Role.RESPONDER, splitter.shareOf(Role.RESPONDER));
        }

        List<Outcome> run() throws IOException {
            return DryRun.runBoth(
                    plan(terms, OURS.length(), THEIRS.length()),
                    Contribution.of(encode(terms, OURS)).withShare(Role.RESPONDER, shares.get(Role.PROPOSER)),
                    Contribution.of(List.of()).withShare(Role.RESPONDER, shares.get(Role.RESPONDER)),
                    (_, _) -> {});
        }
    }
}
