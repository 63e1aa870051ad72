package org.blindstrand.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.blindstrand.engine.Runs.PATIENCE;
import static org.blindstrand.engine.Runs.encode;
import static org.blindstrand.engine.Runs.json;
import static org.blindstrand.engine.Runs.plan;
import static org.blindstrand.engine.Runs.terms;

import java.io.IOException;
import java.nio.channels.ByteChannel;
import java.util.Map;
import org.blindstrand.engine.mpc.channel.BothEnds;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("security")
class SuiteTest {
    private static final int[] FOUR = {4};

    @ParameterizedTest
    @CsvSource({
        "shared-variants, security, covert, security: covert with metric: shared-variants",
        "shared-variants, security, malicious, security: malicious with metric: shared-variants",
        "edit-distance, guests, both, guests: both"
    })
    void theFirstSuiteIsRefusedWhereItIsUnsafe(String metric, String field, String value, String named) {
        Terms terms = terms("metric", metric, field, value);

        assertThatThrownBy(() -> Plan.of(terms, Suite.V1, FOUR, FOUR))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageEndingWith(named);
        assertThat(plan(terms, 256, 256).suite()).isEqualTo(Suite.V2);
    }

    @Test
    void aLaterTermIsNamedUnlessItHasItsDefault() {
        Map<Map<String, Object>, String> later = Map.of(
                json("metric", "kinship"), "metric: kinship",
                json("metric", "snp-distance", "panel", "0".repeat(64)), "panel",
                json("metric", "snp-distance", "mask", "0".repeat(64)), "mask",
                json("inside", "proposer"), "inside",
                json("reveal", json("what", "links", "threshold", 1)), "reveal.what: links",
                json("reveal", json("what", "within", "fraction", 0.1)), "reveal.fraction",
                json("method", "garbling"), "method",
                json("network", json("megabits", 1000)), "network",
                json("silentTransfers", false), "silentTransfers",
                json("maxRecords", 10_001), "maxRecords: 10001");

        later.forEach((json, term) -> {
            assertThat(Suite.V1.refusedTerm(Terms.parse(json))).contains(term);
            assertThat(Terms.parse(Terms.parse(json).toMap())).isEqualTo(Terms.parse(json));
        });
        assertThat(terms("method", "auto", "network", json("megabits", 100), "silentTransfers", true))
                .isEqualTo(terms());
    }

    /** A program that names no suite may have release 1 at the other end. */
    @ParameterizedTest
    @CsvSource({
        "shared-variants, security, semi-honest",
        "lcs, security, covert",
        "lcs, security, malicious",
        "lcs, guests, responder"
    })
    void aPlanIsOtherwiseInTheFirstSuite(String metric, String field, String value) {
        assertThat(plan(terms("metric", metric, field, value), 256, 256).suite())
                .isEqualTo(Suite.V1);
    }

    @Test
    void partiesInDifferentSuitesDoNotRun() {
        assertThatThrownBy(() -> BothEnds.run(
                        channel -> run(Suite.V1, Role.PROPOSER, new MemoryJournal(), channel),
                        channel -> run(Suite.V2, Role.RESPONDER, new MemoryJournal(), channel)))
                .hasMessageContaining("another version");
    }

    @Test
    void aUnitStaysInTheSuiteThatItWasBegunIn() throws IOException {
        Journal proposers = new MemoryJournal();
        Journal responders = new MemoryJournal();
        BothEnds.run(
                channel -> run(Suite.V1, Role.PROPOSER, proposers, channel),
                channel -> run(Suite.V1, Role.RESPONDER, responders, channel));

        assertThatThrownBy(() -> BothEnds.run(
                        channel -> run(Suite.V2, Role.PROPOSER, proposers, channel),
                        channel -> run(Suite.V2, Role.RESPONDER, responders, channel)))
                .hasMessageContaining("another suite");

        proposers.read(0)[3] = (byte) (Suite.newest().number() + 1);
        assertThatThrownBy(() -> Party.outcome(plan(terms(), 4, 4), Role.PROPOSER, proposers))
                .hasMessageContaining("newer release");
    }

    private static Role run(Suite suite, Role role, Journal journal, ByteChannel channel) throws IOException {
        Party.runUnit(
                Plan.of(terms(), suite, FOUR, FOUR).units().getFirst(),
                role,
                Contribution.of(encode(terms(), "ACGT")),
                journal,
                channel,
                PATIENCE,
                (_, _) -> {});
        return role;
    }
}
