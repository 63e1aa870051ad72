package org.blindstrand.engine.compare.run;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.blindstrand.engine.Journal;
import org.blindstrand.engine.Plan;
import org.blindstrand.engine.mpc.circuit.PackedNumbers;

/** What one party keeps of a unit: its shares, and at the end its result in their place. It holds no label. */
public final class Checkpoint {
    private static final int HEADING_BYTES = 3 * Integer.BYTES + Long.BYTES + 2;

    /** The shares of each output, for one batch of pairs. The salt names the run that computed them. */
    record Round(UUID salt, List<PackedNumbers> shares) {}

    final List<Round> rounds = new ArrayList<>();

    /** How many rounds both parties are known to have. They may have been opened, so they are never computed again. */
    int settled;

    long bytes;

    /** Whether this party has its result. */
    boolean answered;

    /** Whether both have, so that the rounds have given up their shares. */
    boolean finished;

    List<PackedNumbers> result = List.of();

    /** Nothing stored reads as a unit that has not begun. */
    public static Checkpoint read(Journal journal, int unit) throws IOException {
        Checkpoint checkpoint = new Checkpoint();
        ByteBuffer in = ByteBuffer.wrap(journal.read(unit));
        if (!in.hasRemaining()) {
            return checkpoint;
        }
        if (in.getInt() != Plan.PROTOCOL_VERSION) {
            throw new IOException("the unit was begun in another version of the protocol");
        }
        checkpoint.settled = in.getInt();
        checkpoint.bytes = in.getLong();
        checkpoint.answered = in.get() == 1;
        checkpoint.finished = in.get() == 1;
        for (int left = in.getInt(); left > 0; left--) {
            checkpoint.rounds.add(new Round(new UUID(in.getLong(), in.getLong()), readColumns(in)));
        }
        checkpoint.result = readColumns(in);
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

    /** What {@link WorkUnit#run} returned. */
    public List<PackedNumbers> result() {
        return result;
    }

    public long bytes() {
        return bytes;
    }

    void write(Journal journal, int unit) throws IOException {
        int ofRounds = rounds.stream()
                .mapToInt(round -> 2 * Long.BYTES + bytesOf(round.shares()))
                .sum();
        ByteBuffer out = ByteBuffer.allocate(HEADING_BYTES + ofRounds + bytesOf(result))
                .putInt(Plan.PROTOCOL_VERSION)
                .putInt(settled)
                .putLong(bytes)
                .put((byte) (answered ? 1 : 0))
                .put((byte) (finished ? 1 : 0))
                .putInt(rounds.size());
        for (Round round : rounds) {
            out.putLong(round.salt().getMostSignificantBits())
                    .putLong(round.salt().getLeastSignificantBits());
            writeColumns(round.shares(), out);
        }
        writeColumns(result, out);
        journal.write(unit, out.array());
    }

    private static int bytesOf(List<PackedNumbers> columns) {
        return Integer.BYTES
                + columns.stream().mapToInt(PackedNumbers::storedBytes).sum();
    }

    private static void writeColumns(List<PackedNumbers> columns, ByteBuffer out) {
        out.putInt(columns.size());
        columns.forEach(column -> column.write(out));
    }

    private static List<PackedNumbers> readColumns(ByteBuffer in) {
        return Stream.generate(() -> PackedNumbers.read(in)).limit(in.getInt()).toList();
    }
}
