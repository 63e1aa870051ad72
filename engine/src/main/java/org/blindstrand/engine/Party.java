package org.blindstrand.engine;

import java.io.IOException;
import java.nio.channels.ByteChannel;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongConsumer;
import java.util.stream.Stream;
import org.blindstrand.engine.compare.plan.Layout;
import org.blindstrand.engine.compare.run.Checkpoint;
import org.blindstrand.engine.compare.run.Findings;
import org.blindstrand.engine.compare.run.PartyInput;
import org.blindstrand.engine.compare.run.StoredShares;
import org.blindstrand.engine.mpc.circuit.PackedNumbers;
import org.blindstrand.engine.mpc.run.Run;
import org.blindstrand.engine.mpc.run.Runner;

/** Runs one party's half of a comparison. */
public final class Party {

    private Party() {}

    /**
     * Compares this party's records with the other's, one unit after another, and blocks until that is done. Each call
     * draws fresh secrets. If both follow the protocol, neither learns more than the plan and the result that it is due. For {@code covert} terms, use the
     * form with {@link Signatures}.
     *
     * <p>On success the channel stays open, with nothing read past the protocol's end. On failure it is closed, so that
     * the other party fails too. To cancel, close it from another thread.
     *
     * @param own this party's records, in the plan's order
     * @param channel a blocking channel to the other party, which the caller has authenticated and encrypted
     * @param patience how long one transfer may block
     * @throws IOException if the channel is cut or stalls, or the other party has another plan or version. The message
     *     holds nothing private.
     */
    public static Outcome run(
            Plan plan, Role role, List<Sequence> own, ByteChannel channel, Duration patience, ProgressListener progress)
            throws IOException {
        return run(plan, role, own, channel, Signatures.NONE, patience, progress);
    }

    /**
     * The same, for any terms.
     *
     * @throws CheatingException if the other party is caught departing from the protocol
     */
    public static Outcome run(
            Plan plan,
            Role role,
            List<Sequence> own,
            ByteChannel channel,
            Signatures signatures,
            Duration patience,
            ProgressListener progress)
            throws IOException {
        return run(plan, role, Contribution.of(own).with(signatures), channel, patience, progress);
    }

    static Outcome run(
            Plan plan, Role role, Contribution own, ByteChannel channel, Duration patience, ProgressListener progress)
            throws IOException {
        int planned =
                plan.units().stream().mapToInt(unit -> unit.to(role)).max().orElseThrow();
        if (own.records.size() != (plan.terms().isGuest(role) ? 0 : planned)) {
            channel.close();
            throw new IllegalArgumentException("the records are not as many as were planned");
        }
        Journal journal = new MemoryJournal();
        long moved = 0;
        long toCome = plan.minBytes();
        for (Unit unit : plan.units()) {
            long before = moved;
            toCome -= unit.minBytes();
            long others = before + toCome;
            runUnit(
                    unit,
                    role,
                    own.part(unit.from(role), unit.to(role)),
                    journal,
                    channel,
                    patience,
                    within(progress, before, others));
            moved += bytes(unit, journal);
        }
        return outcome(plan, role, journal);
    }

    /**
     * Runs one unit as {@link #run} does, and leaves what came of it in the journal. After a failure both parties call it
     * again on a new channel, and it goes on from what they stored. Once the responder's call has returned, the unit has
     * finished for both. Running a finished unit computes nothing. A plan that is not
     * {@link Terms#isResumable resumable} has a single unit, which can be begun only once.
     *
     * @throws ChangedShareException if a guest's shares fail the circuit's check
     */
    public static void runUnit(
            Unit unit,
            Role role,
            Contribution own,
            Journal journal,
            ByteChannel channel,
            Duration patience,
            ProgressListener progress)
            throws IOException {

        int number = unit.number();
        AtomicLong earlier = new AtomicLong();
        AtomicLong total = new AtomicLong(unit.minBytes());
        LongConsumer report =
                bytes -> progress.advanced(earlier.get() + bytes, Math.max(earlier.get() + bytes, total.get()));
        Runner.run(role, channel, patience, report, unit.plan().layout().greetings(number), () -> {
            PartyInput input = unit.plan().terms().isGuest(role)
                    ? new PartyInput(List.of(), own.shares)
                    : inputOf(unit, role, own);
            Checkpoint kept = Checkpoint.read(journal, number);
            earlier.set(kept.bytes());
            return link -> {
                var run = new Run(
                        role, link, own.random, own.signatures, unit.work().digest(), progress::rehearsed);
                var stored = new StoredShares(run, journal, number, kept);
                stored.finish(unit.work().run(run, input, stored, (bytes, heap) -> {
                    total.addAndGet(bytes);
                    progress.widening(heap);
                }));
                return kept;
            };
        });
    }

