package org.blindstrand.engine.mpc.channel;

import java.io.IOException;
import java.nio.channels.ByteChannel;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;

/** Runs two parties against each other in this process, one of them on a thread of its own. */
public final class BothEnds {
    /** One party's work. Its channel is closed when it returns or fails. */
    public interface End<T> {
        T run(ByteChannel channel) throws IOException;
    }

    private BothEnds() {}

    /** Returns both results. A closed channel is only a symptom if the other party failed first. */
    public static <T> List<T> run(End<T> first, End<T> second) throws IOException {
        List<PipeEnd> ends = PipeEnd.pair();
        FutureTask<T> other = new FutureTask<>(() -> runAndClose(second, ends.getLast()));
        Thread.ofPlatform().name("dry-run-responder").daemon().start(other);
        T result;
        try {
            result = runAndClose(first, ends.getFirst());
        } catch (IOException e) {
            await(other);
            throw e;
        }
        return List.of(result, await(other));
    }

    private static <T> T runAndClose(End<T> party, PipeEnd end) throws IOException {
        try (end) {
            return party.run(end);
        }
    }

    private static <T> T await(Future<T> party) throws IOException {
        try {
            return party.get();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IOException("the dry run was interrupted", e);
        } catch (ExecutionException e) {
            switch (e.getCause()) {
                case IOException failure -> throw failure;
                case RuntimeException unchecked -> throw unchecked;
                case Error error -> throw error;
                case null, default -> throw new IOException("the dry run's responder failed", e);
            }
        }
    }
}
