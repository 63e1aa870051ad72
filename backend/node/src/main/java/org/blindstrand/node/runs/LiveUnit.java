package org.blindstrand.node.runs;

import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicBoolean;
import org.blindstrand.engine.ProgressListener;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.Unit;
import org.blindstrand.node.comparisons.Units;
import org.blindstrand.node.link.PeerConnection;

/** An attempt at a unit that is under way in this process. */
final class LiveUnit implements ProgressListener {
    record Progress(long bytes, long totalBytes) {}

    private static final long NANOS_A_PAIR = 20_000;
    private static final long NANOS_A_RECORD = 1_000_000;

    final Units.Claim claim;
    final PeerConnection connection;
    final ThroughputCheck throughput = new ThroughputCheck();

    /** How long it may compute while few bytes move, or load its records. */
    final Duration timeToCompute;

    private final Capacity.Slot slot;
    private volatile Progress progress;
    private long rehearsed;
    private final AtomicBoolean moved = new AtomicBoolean();

    LiveUnit(Units.Claim claim, Unit unit, Capacity.Slot slot, PeerConnection connection) {
        timeToCompute = Duration.ofNanos(NANOS_A_PAIR * Run.pairsOf(unit)
                + NANOS_A_RECORD * Math.max(Run.recordsOf(unit, Role.PROPOSER), Run.recordsOf(unit, Role.RESPONDER)));
        this.slot = slot;
        this.claim = claim;
        this.connection = connection;
        progress = new Progress(0, unit.minBytes());
    }

    @Override
    public void advanced(long bytes, long totalBytes) {
        progress = new Progress(bytes, totalBytes);
        throughput.moved(bytes + rehearsed);
        moved.set(true);
    }

    @Override
    public void rehearsed(long bytes) {
        rehearsed += bytes;
        advanced(progress.bytes(), progress.totalBytes());
    }

    /** A unit that must wait for room breaks off, so that two which widen at once cannot hold each other up. */
    @Override
    public void widening(long moreHeapBytes) throws IOException {
        Capacity.Growth growth = slot.grow(moreHeapBytes);
        if (growth == Capacity.Growth.NEVER) {
            throw new MemoryLimitException();
        } else if (growth == Capacity.Growth.NOT_NOW) {
            throw new IOException("Other units have the heap that the next band needs");
        }
    }

    Progress progress() {
        return progress;
    }

    boolean hasMovedSinceLastAsked() {
        return moved.getAndSet(false);
    }
}