    /**
     * Puts the units' results together. Where every pair has a result, the list makes each only when it is asked for.
     *
     * @throws IOException if a unit has not finished
     */
    public static Outcome outcome(Plan plan, Role role, Journal journal) throws IOException {
        if (plan.terms().isGuest(role)) {
            Checkpoint finished = Checkpoint.readFinished(journal, 0);
            List<Long> words = finished.result().stream()
                    .flatMap(column -> column.toList().stream())
                    .toList();
            return new Outcome(Optional.empty(), finished.bytes(), plan.scheme(), words);
        }
        List<Findings> findings = new ArrayList<>();
        long bytes = 0;
        for (Unit unit : plan.units()) {
            Checkpoint finished = Checkpoint.readFinished(journal, unit.number());
            bytes += finished.bytes();
            findings.add(findings(unit, finished.result()));
        }
        return new Outcome(
                plan.terms().isDue(role) ? Optional.of(Findings.together(findings)) : Optional.empty(),
                bytes,
                plan.scheme(),
                List.of());
    }

    /**
     * One finished unit's part of the result, for a caller that cannot hold the whole. It is empty for a party that is due nothing.
     *
     * @throws IOException if the unit has not finished
     */
    public static List<PairResult> results(Unit unit, Role role, Journal journal) throws IOException {
        return findings(unit, role, journal).results();
    }

    /**
     * The same without the pairs that are not within the threshold: only those that are within, links or nearest, row by row. Reading
     * them takes a time that follows their number, so a partner that is not due them must not be waiting for it.
     *
     * @throws IOException if the unit has not finished
     */
    public static Stream<PairResult> matches(Unit unit, Role role, Journal journal) throws IOException {
        return findings(unit, role, journal).matches();
    }

    /**
     * One finished unit's part of {@link Outcome#bytes}.
     *
     * @throws IOException if the unit has not finished
     */
    public static long bytes(Unit unit, Journal journal) throws IOException {
        return Checkpoint.readFinished(journal, unit.number()).bytes();
    }

    /** Tells of one unit as a part of the whole. */
    private static ProgressListener within(ProgressListener whole, long bytesBefore, long bytesOfOthers) {
        return new ProgressListener() {
            @Override
            public void advanced(long bytes, long totalBytes) {
                whole.advanced(bytesBefore + bytes, bytesOfOthers + totalBytes);
            }

            @Override
            public void rehearsed(long bytes) {
                whole.rehearsed(bytes);
            }

            @Override
            public void widening(long moreHeapBytes) throws IOException {
                whole.widening(moreHeapBytes);
            }
        };
    }

    private static PartyInput inputOf(Unit unit, Role role, Contribution own) {
        Terms terms = unit.plan().terms();
        Layout layout = unit.plan().layout();
        if (!Arrays.equals(
                layout.lengths(unit.number(), role),
                own.records.stream().mapToInt(Sequence::length).toArray())) {
            throw new IllegalArgumentException("the records do not have the lengths that were planned");
        }
        return layout.variant().takesDifferences()
                ? new PartyInput(
                        List.of(),
                        own.records.stream()
                                .map(genome -> genome.differencesUnder(terms).orElseThrow())
                                .toList(),
                        own.shares)
                : new PartyInput(
                        own.records.stream()
                                .map(record -> record.codesUnder(terms))
                                .toList(),
                        own.shares);
    }

    private static Findings findings(Unit unit, Role role, Journal journal) throws IOException {
        List<PackedNumbers> kept =
                Checkpoint.readFinished(journal, unit.number()).result();
        return findings(unit, unit.plan().terms().isGuest(role) ? List.of() : kept);
    }

    static Findings findings(Unit unit, List<PackedNumbers> kept) {
        return new Findings(unit.plan().terms().parsed(), unit.work().tile(), kept);
    }
}
