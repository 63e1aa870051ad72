package org.blindstrand.engine.compare.run;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.blindstrand.engine.Journal;
import org.blindstrand.engine.Suite;
import org.blindstrand.engine.mpc.circuit.Range;

/** What one party keeps of a unit: its shares, and at the end the answers. It holds no label. */
public final class Checkpoint {
    /** The shares of one batch of answers. The salt names the run that computed them. */
    record Round(UUID salt, List<Share> shares) {}

    /** The number of the suite that the unit was begun in, or 0 if it has not begun. */
    int suite;

    final List<Round> rounds = new ArrayList<>();

    /** How many rounds both parties are known to have. They may have been opened, so they are never computed again. */
    int settled;

    long bytes;
    boolean finished;
    List<Long> answers = List.of();

    /** Nothing stored reads as a unit that has not begun. */
    public static Checkpoint read(Journal journal, int unit) throws IOException {
        Checkpoint checkpoint = new Checkpoint();
        byte[] stored = journal.read(unit);
        if (stored.length == 0) {
            return checkpoint;
        }
        var in = new DataInputStream(new ByteArrayInputStream(stored));
        checkpoint.suite = in.readInt();
        if (Suite.of(checkpoint.suite).isEmpty()) {
            throw new IOException("the unit was begun by a newer release");
        }
        checkpoint.settled = in.readInt();
        checkpoint.bytes = in.readLong();
        checkpoint.finished = in.readBoolean();
        for (int left = in.readInt(); left > 0; left--) {
            Round round = new Round(new UUID(in.readLong(), in.readLong()), new ArrayList<>());
            for (int shares = in.readInt(); shares > 0; shares--) {
                round.shares().add(new Share(new Range(in.readLong(), in.readLong()), in.readLong()));
            }
            checkpoint.rounds.add(round);
        }
        List<Long> answers = new ArrayList<>();
        while (in.available() > 0) {
            answers.add(in.readLong());
        }
        checkpoint.answers = answers;
        return checkpoint;
    }

    /** For a run in that suite, which must be the one that the unit was begun in. */
    public static Checkpoint readToRun(Journal journal, int unit, Suite suite) throws IOException {
        Checkpoint checkpoint = read(journal, unit);
        if (checkpoint.suite != 0 && checkpoint.suite != suite.number()) {
            throw new IOException("the unit was begun in another suite");
        }
        checkpoint.suite = suite.number();
        return checkpoint;
    }

    /** Throws unless the unit has finished. */
    public static Checkpoint readFinished(Journal journal, int unit) throws IOException {
        Checkpoint checkpoint = read(journal, unit);
        if (!checkpoint.finished) {
            throw new IOException("unit " + unit + " has not finished");
        }
        return checkpoint;
    }

    /** Each pair's outputs, row by row. There are none if this party was due none. */
    public List<Long> answers() {
        return answers;
    }

    public long bytes() {
        return bytes;
    }

    void write(Journal journal, int unit) throws IOException {
        var stored = new ByteArrayOutputStream();
        var out = new DataOutputStream(stored);
        out.writeInt(suite);
        out.writeInt(settled);
        out.writeLong(bytes);
        out.writeBoolean(finished);
        out.writeInt(rounds.size());
        for (Round round : rounds) {
            out.writeLong(round.salt().getMostSignificantBits());
            out.writeLong(round.salt().getLeastSignificantBits());
            out.writeInt(round.shares().size());
            for (Share share : round.shares()) {
                out.writeLong(share.range().low());
                out.writeLong(share.range().high());
                out.writeLong(share.bits());
            }
        }
        for (long answer : answers) {
            out.writeLong(answer);
        }
        journal.write(unit, stored.toByteArray());
    }
}
