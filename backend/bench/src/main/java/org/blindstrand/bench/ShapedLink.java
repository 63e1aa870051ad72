package org.blindstrand.bench;

import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.time.Duration;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Stands in for the link between two sites. It passes loopback connections on to a port, at one rate each way for all of them
 * together, and with a round trip of 30 ms unless another is set. It loses nothing, and has no slow start.
 */
final class ShapedLink implements AutoCloseable {
    static final int USUAL_MEGABITS = 100;
    static final int FAST_MEGABITS = 1000;

    /** How far a sender may get ahead of the link, as it would with a router's queue. */
    private static final long QUEUE_NANOS = 30_000_000;

    private static final int PIECE_BYTES = 32 << 10;

    /** An empty piece ends the stream. */
    @SuppressWarnings("ArrayRecordComponent") // Pieces are never compared.
    private record Piece(byte[] bytes, long arrival) {}

    private final int megabits;
    private final ServerSocket listener = new ServerSocket(0, 0, InetAddress.getLoopbackAddress());

    // For each direction, when the link will have sent all that it has taken.
    private final AtomicLong thereIsFree = new AtomicLong(System.nanoTime());
    private final AtomicLong backIsFree = new AtomicLong(System.nanoTime());

    private final AtomicLong carried = new AtomicLong();

    private volatile long delayNanos = 15_000_000;

    private interface Work {
        void run() throws IOException, InterruptedException;
    }

    ShapedLink(int megabits) throws IOException {
        this.megabits = megabits;
    }

    static double bytesPerSecond(int megabits) {
        return megabits * 1e6 / Byte.SIZE;
    }

    /** With these, a node has its partners call it through this link. */
    Map<String, String> settings() {
        return Map.of("blindstrand.peer-url", "http://127.0.0.1:" + listener.getLocalPort());
    }

    /** All that has passed so far, both ways. */
    long bytes() {
        return carried.get();
    }

    void setRoundTrip(Duration time) {
        delayNanos = time.toNanos() / 2;
    }

    void leadTo(int port) {
        start(() -> {
            while (!listener.isClosed()) {
                Socket caller = listener.accept();
                start(() -> {
                    // TCP's own handshake takes a round trip.
                    TimeUnit.NANOSECONDS.sleep(2 * delayNanos);
                    Socket called;
                    try {
                        called = new Socket(InetAddress.getLoopbackAddress(), port);
                    } catch (IOException e) {
                        caller.close(); // The node is down, and its caller must not be left waiting.
                        throw e;
                    }
                    carry(caller, called, thereIsFree);
                    carry(called, caller, backIsFree);
                });
            }
        });
    }

    @Override
    public void close() throws IOException {
        listener.close();
    }

    private void carry(Socket from, Socket to, AtomicLong isFree) throws IOException {
        to.setTcpNoDelay(true);
        // Like a TCP window, the bound passes a slow reader's pace back to the sender.
        BlockingQueue<Piece> underWay = new LinkedBlockingQueue<>(512);
        start(() -> {
            byte[] buffer = new byte[PIECE_BYTES];
            try {
                for (int size; (size = from.getInputStream().read(buffer)) > 0; ) {
                    carried.addAndGet(size);
                    long now = System.nanoTime();
                    long takes = (long) (size * 1e9 / bytesPerSecond(megabits));
                    long sent = isFree.updateAndGet(free -> Math.max(free, now) + takes);
                    underWay.put(new Piece(Arrays.copyOf(buffer, size), sent + delayNanos));
                    sleepUntil(sent - QUEUE_NANOS);
                }
            } finally {
                underWay.put(new Piece(new byte[0], 0));
            }
        });
        start(() -> {
            try (OutputStream out = to.getOutputStream()) {
                for (Piece piece = underWay.take(); piece.bytes().length > 0; piece = underWay.take()) {
                    sleepUntil(piece.arrival());
                    out.write(piece.bytes());
                }
            }
        });
    }

    private static void sleepUntil(long time) throws InterruptedException {
        TimeUnit.NANOSECONDS.sleep(time - System.nanoTime());
    }

    private static void start(Work work) {
        Thread.ofPlatform().name("shaped-link").daemon().start(() -> {
            try {
                work.run();
            } catch (IOException | InterruptedException _) {
                // One of the ends has closed, and the nodes see that as they would on a real link.
            }
        });
    }
}
