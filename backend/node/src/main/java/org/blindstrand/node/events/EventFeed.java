package org.blindstrand.node.events;

import java.io.IOException;
import java.util.UUID;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.blindstrand.node.comparisons.ComparisonEvent;
import org.blindstrand.node.comparisons.ComparisonEvents;
import org.blindstrand.node.comparisons.ComparisonView;
import org.blindstrand.node.web.Json;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.web.socket.CloseStatus;
import org.springframework.web.socket.PingMessage;
import org.springframework.web.socket.TextMessage;
import org.springframework.web.socket.WebSocketSession;

/** Sends one account's events down one socket, on a thread of its own so that a slow reader holds up nobody. */
final class EventFeed {
    private static final Logger log = LoggerFactory.getLogger(EventFeed.class);
    private static final int PING_SECONDS = 5;

    private final BlockingQueue<ComparisonEvent> backlog = new LinkedBlockingQueue<>(1024);
    private final UUID owner;
    private final BooleanSupplier stillSignedIn;
    private volatile boolean overflowed;

    EventFeed(UUID owner, BooleanSupplier stillSignedIn) {
        this.owner = owner;
        this.stillSignedIn = stillSignedIn;
    }

    void start(ComparisonEvents events, WebSocketSession socket) {
        var subscription = events.subscribe(owner, this::enqueue);
        Thread.ofVirtual().name("event-feed").start(() -> {
            try (subscription;
                    socket) {
                send(socket);
            } catch (IOException | InterruptedException | RuntimeException e) {
                log.debug("An event socket broke", e);
            }
        });
    }

    private void enqueue(ComparisonEvent event) {
        if (!backlog.offer(event)) {
            overflowed = true; // Closing tells the reader that it missed something.
        }
    }

    private void send(WebSocketSession socket) throws IOException, InterruptedException {
        while (true) {
            ComparisonEvent event = backlog.poll(PING_SECONDS, TimeUnit.SECONDS);
            if (overflowed || !socket.isOpen()) {
                return;
            }
            if (!stillSignedIn.getAsBoolean()) {
                socket.close(CloseStatus.POLICY_VIOLATION.withReason("unauthenticated"));
                return;
            }
            socket.sendMessage(
                    event == null
                            ? new PingMessage()
                            : new TextMessage(Json.MAPPER.writeValueAsString(ComparisonView.describe(event))));
        }
    }
}
