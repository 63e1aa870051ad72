package org.blindstrand.node.guests;

import java.time.Duration;
import java.util.UUID;
import java.util.concurrent.locks.LockSupport;
import org.blindstrand.node.web.ErrorCode;
import org.blindstrand.node.web.Problem;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Lets one of a guest's entries through at a time, on whichever replicas, so that a repeated one finds the first one's run. */
@Component
public record GuestTurns(JdbcClient db) {
    private static final Duration PAUSE = Duration.ofMillis(200);
    private static final Duration LONGEST_WAIT = Duration.ofSeconds(45);

    /** An entry calls the other node, which is too slow to hold a lock and its connection for. So the turn is a row. */
    public void inTurn(Guest guest, Runnable entry) {
        UUID token = UUID.randomUUID();
        long deadline = System.nanoTime() + LONGEST_WAIT.toNanos();
        while (!take(guest, token)) {
            if (deadline - System.nanoTime() < 0 || Thread.currentThread().isInterrupted()) {
                throw new Problem(
                        ErrorCode.NODE_BUSY, "Your earlier request is still under way. Try again in a moment.");
            }
            LockSupport.parkNanos(PAUSE.toNanos());
        }
        try {
            entry.run();
        } finally {
            db.sql("delete from guest_turns where token = ?").param(token).update();
        }
    }

    private boolean take(Guest guest, UUID token) {
        // A replica that dies leaves its turns behind.
        db.sql("delete from guest_turns where began_at < now() - interval '5 minutes'")
                .update();
        return db.sql("insert into guest_turns (key_hash, token) values (?, ?) on conflict do nothing")
                        .params(guest.keyHash(), token)
                        .update()
                > 0;
    }
}
