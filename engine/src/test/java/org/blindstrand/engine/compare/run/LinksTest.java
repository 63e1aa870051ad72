package org.blindstrand.engine.compare.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.blindstrand.engine.Runs.PATIENCE;
import static org.blindstrand.engine.Runs.alike;
import static org.blindstrand.engine.Runs.encode;
import static org.blindstrand.engine.Runs.json;
import static org.blindstrand.engine.Runs.plan;
import static org.blindstrand.engine.Runs.terms;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.blindstrand.engine.Contribution;
import org.blindstrand.engine.Journal;
import org.blindstrand.engine.Party;
import org.blindstrand.engine.Plan;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.Runs;
import org.blindstrand.engine.Terms;
import org.blindstrand.engine.Views;
import org.blindstrand.engine.mpc.circuit.PackedNumbers;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("security")
class LinksTest {
    /** A party sees every number that is opened, whatever its node goes on to show. */
    @ParameterizedTest
    @ValueSource(strings = {"garbling", "products", "sharing"})
    void pairsThatAreNoLinkAllOpenToTheSameNumbers(String method) throws IOException {
        Terms terms = terms(
                "metric",
                "snp-distance",
                "method",
                method,
                "maxRecords",
                4,
                "reveal",
                json("what", "links", "threshold", 1, "to", "proposer", "sites", true, "minSites", 3));
        Plan plan = Plan.of(terms, alike(1, 6), alike(4, 6));
        Map<Role, Journal> journals = Map.of(Role.PROPOSER, Runs.journal(), Role.RESPONDER, Runs.journal());
        Views.sent((role, channel) -> Party.runUnit(
                plan.units().getFirst(),
                role,
                Contribution.of(
                        role == Role.PROPOSER
                                ? encode(terms, "AAAAAA")
                                : encode(terms, "CCAAAA", "CCCCCN", "AANNNN", "CAAAAN")),
                journals.get(role),
                channel,
                PATIENCE,
                (_, _) -> {}));

        List<PackedNumbers> opened =
                Checkpoint.readFinished(journals.get(Role.PROPOSER), 0).result();
        assertThat(opened.getFirst().toList()).containsExactly(0L, 0L, 0L, 1L);
        assertThat(opened.get(1).toList()).endsWith(-1L);
        assertThat(opened.getLast().toList()).endsWith(5L);
        for (PackedNumbers column : opened) {
            // Unlike a number that is read, its bits are not clamped.
            assertThat(IntStream.range(0, 3).mapToLong(pair -> column.widenedShare(pair, Role.PROPOSER)))
                    .containsOnly(column.range().low());
        }
    }

    @Test
    void aLinkCountsForItsPossibleValues() {
        Terms terms = terms("metric", "snp-distance", "reveal", json("what", "links", "threshold", 6));

        assertThat(plan(terms, 30_000, 30_000).bitsRevealedTo(Role.PROPOSER)).isEqualTo(3);
    }
}
