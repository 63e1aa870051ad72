package org.blindstrand.engine.compare.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.blindstrand.engine.Runs.PATIENCE;
import static org.blindstrand.engine.Runs.json;
import static org.blindstrand.engine.Runs.with;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.blindstrand.engine.CheatingException;
import org.blindstrand.engine.Duel;
import org.blindstrand.engine.PinnedRunsTest;
import org.blindstrand.engine.Pins;
import org.blindstrand.engine.Plan;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.Terms;
import org.blindstrand.engine.compare.fields.CircuitVersion;
import org.blindstrand.engine.compare.terms.ParsedTerms;
import org.blindstrand.engine.mpc.channel.Link;
import org.blindstrand.engine.mpc.covert.Covert;
import org.blindstrand.engine.mpc.gates.Circuit;
import org.blindstrand.engine.mpc.gates.InputBits;
import org.blindstrand.engine.mpc.gates.Wires;
import org.blindstrand.engine.mpc.run.Run;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** A judge of stored evidence must rebuild the very gates and digest of the release that ran. */
class EarlierEvidenceTest {
    private static final int[] ROWS = {9};
    private static final int[] COLUMNS = {9, 9};

    static Stream<Arguments> circuits() {
        Map<String, Object> within = json("what", "within", "threshold", 3);
        Map<String, Map<String, Object>> first = new HashMap<>(PinnedRunsTest.METRICS);
        first.putAll(Map.of(
                "within", json("reveal", within),
                "certain", json("reveal", with(within, "threshold", 12)),
                "nearest", json("reveal", json("what", "nearest", "to", "proposer")),
                "sites", json("metric", "snp-distance", "reveal", with(within, "minSites", 5, "sites", true)),
                "sets", json("metric", "shared-variants"),
                "guest", json("guests", "responder"),
                "two-guests", json("guests", "both")));
        Map<String, Map<String, Object>> second = new HashMap<>(first);
        second.putAll(Map.of(
                "inside", json("inside", "proposer"),
                "inside-wildcards", json("inside", "responder", "ambiguous", "wildcard"),
                "links", json("metric", "snp-distance", "reveal", json("what", "links", "fraction", 0.7)),
                "alleles", json("metric", "allele-distance"),
                "kinship", json("metric", "kinship", "reveal", json("what", "nearest"))));
        return Stream.concat(in(CircuitVersion.RELEASE_1, first), in(CircuitVersion.RELEASE_2, second));
    }

    @Tag("pins")
    @ParameterizedTest
    @MethodSource("circuits")
    @Tag("slow")
    void theGatesAndTheDigestArePinned(CircuitVersion version, String name, Map<String, Object> terms)
            throws IOException {
        WholeUnit unit = WholeUnits.of(ParsedTerms.read(asStored(terms), version), ROWS, COLUMNS);
        Circuit circuit = unit.circuit.circuit();

        Pins.checkRun("evidence" + version.number + "." + name, (role, channel, random) -> {
            try (Link link = new Link(channel, PATIENCE, false, _ -> {})) {
                var run = new Run(role, link, random, Pins.KEY, unit.digest(), _ -> {});
                new Covert(2).run(circuit, InputBits.of(new byte[circuit.inputs(role)]), run);
                link.flush();
            }
        });
    }

    /** The garbler inverts the output of every circuit, so it is caught whichever one is checked. */
    @Tag("security")
    @ParameterizedTest
    @EnumSource(CircuitVersion.class)
    void aCheatIsConvictedUnderEachVersion(CircuitVersion version) throws Exception {
        Map<String, Object> terms = json("alphabet", "acgt");
        WholeUnit unit = WholeUnits.of(ParsedTerms.read(asStored(terms), version), ROWS, COLUMNS);
        Circuit honest = unit.circuit.circuit();
        var inverted = new Circuit(
                gates -> {
                    Wires outputs = honest.run(gates);
                    gates.not(outputs, outputs, honest.outputs());
                    return outputs;
                },
                honest.tally(),
                honest.outputs(),
                honest.recipients());
        Duel.Protocol covert =
                Duel.running(new Covert(2), role -> role == Role.PROPOSER ? inverted : honest, unit.digest(), Pins.KEY);

        IOException caught = Duel.run(
                        0,
                        0,
                        0,
                        (role, _, link, random) -> covert.run(role, new byte[honest.inputs(role)], link, random),
                        Duel.none())
                .get(Role.RESPONDER)
                .failure();
        byte[] evidence = ((CheatingException) caught).evidence().orElseThrow();

        assertThat(Plan.of(Terms.parse(asStored(terms)), ROWS, COLUMNS).convicts(evidence, Pins.KEY))
                .isTrue();
        assertThat(Plan.of(Terms.parse(asStored(json())), ROWS, COLUMNS).convicts(evidence, Pins.KEY))
                .isFalse();
    }

    private static Stream<Arguments> in(CircuitVersion version, Map<String, Map<String, Object>> jobs) {
        return jobs.entrySet().stream().map(job -> Arguments.of(version, job.getKey(), job.getValue()));
    }

    private static Map<String, Object> asStored(Map<String, Object> terms) {
        return with(terms, "security", "covert", "deterrence", 0.5, "band", "auto", "maxRecords", COLUMNS.length);
    }
}
