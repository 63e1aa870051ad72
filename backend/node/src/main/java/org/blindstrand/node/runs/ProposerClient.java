package org.blindstrand.node.runs;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.blindstrand.node.link.PeerConnection;
import org.blindstrand.node.link.PeerDialer;
import org.blindstrand.node.messages.Invitation;
import org.blindstrand.node.messages.Refusal;
import org.blindstrand.node.messages.RefusedException;
import org.blindstrand.node.messages.Reply;
import org.blindstrand.node.messages.Request;
import org.blindstrand.node.messages.Wire;
import org.springframework.stereotype.Component;

/** Calls proposers' nodes. Only a few short calls go to one at a time, since it limits the connections from each address. */
@Component
public class ProposerClient {
    private static final int AT_ONCE = 6;
    private static final int LONGEST_WAIT_SECONDS = 60;

    private final List<Semaphore> lines =
            Stream.generate(() -> new Semaphore(AT_ONCE, true)).limit(256).toList();
    private final PeerDialer dialer;
    private final SpareConnections spare;

    public interface Talk<T> {
        T on(PeerConnection connection) throws IOException;
    }

    ProposerClient(PeerDialer dialer, SpareConnections spare) {
        this.spare = spare;
        this.dialer = dialer;
    }

    public <T extends Reply> T ask(Invitation invitation, Request.Action action, Class<T> expected) throws IOException {
        return talk(invitation, connection -> Wire.ask(connection, Request.of(invitation, action), expected));
    }

    /** For an action that is larger than a stranger may send. */
    public <T extends Reply> T announceAndAsk(Invitation invitation, Request.Action action, Class<T> expected)
            throws IOException {
        return talk(invitation, connection -> {
            Wire.ask(connection, Request.of(invitation, new Request.AcceptMany()), Reply.Ok.class);
            return Wire.ask(connection, action, expected);
        });
    }

    /** For a request about one of a grant's comparisons. */
    public Reply ask(Invitation invitation, Request request) throws IOException {
        return talk(invitation, connection -> Wire.ask(connection, request, Reply.class));
    }

    public <T> T talk(Invitation invitation, Talk<T> talk) throws IOException {
        return talk(invitation, false, talk);
    }

    /** Keeps the connection open for the next call about this invitation. */
    public <T> T talkAndHold(Invitation invitation, Talk<T> talk) throws IOException {
        return talk(invitation, true, talk);
    }

    /** Closes the connection that was kept open, if there is one. */
    public void hangUp(Invitation invitation) {
        spare.take(invitation).ifPresent(PeerConnection::close);
    }

    /** Opens a connection for a long conversation, which does not count against the limit on short calls. */
    PeerConnection connect(Invitation invitation) throws IOException {
        PeerConnection held = spare.take(invitation).orElse(null);
        return held != null ? held : dialer.dial(invitation.address(), invitation.proposer());
    }

    /** Closes the connection, unless the talk succeeds and asks for it to be held. */
    <T> T use(Invitation invitation, PeerConnection connection, Talk<T> talk, Predicate<T> holds) throws IOException {
        boolean isHeld = false;
        try {
            T outcome = talk.on(connection);
            isHeld = holds.test(outcome);
            return outcome;
        } finally {
            if (isHeld) {
                spare.keep(invitation, connection);
            } else {
                connection.close();
            }
        }
    }

    private <T> T talk(Invitation invitation, boolean holds, Talk<T> talk) throws IOException {
        Semaphore line = lines.get(Math.floorMod(invitation.proposer().hashCode(), lines.size()));
        try {
            if (!line.tryAcquire(LONGEST_WAIT_SECONDS, TimeUnit.SECONDS)) {
                throw new RefusedException(Refusal.PARTNER_BUSY);
            }
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException();
        }
        try {
            return use(invitation, connect(invitation), talk, _ -> holds);
        } finally {
            line.release();
        }
    }
}
