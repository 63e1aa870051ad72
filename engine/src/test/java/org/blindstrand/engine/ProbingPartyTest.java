package org.blindstrand.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.blindstrand.engine.Runs.PATIENCE;
import static org.blindstrand.engine.Runs.encode;
import static org.blindstrand.engine.Runs.json;
import static org.blindstrand.engine.Runs.plan;
import static org.blindstrand.engine.Runs.terms;
import static org.blindstrand.engine.Runs.value;

import java.io.IOException;
import java.nio.channels.ByteChannel;
import java.util.Map;
import org.blindstrand.engine.mpc.channel.BothEnds;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What a party at the semi-honest level can find out by small departures, without garbling another circuit. */
@Tag("security")
@Tag("slow")
class ProbingPartyTest {
    /** If a spoilt share failed the run for some results only, the failure would tell which it was. */
    @ParameterizedTest
    @EnumSource(Role.class)
    void aSideThatIsDueNothingLearnsNothingBySpoilingItsShare(Role prober) {
        Terms terms = terms("reveal", json("to", prober == Role.PROPOSER ? "responder" : "proposer"));
        for (int offset : new int[] {1, 4, 8, 16, 128}) {
            assertThat(failsWith(terms, prober, offset, "AAAAAAAAA"))
                    .as("offset %d", offset)
                    .isEqualTo(failsWith(terms, prober, offset, "CCCCCCCCC"));
        }
    }

    @ParameterizedTest
    @EnumSource(Role.class)
    void anImpossibleResultThatBothAreDueFailsTheRun(Role spoiler) {
        assertThat(failsWith(terms(), spoiler, 1, "AAAAAAAAA")).isTrue();
        assertThat(failsWith(terms(), spoiler, 0, "AAAAAAAAA")).isFalse();
    }

    /** The responder hears that one record is far off, breaks off, and learns the distance of another. */
    @Test
    void aRetryWithAnotherRecordIsPaidFor() throws IOException {
        Terms terms = terms("alphabet", "acgt", "band", "auto");
        Plan plan = plan(terms, 127, 127);
        Map<Role, Journal> journals = Map.of(Role.PROPOSER, new MemoryJournal(), Role.RESPONDER, new MemoryJournal());
        String ours = "A".repeat(127);

        assertThatThrownBy(() -> BothEnds.run(
                        channel -> runUnit(
                                plan,
                                Role.PROPOSER,
                                ours,
                                journals,
                                new Tap(channel, plan.minBytes() + 1000, ByteChannel::close)),
                        channel -> runUnit(plan, Role.RESPONDER, "C".repeat(127), journals, channel)))
                .isInstanceOf(IOException.class);
        BothEnds.run(
                channel -> runUnit(plan, Role.PROPOSER, ours, journals, channel),
                channel -> runUnit(plan, Role.RESPONDER, ours, journals, channel));

        // No one record ends so, as a distance of 0 fits the first band. So there are more endings than the 128
        // distances.
        Outcome outcome = Party.outcome(plan, Role.RESPONDER, journals.get(Role.RESPONDER));
        assertThat(value(outcome)).isZero();
        assertThat(outcome.bytes()).isGreaterThan(2 * plan.minBytes());
        assertThat(plan.bitsRevealedTo(Role.RESPONDER)).isEqualTo(8);
        assertThat(plan(terms("alphabet", "acgt"), 127, 127).bitsRevealedTo(Role.RESPONDER))
                .isEqualTo(7);
    }

    private static boolean failsWith(Terms terms, Role spoiler, int offset, String honest) {
        Plan plan = plan(terms, 9, 9);
        Role victim = spoiler == Role.PROPOSER ? Role.RESPONDER : Role.PROPOSER;
        Map<Role, Journal> journals = Map.of(Role.PROPOSER, new MemoryJournal(), Role.RESPONDER, new MemoryJournal());
        // A share is the only write of eight bytes.
        Tap.Editor spoiling = (_, bytes) -> bytes[0] ^= (byte) (bytes.length == Long.BYTES ? offset : 0);
        return catchThrowable(() -> BothEnds.run(
                        channel -> runUnit(plan, victim, honest, journals, channel),
                        channel -> runUnit(plan, spoiler, "AAAAAAAAA", journals, new Tap(channel, spoiling))))
                != null;
    }

    private static Role runUnit(Plan plan, Role role, String record, Map<Role, Journal> journals, ByteChannel channel)
            throws IOException {
        Party.runUnit(
                plan.units().getFirst(),
                role,
                Contribution.of(encode(plan.terms(), record)),
                journals.get(role),
                channel,
                PATIENCE,
                (_, _) -> {});
        return role;
    }
}
