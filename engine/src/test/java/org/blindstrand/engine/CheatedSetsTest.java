package org.blindstrand.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.blindstrand.engine.Runs.PATIENCE;
import static org.blindstrand.engine.Runs.encode;
import static org.blindstrand.engine.Runs.plan;
import static org.blindstrand.engine.Runs.terms;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.ByteChannel;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.blindstrand.engine.compare.run.Checkpoint;
import org.blindstrand.engine.compare.run.PartyInput;
import org.blindstrand.engine.compare.run.StoredShares;
import org.blindstrand.engine.mpc.channel.BothEnds;
import org.blindstrand.engine.mpc.channel.Link;
import org.blindstrand.engine.mpc.run.Run;
import org.blindstrand.engine.mpc.run.Runner;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** A cheat gets no more out of a comparison of sets than its public size pays for, and cannot choose how they are hashed. */
@Tag("security")
@Tag("slow")
class CheatedSetsTest {
    private static final int GREETING_BYTES = 36;

    /** Against 1,024 members, the buckets of a set of 256 have some 460 places. The cheat fills spare ones. */
    @ParameterizedTest
    @CsvSource({
        "covert, RESPONDER, 256, 256",
        "covert, RESPONDER, 257, 0",
        "covert, PROPOSER, 330, 0",
        "malicious, RESPONDER, 330, 0"
    })
    void aSetWithMoreMembersThanItsLengthSharesNothing(String level, Role cheat, int members, long shared)
            throws IOException {
        Terms terms = level.equals("covert")
                ? terms("metric", "shared-variants", "security", level, "deterrence", 0.5)
                : terms("metric", "shared-variants", "security", level);
        Plan plan = cheat == Role.RESPONDER ? plan(terms, 1024, 256) : plan(terms, 256, 1024);

        List<List<Long>> answers = BothEnds.run(
                channel -> play(plan, Role.PROPOSER, cheat == Role.PROPOSER ? members : 1000, channel),
                channel -> play(plan, Role.RESPONDER, cheat == Role.RESPONDER ? members : 1000, channel));

        assertThat(answers).containsOnly(List.of(shared));
    }

    /** The cheat waits for the other's part of the salt, and then sends the part that suits it. */
    @ParameterizedTest
    @EnumSource(Role.class)
    void aPartOfTheSaltThatWasChosenLateIsCaught(Role cheat) {
        Plan plan = plan(terms("metric", "shared-variants", "security", "malicious"), 256, 256);
        Role victim = cheat == Role.PROPOSER ? Role.RESPONDER : Role.PROPOSER;

        assertThatThrownBy(() -> BothEnds.run(channel -> play(plan, victim, 3, channel), channel -> {
                    try (Link link = new Link(channel, PATIENCE, false, _ -> {})) {
                        link.send(link.receive(GREETING_BYTES));
                        link.send(new byte[64]);
                        while (true) {
                            link.receive(1);
                        }
                    } catch (UncheckedIOException victimHasLeft) {
                        return List.<Long>of();
                    }
                }))
                .isInstanceOf(CheatingException.class)
                .hasMessageContaining("opened a commitment");
    }

    /** It enters so many members, whatever length the plan has for it. */
    private static List<Long> play(Plan plan, Role role, int members, ByteChannel channel) throws IOException {
        String set = IntStream.range(0, members).mapToObj(Integer::toString).collect(Collectors.joining("\n"));
        byte[] digests = encode(plan.terms(), set).getFirst().codesUnder(plan.terms());
        return Runner.run(role, channel, PATIENCE, _ -> {}, plan.layout().greetings(0), () -> link -> {
            var run = new Run(
                    role,
                    link,
                    Pins.seeded(role.name()),
                    Pins.KEY,
                    plan.units().getFirst().work().digest(),
                    _ -> {});
            var stored = new StoredShares(run, new MemoryJournal(), 0, new Checkpoint());
            return plan.units()
                    .getFirst()
                    .work()
                    .run(run, new PartyInput(List.of(digests), Map.of()), stored, (_, _) -> {})
                    .getFirst()
                    .toList();
        });
    }
}
