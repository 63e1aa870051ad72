package org.blindstrand.engine.compare.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.blindstrand.engine.Runs.PATIENCE;
import static org.blindstrand.engine.Runs.alike;
import static org.blindstrand.engine.Runs.json;

import java.io.IOException;
import java.nio.channels.ByteChannel;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.blindstrand.engine.Journal;
import org.blindstrand.engine.PairResult;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.Signatures;
import org.blindstrand.engine.Views;
import org.blindstrand.engine.compare.terms.ParsedTerms;
import org.blindstrand.engine.mpc.circuit.Abilities;
import org.blindstrand.engine.mpc.garbling.Garbling;
import org.blindstrand.engine.mpc.run.Cost;
import org.blindstrand.engine.mpc.run.ResumableBackEnd;
import org.blindstrand.engine.mpc.run.Run;
import org.blindstrand.engine.mpc.run.Runner;
import org.blindstrand.engine.mpc.run.Totals.Total;
import org.blindstrand.engine.mpc.sharing.Sharing;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A unit of SNP links from dealt totals, between two parties. */
@Tag("security")
class TotalsUnitTest {
    private static final int LENGTH = 29_903;
    private static final List<Total> TOTALS = Collections.nCopies(2, new Total(LENGTH, 2));

    private Map<Role, Kept> journals = newJournals();

    private static final class Kept implements Journal {
        final List<byte[]> history = new ArrayList<>(List.of(new byte[0]));
        int fatalWrite;

        @Override
        public byte[] read(int unit) {
            return history.getLast();
        }

        @Override
        public void write(int unit, byte[] state) throws IOException {
            if (--fatalWrite == 0) {
                throw new IOException("died");
            }
            history.add(state);
        }

        List<Integer> sizes() {
            return history.stream().map(state -> state.length).toList();
        }
    }

    /** Garbling takes these pairs in two groups. */
    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void theLinksComeOutForThePlannedBytesAndOnlyTheyAreKept(boolean shared) throws IOException {
        Grid grid = grid("both", shared ? new Sharing() : new Garbling(), 5, 1001);
        WorkUnit unit = unit(grid, pair -> pair % 1000);

        Map<Role, byte[]> sent = run(unit);

        Cost cost = unit.least().plus(StoredShares.FINISHING_COST);
        assertThat(sent.get(Role.PROPOSER)).hasSize((int) cost.fromProposer());
        assertThat(sent.get(Role.RESPONDER)).hasSize((int) cost.fromResponder());
        for (Role role : Role.values()) {
            assertThat(links(grid, role).stream()
                            .map(link -> List.of(
                                    1001 * link.proposer() + link.responder(),
                                    link.value().intValue())))
                    .containsExactlyElementsOf(IntStream.range(0, 5005)
                            .filter(pair -> pair % 1000 <= 6)
                            .mapToObj(pair -> List.of(pair, pair % 1000))
                            .toList());
            assertThat(Checkpoint.read(journals.get(role), 0).bytes()).isEqualTo(cost.bytes());
            assertThat(journals.get(role).sizes().get(1)).isBetween(5005 / 2, 5005 / 2 + 200);
            assertThat(journals.get(role).sizes().getLast()).isLessThan(250);
        }
    }

    /** The other party waits for those writes. */
    @ParameterizedTest
    @ValueSource(strings = {"proposer", "responder"})
    void whatIsStoredHasTheSameSizeForAnyLinksIfOneSideIsNotDueThem(String to) throws IOException {
        Grid grid = grid(to, new Garbling(), 2, 200);
        List<List<?>> sizes = new ArrayList<>();
        for (int distance : new int[] {0, 7}) {
            journals = newJournals();
            run(unit(grid, _ -> distance));
            sizes.add(List.of(
                    journals.get(Role.PROPOSER).sizes(),
                    journals.get(Role.RESPONDER).sizes()));
            Role due = to.equals("proposer") ? Role.PROPOSER : Role.RESPONDER;
            assertThat(links(grid, due)).hasSize(distance == 0 ? 400 : 0);
            assertThat(Checkpoint.read(journals.get(due.other()), 0).result()).isEmpty();
        }

        assertThat(sizes.getFirst()).isEqualTo(sizes.getLast());
    }

