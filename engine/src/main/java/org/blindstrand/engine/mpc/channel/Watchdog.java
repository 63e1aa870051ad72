package org.blindstrand.engine.mpc.channel;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.nio.channels.ByteChannel;
import java.time.Duration;

/** Closes a channel on which one transfer has blocked for too long. Blocking writes have no time-out of their own. */
final class Watchdog {
    private static final long IDLE = Long.MIN_VALUE;

    private final ByteChannel channel;
    private final Duration patience;
    private final Thread thread = Thread.ofVirtual().name("engine-watchdog").unstarted(this::patrol);
    private volatile long blockedSince = IDLE;
    private volatile boolean fired;

    interface Transfer {
        void run() throws IOException;
    }

    private Watchdog(ByteChannel channel, Duration patience) {
        this.channel = channel;
        this.patience = patience;
    }

    static Watchdog start(ByteChannel channel, Duration patience) {
        if (!patience.isPositive()) {
            throw new IllegalArgumentException("patience must be positive");
        }
        Watchdog watchdog = new Watchdog(channel, patience);
        watchdog.thread.start();
        return watchdog;
    }

    void watch(Transfer transfer) {
        blockedSince = System.nanoTime();
        try {
            transfer.run();
        } catch (IOException e) {
            throw new UncheckedIOException(fired ? stalled(e) : e);
        } finally {
            blockedSince = IDLE;
        }
    }

    void stop() {
        thread.interrupt();
    }

    private IOException stalled(IOException cause) {
        IOException stall = new InterruptedIOException("the channel stalled for " + patience.toMillis() + " ms");
        stall.initCause(cause);
        return stall;
    }

    private void patrol() {
        try {
            while (!fired) {
                Thread.sleep(patience.dividedBy(4));
                long since = blockedSince;
                fired = since != IDLE
                        && Duration.ofNanos(System.nanoTime() - since).compareTo(patience) > 0;
            }
            channel.close();
        } catch (InterruptedException | IOException e) {
            // The run is over, or the channel is broken already and the blocked transfer reports that.
        }
    }
}
