package org.blindstrand.engine.mpc.run;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.ByteChannel;
import java.security.MessageDigest;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.function.LongConsumer;
import org.blindstrand.engine.Role;
import org.blindstrand.engine.mpc.channel.Link;

/** Runs one party's half of any computation over a channel: a comparison's unit, or a program written on the library. */
public final class Runner {
    /** Bytes that both parties must have alike, and what to say if they differ. */
    @SuppressWarnings("ArrayRecordComponent") // Greetings are never compared.
    public record Greeting(byte[] bytes, String ifDifferent) {}

    /** What follows the greetings. The responder must speak last, as it reads ahead. */
    public interface Job<T> {
        T run(Link link) throws IOException;
    }

    /** Reads and checks this party's input before a byte is sent, so that the other party cannot tell where a fault lies. */
    public interface Preparation<T> {
        Job<T> prepare() throws IOException;
    }

    private Runner() {}

    /** On success the channel stays open, with nothing read past the job's end. On failure it is closed, so that the other party fails too. */
    public static <T> T run(
            Role role,
            ByteChannel channel,
            Duration patience,
            LongConsumer onTraffic,
            List<Greeting> greetings,
            Preparation<T> preparation)
            throws IOException {
        boolean succeeded = false;
        try (Link link = new Link(channel, patience, role == Role.RESPONDER, onTraffic)) {
            Job<T> job = preparation.prepare();
            greetings.forEach(greeting -> link.send(greeting.bytes()));
            for (Greeting greeting : greetings) {
                if (!MessageDigest.isEqual(greeting.bytes(), link.receive(greeting.bytes().length))) {
                    throw new IOException(greeting.ifDifferent());
                }
            }
            T result = job.run(link);
            onTraffic.accept(link.bytes());
            succeeded = true;
            return result;
        } catch (UncheckedIOException e) {
            throw Objects.requireNonNull(e.getCause());
        } finally {
            if (!succeeded) {
                channel.close();
            }
        }
    }
}
