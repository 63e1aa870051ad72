package org.blindstrand.engine.compare.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.blindstrand.engine.Runs.random;

import java.security.SecureRandom;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import org.blindstrand.engine.Cleartext;
import org.blindstrand.engine.RandomCase;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.Signatures;
import org.blindstrand.engine.TwoParties;
import org.blindstrand.engine.compare.metric.Band;
import org.blindstrand.engine.compare.terms.ParsedTerms;
import org.blindstrand.engine.mpc.channel.Link;
import org.blindstrand.engine.mpc.circuit.Abilities;
import org.blindstrand.engine.mpc.circuit.PackedNumbers;
import org.blindstrand.engine.mpc.circuit.Scalar;
import org.blindstrand.engine.mpc.garbling.Garbling;
import org.blindstrand.engine.mpc.gates.SharedGates;
import org.blindstrand.engine.mpc.ot.Transfers;
import org.blindstrand.engine.mpc.run.Cost;
import org.blindstrand.engine.mpc.run.Run;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Three-halves garbling with look-ups by transfers, which the planner takes only for pairs too long to test many of. */
@Tag("slow")
class LookedUpTest {
    @ParameterizedTest
    @ValueSource(
            strings = {"edit-distance", "weighted-edit-distance", "needleman-wunsch", "smith-waterman", "lcs", "hcs"})
    void everyAlignmentMatchesTheOracleAndItsCount(String metric) throws Exception {
        for (int seed = 0; seed < 4; seed++) {
            RandomCase drawn = new RandomCase(metric, 70 + seed, 30, 12);
            check(drawn.terms, drawn.a, drawn.b, Band.full(drawn.a.length(), drawn.b.length()), drawn.expected);
        }
    }

    /** Its cells take several batches, which end in the middle of an anti-diagonal, and its columns several chunks. */
    @Test
    void aLongBandSlidesThroughItsBatches() throws Exception {
        Random random = new Random(5);
        String a = random(random, "ACGTN", 9000);
        String b = a.substring(0, 100) + a.substring(103, 8000) + "R" + a.substring(8001);

        check(Map.of(), a, b, Band.withMargin(a.length(), b.length(), 15), 4);
        check(Map.of(), a.substring(0, 50), a.substring(0, 50), Band.withMargin(50, 50, 0), 0);
    }

    private static void check(Map<String, Object> json, String a, String b, Band band, double expected)
            throws Exception {
        ParsedTerms terms = ParsedTerms.read(json);
        var backEnd = new Garbling(true, Transfers.Kind.SILENT);
        var circuit = new PairsCircuit(terms, Abilities.LOOKED_UP);
        Cost cost = backEnd.setUpCost().plus(backEnd.cost(new Pricer(circuit, backEnd, true).tally(band)));
        Function<Role, Function<Link, Long>> party = role -> link -> {
            var run = new Run(role, link, new SecureRandom(), Signatures.NONE, new byte[1], _ -> {});
            SharedGates gates = backEnd.setUp(run).gates();
            boolean proposes = role == Role.PROPOSER;
            Scalar score = Cleartext.answer(
                    circuit,
                    gates,
                    proposes ? Cleartext.encode(terms, a) : null,
                    proposes ? null : Cleartext.encode(terms, b),
                    band);
            assertThat(link.bytes()).isEqualTo(cost.bytes());
            return PackedNumbers.of(score.range(), new long[] {score.share(gates)})
                    .widenedShare(0, role);
        };
        TwoParties<Long, Long> shares = TwoParties.run(party.apply(Role.PROPOSER), party.apply(Role.RESPONDER));

        assertThat(terms.valueOf(shares.garbler() ^ shares.evaluator()).doubleValue())
                .as("%s", json)
                .isEqualTo(expected);
    }
}
