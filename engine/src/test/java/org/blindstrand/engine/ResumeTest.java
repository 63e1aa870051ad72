package org.blindstrand.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.blindstrand.engine.Runs.PATIENCE;
import static org.blindstrand.engine.Runs.encode;
import static org.blindstrand.engine.Runs.inBackground;
import static org.blindstrand.engine.Runs.plan;
import static org.blindstrand.engine.Runs.terms;
import static org.blindstrand.engine.Runs.value;

import java.io.IOException;
import java.nio.channels.ByteChannel;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.blindstrand.engine.mpc.channel.BothEnds;
import org.blindstrand.engine.mpc.channel.PipeEnd;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** A unit of two rounds, with a party that dies at each of its writes in turn. */
@Tag("security")
@Tag("slow")
class ResumeTest {
    private static final Terms TERMS = terms("alphabet", "acgt", "band", "auto", "scheme", "boolean");
    private static final String OURS = "A".repeat(80);
    private static final String THEIRS = "C".repeat(80);
    private static final Plan PLAN = plan(TERMS, 80, 80);

    private final Map<Role, Mortal> journals = Map.of(Role.PROPOSER, new Mortal(), Role.RESPONDER, new Mortal());

    private static final class Mortal implements Journal {
        final List<byte[]> history = new ArrayList<>(List.of(new byte[0]));
        int fatalWrite;
        boolean storesFirst;

        @Override
        public byte[] read(int unit) {
            return history.getLast();
        }

        @Override
        public void write(int unit, byte[] state) throws IOException {
            boolean dies = --fatalWrite == 0;
            if (!dies || storesFirst) {
                history.add(state);
            }
            if (dies) {
                throw new IOException("died");
            }
        }
    }

    static Stream<Arguments> deaths() {
        return Stream.of(Role.values())
                .flatMap(role -> IntStream.rangeClosed(1, role == Role.PROPOSER ? 3 : 6)
                        .boxed()
                        .flatMap(
                                write -> Stream.of(Arguments.of(role, write, false), Arguments.of(role, write, true))));
    }

    @ParameterizedTest
    @MethodSource("deaths")
    void aSecondRunFinishesAndComputesOnlyWhatTheProposerHadNotStored(Role dying, int write, boolean storesFirst)
            throws Exception {
        journals.get(dying).fatalWrite = write;
        journals.get(dying).storesFirst = storesFirst;
        assertThatThrownBy(() -> run(THEIRS)).hasRootCauseInstanceOf(IOException.class);
        int stored = journals.get(Role.PROPOSER).history.size() - 1;

        long sent = run(THEIRS);

        for (Role role : Role.values()) {
            assertThat(value(Party.outcome(PLAN, role, journals.get(role)))).isEqualTo(80);
        }
        long lastRound = PLAN.maxBytes() - PLAN.minBytes();
        assertThat(sent).isLessThan(stored >= 2 ? 200 : stored == 1 ? lastRound + 20_000 : PLAN.maxBytes());
    }

    @Test
    void anotherInputAfterTheReleaseGetsTheOldAnswer() throws Exception {
        run(THEIRS);

        assertThat(run(OURS)).isLessThan(200);
        assertThat(value(Party.outcome(PLAN, Role.RESPONDER, journals.get(Role.RESPONDER))))
                .isEqualTo(80);
    }

    @ParameterizedTest
    @EnumSource(Role.class)
    void aPartyThatClaimsToHaveLostItsSharesGetsNoNewRun(Role forgetful) throws Exception {
        run(THEIRS);
        journals.get(forgetful).history.add(new byte[0]);

        assertThatThrownBy(() -> run(THEIRS)).rootCause().hasMessageContaining("lost shares");
    }

    /** The first round has been opened, so computing it again would answer a second input. */
    @ParameterizedTest
    @EnumSource(Role.class)
    void norDoesOneThatClaimsItBetweenTwoRounds(Role forgetful) {
        journals.get(Role.PROPOSER).fatalWrite = 2;
        assertThatThrownBy(() -> run(THEIRS)).hasRootCauseInstanceOf(IOException.class);
        journals.get(forgetful).history.add(new byte[0]);

        assertThatThrownBy(() -> run(THEIRS)).rootCause().hasMessageContaining("lost shares");
    }

