package org.blindstrand.app;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntSupplier;

/** A TCP proxy on loopback in front of one node, whose replicas get the connections in turn. Short calls pass, and a run meets the next fault after its first megabyte. */
public final class FaultyProxy implements AutoCloseable {
    private static final InetAddress LOOPBACK = InetAddress.ofLiteral("127.0.0.1");
    private static final int CLEAN_BYTES = 1 << 20;
    private static final int PIECE_BYTES = 64 << 10;

    /** Gets each piece that the node sends, before it is passed on. Throwing cuts the connection. */
    public interface Fault {
        void meet(byte[] piece) throws IOException, InterruptedException;
    }

    private final ServerSocket listener = new ServerSocket(0, 200, LOOPBACK);
    private final Queue<Fault> faults = new ConcurrentLinkedQueue<>();
    private final List<IntSupplier> targets = new CopyOnWriteArrayList<>();
    private final AtomicInteger turn = new AtomicInteger();

    /** The target gives the node's port, which changes when it restarts, or 0 while it does not listen. */
    FaultyProxy(IntSupplier target) throws IOException {
        targets.add(target);
        Thread.ofVirtual().start(() -> {
            try {
                while (true) {
                    Socket caller = listener.accept();
                    Thread.ofVirtual().start(() -> serve(caller));
                }
            } catch (IOException _) {
                // Closed.
            }
        });
    }

    String url() {
        return "http://127.0.0.1:" + listener.getLocalPort();
    }

    /** A replica that has died keeps its turn, as it does until a real balancer notices. */
    void addReplica(IntSupplier target) {
        targets.add(target);
    }

    public void onNextRun(Fault fault) {
        faults.add(fault);
    }

    private void serve(Socket caller) {
        try (caller;
                Socket node = connectToNext()) {
            caller.setTcpNoDelay(true);
            node.setTcpNoDelay(true);
            Thread.ofVirtual().start(() -> {
                try (node) {
                    caller.getInputStream().transferTo(node.getOutputStream());
                } catch (IOException _) {
                    // Either end has gone.
                }
            });
            relay(node.getInputStream(), caller.getOutputStream());
        } catch (IOException | InterruptedException _) {
            // Closing both sockets passes the cut on.
        }
    }

    private Socket connectToNext() throws IOException {
        int port = targets.get(turn.getAndIncrement() % targets.size()).getAsInt();
        if (port == 0) {
            throw new IOException("The node does not listen");
        }
        return new Socket(LOOPBACK, port);
    }

    private void relay(InputStream from, OutputStream to) throws IOException, InterruptedException {
        byte[] piece = new byte[PIECE_BYTES];
        Fault fault = null;
        long passed = 0;
        for (int count = from.read(piece); count >= 0; count = from.read(piece)) {
            if (passed < CLEAN_BYTES && passed + count >= CLEAN_BYTES) {
                fault = faults.poll();
            }
            if (fault != null) {
                fault.meet(piece);
            }
            to.write(piece, 0, count);
            passed += count;
        }
    }

    @Override
    public void close() throws IOException {
        listener.close();
    }
}
