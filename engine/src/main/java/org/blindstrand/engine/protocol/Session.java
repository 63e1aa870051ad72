package org.blindstrand.engine.protocol;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import org.blindstrand.engine.Journal;
import org.blindstrand.engine.channel.Link;
import org.blindstrand.engine.circuit.Scalar;
import org.blindstrand.engine.garbling.Evaluator;
import org.blindstrand.engine.garbling.Garbler;
import org.blindstrand.engine.garbling.Labels;
import org.blindstrand.engine.gates.SemiHonestGates;
import org.blindstrand.engine.gates.Side;
import org.blindstrand.engine.metric.Strand;
import org.blindstrand.engine.terms.Reveal;
import org.jspecify.annotations.Nullable;

/**
 * One party's run of Yao's protocol over one unit of a {@link Schedule}. A round tries the next band of every pair that is
 * still open. Rounds that an earlier run stored are not computed again. With guests, or against a party that may
 * cheat, a {@link WholeSession} takes the rounds' place.
 */
public final class Session {

    private static final int DIGEST_BYTES = 32;
    static final int FRAME_BYTES = 2 * (Integer.BYTES + DIGEST_BYTES) + Release.FINISHING_BYTES;
    static final int FIXED_BYTES = FRAME_BYTES + Labels.SETUP_BYTES + Release.RESUMING_BYTES;

    private final Schedule schedule;
    private final int unit;
    private final Tile tile;
    private final Side side;
    private final Link link;
    private final Journal journal;
    private final Release release;
    private final Map<Side, List<List<Strand>>> records = new EnumMap<>(Side.class);
    private final Held held;
    private @Nullable SemiHonestGates gates;

    public Session(Schedule schedule, int unit, Side side, Held held, Link link, Journal journal) throws IOException {
        this.schedule = schedule;
        this.unit = unit;
        this.tile = schedule.tiles().get(unit);
        this.side = side;
        this.held = held;
        this.link = link;
        this.journal = journal;
        this.release = new Release(schedule.question().suite(), side, link, journal, unit);
    }

    /** What earlier runs of this unit moved for the rounds that they stored. */
    public long earlierBytes() {
        return release.earlierBytes();
    }

    /** Leaves the answers in the journal. {@code onWidening} is told the bytes of each round after the first. */
    public void run(LongConsumer onWidening, LongConsumer onWork) throws IOException {
        greet();
        if (schedule.question().agreement().isWhole()) {
            release.beginOnce();
            release.finish(WholeSession.run(schedule, side, held, link, onWork));
            return;
        }
        release.resume();
        release.finish(tile.selects() ? choose() : compare(onWidening));
    }

    private void greet() throws IOException {
        int suite = schedule.question().suite().number();
        byte[] digest = schedule.digest(unit);
        link.send(ByteBuffer.allocate(Integer.BYTES).putInt(suite).array());
        link.send(digest);
        if (ByteBuffer.wrap(link.receive(Integer.BYTES)).getInt() != suite) {
            throw new IOException("the other side speaks another version of the protocol");
        }
        if (!MessageDigest.isEqual(digest, link.receive(DIGEST_BYTES))) {
            throw new IOException("the other side has other terms or lengths");
        }
    }

    private List<Long> compare(LongConsumer onWidening) throws IOException {
        Reveal reveal = schedule.reveal();
        int outputs = reveal.outputs();
        Long[] answers = new Long[tile.pairs() * outputs];
        List<Integer> open = IntStream.range(0, tile.pairs()).boxed().toList();
        for (int round = 0; !open.isEmpty(); round++) {
            List<Attempt> attempts = attempts(open, round);
            if (round > 0) {
                onWidening.accept(Release.ROUND_BYTES
                        + attempts.stream().mapToLong(Attempt::bytes).sum());
            }
            Optional<List<Share>> stored = release.stored(round);
            List<Share> shares = stored.isPresent() ? stored.get() : compute(open, attempts);
            List<Long> opened = reveal.nearest().isPresent() ? List.of() : release.open(shares, reveal);
            if (opened.isEmpty()) {
                return opened;
            }
            List<Integer> stillOpen = new ArrayList<>();
            for (int i = 0; i < open.size(); i++) {
                System.arraycopy(
                        opened.subList(i * outputs, (i + 1) * outputs).toArray(),
                        0,
                        answers,
                        open.get(i) * outputs,
                        outputs);
                if (!schedule.question().isSettled(attempts.get(i).band(), opened.get(i * outputs))) {
                    stillOpen.add(open.get(i));
                }
            }
            open = stillOpen;
        }
        return List.of(answers);
    }

    private List<Attempt> attempts(List<Integer> pairs, int round) {
        return pairs.stream()
                .map(pair -> schedule.attempts(tile, pair).get(round))
                .toList();
    }

    private List<Share> compute(List<Integer> pairs, List<Attempt> attempts) throws IOException {
        List<List<Strand>> rows = records.computeIfAbsent(Side.GARBLER, this::enter);
        List<List<Strand>> columns = records.computeIfAbsent(Side.EVALUATOR, this::enter);
        List<Question.Case> cases = IntStream.range(0, pairs.size())
                .mapToObj(i -> new Question.Case(
                        rows.get(pairs.get(i) / columns.size()).getFirst(),
                        columns.get(pairs.get(i) % columns.size()),
                        attempts.get(i).band()))
                .toList();
        return release.commit(gates(), schedule.question().answers(gates(), cases));
    }

    private List<List<Strand>> enter(Side owner) {
        Tile.Span span = tile.records(owner);
        return IntStream.range(0, span.size())
                .mapToObj(i -> schedule.question()
                        .enter(
                                gates(),
                                owner,
                                schedule.length(owner, span.from() + i),
                                owner == side ? held.records().get(i) : null))
                .toList();
    }

    private List<Long> choose() throws IOException {
        if (release.stored(0).isEmpty()) {
            List<Scalar> chosen = new ArrayList<>();
            for (long[] row : storedScores()) {
                chosen.addAll(schedule.selection()
                        .choose(gates(), side == Side.GARBLER ? row : null, side == Side.GARBLER ? null : row));
            }
            release.commit(gates(), chosen);
        }
        return release.open(release.stored(0).orElseThrow(), schedule.reveal());
    }

    private long[][] storedScores() throws IOException {
        long[][] scores = new long[tile.rows().size()][tile.columns().size()];
        for (int source : schedule.sources(unit)) {
            Tile scored = schedule.tiles().get(source);
            List<Share> shares =
                    Checkpoint.readFinished(journal, source).rounds.getFirst().shares();
            for (int pair = 0; pair < shares.size(); pair++) {
                scores[scored.row(pair) - tile.rows().from()][scored.column(pair)] =
                        shares.get(pair).widened(side);
            }
        }
        return scores;
    }

    /** Set up on first use, with new secrets: a run that only sends stored shares again needs none. */
    private SemiHonestGates gates() {
        if (gates == null) {
            gates = side == Side.GARBLER ? new Garbler(link, held.random()) : new Evaluator(link, held.random());
        }
        return gates;
    }
}