    /** Shares of two runs would open to a number that is neither's result. */
    @Test
    void sharesFromDifferentRunsAreNotOpened() throws Exception {
        run(THEIRS);
        byte[] earlier = journals.get(Role.RESPONDER).read(0);
        journals.values().forEach(journal -> journal.history.add(new byte[0]));
        run(THEIRS);
        journals.get(Role.RESPONDER).history.add(earlier);

        assertThatThrownBy(() -> run(THEIRS)).rootCause().hasMessageContaining("different runs");
    }

    /** The only writes of one byte say that a round is stored. The other side spoils its own, and so never says it. */
    @ParameterizedTest
    @EnumSource(Role.class)
    void noShareIsSentUntilTheOtherSideSaysThatItHasStoredItsOwn(Role honest) throws IOException {
        Tap.Editor denying = (_, bytes) -> bytes[0] ^= (byte) (bytes.length == 1 ? 1 : 0);
        List<Integer> undisturbed = writesOf(honest, (_, _) -> {});
        journals.values().forEach(journal -> journal.history.add(new byte[0]));

        List<Integer> denied = writesOf(honest, denying);

        // The first share follows the party's own word that it has stored, which only the responder gives first.
        int stored = undisturbed.indexOf(1);
        assertThat(undisturbed.get(stored + 1)).isEqualTo(Long.BYTES);
        assertThat(denied).isEqualTo(undisturbed.subList(0, honest == Role.RESPONDER ? stored + 1 : stored));
    }

    /** The size of each write of one party, until it ends or fails. */
    private List<Integer> writesOf(Role role, Tap.Editor ofTheOther) throws IOException {
        List<PipeEnd> ends = PipeEnd.pair();
        try (Tap own = new Tap(ends.getFirst());
                Tap other = new Tap(ends.getLast(), ofTheOther)) {
            for (Future<?> party : List.of(start(role, OURS, own), start(role.other(), OURS, other))) {
                var _ = catchThrowable(party::get);
            }
            return own.writeSizes;
        }
    }

    @Test
    void aUnitOfAnotherVersionOfTheProtocolIsNotResumed() throws Exception {
        run(THEIRS);
        journals.get(Role.RESPONDER).read(0)[3] = 2;

        assertThatThrownBy(() -> run(THEIRS)).rootCause().hasMessageContaining("begun in another version");
    }

    /** A cheat could otherwise hang up whenever it was about to be caught. It comes back with an empty journal. */
    @ParameterizedTest
    @EnumSource(Role.class)
    void aWholeRunThatBrokeOffIsNotBegunAgain(Role cheat) {
        Plan plan = plan(terms("metric", "hamming", "security", "malicious"), 80, 80);
        Role victim = cheat == Role.PROPOSER ? Role.RESPONDER : Role.PROPOSER;
        assertThatThrownBy(() -> BothEnds.run(
                        channel -> runUnit(plan, cheat, OURS, new Tap(channel, 100, ByteChannel::close)),
                        channel -> runUnit(plan, victim, OURS, channel)))
                .isInstanceOf(IOException.class);
        journals.get(cheat).history.add(new byte[0]);

        assertThatThrownBy(() -> BothEnds.run(
                        channel -> runUnit(plan, cheat, OURS, channel),
                        channel -> runUnit(plan, victim, OURS, channel)))
                .hasMessageContaining("never begun again");
    }

    @Test
    void thereIsNoOutcomeBeforeTheEnd() {
        assertThatThrownBy(() -> Party.outcome(PLAN, Role.PROPOSER, journals.get(Role.PROPOSER)))
                .hasMessageContaining("not finished");
    }

    /** Returns what the proposer sent, or throws the responder's failure. */
    private long run(String theirs) throws Exception {
        List<PipeEnd> ends = PipeEnd.pair();
        try (Tap proposer = new Tap(ends.getFirst());
                PipeEnd responder = ends.getLast()) {
            Future<?> proposing = start(Role.PROPOSER, OURS, proposer);
            try {
                start(Role.RESPONDER, theirs, responder).get();
            } finally {
                var _ = catchThrowable(proposing::get);
            }
            return proposer.written.size();
        }
    }

    private Future<?> start(Role role, String record, ByteChannel channel) {
        return inBackground(() -> runUnit(PLAN, role, record, channel));
    }

    private Role runUnit(Plan plan, Role role, String record, ByteChannel channel) throws IOException {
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