    /** The second run has other totals, under which no pair is a link. */
    @ParameterizedTest
    @CsvSource({"PROPOSER, 2", "RESPONDER, 2", "RESPONDER, 3", "RESPONDER, 4"})
    void onceBothHaveStoredTheirSharesASecondRunGivesTheFirstAnswer(Role dying, int write) throws IOException {
        Grid grid = grid("both", new Garbling(), 2, 50);
        journals.get(dying).fatalWrite = write;
        assertThatThrownBy(() -> run(unit(grid, pair -> pair))).isInstanceOf(IOException.class);

        Map<Role, byte[]> sent = run(unit(grid, _ -> LENGTH));

        assertThat(sent.get(Role.PROPOSER)).hasSizeLessThan(200);
        assertThat(links(grid, Role.PROPOSER)).hasSize(7).isEqualTo(links(grid, Role.RESPONDER));
    }

    /** Its shares are there, but the other side's are gone. */
    @ParameterizedTest
    @EnumSource(Role.class)
    void aPartyThatGoesBackToBeforeItsResultGetsNoNewRun(Role forgetful) throws IOException {
        WorkUnit unit = unit(grid("both", new Garbling(), 1, 3), pair -> pair);
        run(unit);
        List<byte[]> history = journals.get(forgetful).history;
        history.add(history.get(1));
        List<String> refusals = new ArrayList<>();

        assertThatThrownBy(() -> Views.sent((role, channel) -> {
                    try {
                        half(unit, role, channel);
                    } catch (IOException e) {
                        if (role == Role.RESPONDER) {
                            refusals.add(e.getMessage());
                        }
                        throw e;
                    }
                }))
                .isInstanceOf(IOException.class);

        assertThat(refusals).singleElement().asString().contains("lost shares");
    }

    @Test
    void tenMillionPairsTakeThirtyBytesEachAndFewRoundTrips() {
        Grid grid = grid("both", new Sharing(), 500, 20_000);
        Cost cost = TotalsUnit.of(grid, grid.all(), new DealtTotals(TOTALS, List.of(), 0), PartyInput::records)
                .least();

        assertThat(cost.bytes()).isLessThan(30 * grid.pairs());
        assertThat(cost.rounds()).isLessThan(80);
        assertThat(cost.heap()).isLessThan(200 << 20);
    }

    private static Map<Role, Kept> newJournals() {
        return Map.of(Role.PROPOSER, new Kept(), Role.RESPONDER, new Kept());
    }

    private static Grid grid(String to, ResumableBackEnd backEnd, int rows, int columns) {
        ParsedTerms terms = ParsedTerms.read(json(
                "metric",
                "snp-distance",
                "reveal",
                json("what", "links", "threshold", 6, "minSites", 27_000, "to", to)));
        return new Grid(
                new Pricer(new PairsCircuit(terms, Abilities.SHARED), backEnd, false),
                alike(rows, LENGTH),
                alike(columns, LENGTH));
    }

    private static WorkUnit unit(Grid grid, IntUnaryOperator distance) {
        List<long[]> pairs = IntStream.range(0, grid.all().pairs())
                .mapToObj(pair -> new long[] {distance.applyAsInt(pair), LENGTH})
                .toList();
        return TotalsUnit.of(grid, grid.all(), new DealtTotals(TOTALS, pairs, 1), PartyInput::records);
    }

    private List<PairResult> links(Grid grid, Role role) throws IOException {
        return new Findings(
                        grid.terms(),
                        grid.all(),
                        Checkpoint.readFinished(journals.get(role), 0).result())
                .results();
    }

    private Map<Role, byte[]> run(WorkUnit unit) throws IOException {
        return Views.sent((role, channel) -> half(unit, role, channel));
    }

    private void half(WorkUnit unit, Role role, ByteChannel channel) throws IOException {
        Runner.run(role, channel, PATIENCE, _ -> {}, List.of(), () -> link -> {
            var run = new Run(role, link, new SecureRandom(), Signatures.NONE, new byte[0], _ -> {});
            var stored = new StoredShares(run, journals.get(role), 0, Checkpoint.read(journals.get(role), 0));
            stored.finish(unit.run(run, new PartyInput(List.of(), Map.of()), stored, (_, _) -> {}));
            return role;
        });
    }
}
