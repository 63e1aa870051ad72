package org.blindstrand.relay;

import io.github.bucket4j.Bucket;
import java.nio.ByteBuffer;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.eclipse.jetty.websocket.api.Callback;
import org.jspecify.annotations.Nullable;

/**
 * One side of a call. It asks for the next piece only when the other side has taken the last, so a slow reader slows the
 * sender down and the relay holds one piece each way. Public only because Jetty calls it by reflection.
 */
public final class CallSocket extends RelaySocket {
    private final Bucket allowance;
    private final Consumer<CallSocket> onOpen;
    private volatile @Nullable CallSocket other;

    CallSocket(ConnectionCounter connections, String source, Bucket allowance, Consumer<CallSocket> onOpen) {
        super(connections, source);
        this.allowance = allowance;
        this.onOpen = onOpen;
    }

    static void join(CallSocket caller, CallSocket node) {
        caller.other = node;
        node.other = caller;
        if (caller.session().isOpen()) {
            caller.session().demand();
            node.session().demand();
        } else {
            node.drop();
        }
    }

    Bucket allowance() {
        return allowance;
    }

    @Override
    void opened() {
        onOpen.accept(this);
    }

    /** The close queues behind what was sent, so the other side's last bytes still arrive. */
    @Override
    void ended() {
        Optional.ofNullable(other).ifPresent(leg -> leg.session().close());
    }

    @Override
    public void onWebSocketPartialBinary(ByteBuffer piece, boolean last, Callback release) {
        CallSocket target = Objects.requireNonNull(other);
        int bytes = piece.remaining();
        if (bytes > 0 && allowance.tryConsumeAsMuchAsPossible(bytes) < bytes) {
            release.succeed();
            target.drop();
            drop();
            return;
        }
        // Once the other side has gone, this drains what is left until the close is answered.
        Runnable next = () -> {
            release.succeed();
            session().demand();
        };
        target.session().sendBinary(piece, Callback.from(next, _ -> next.run()));
    }

    @Override
    public void onWebSocketPartialText(String text, boolean last) {
        drop();
    }
}
