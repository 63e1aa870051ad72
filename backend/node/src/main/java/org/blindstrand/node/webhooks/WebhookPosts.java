package org.blindstrand.node.webhooks;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import org.blindstrand.node.access.Owners;
import org.blindstrand.node.background.BackgroundTask;
import org.blindstrand.node.link.Poster;
import org.blindstrand.node.web.Json;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;

/** Posts one event to one webhook, until it is taken or a day has passed. Every try has the same id. */
@Component
record WebhookPosts(Webhooks webhooks, EventData events, ClusterNews news, Owners owners, Poster poster, Clock clock)
        implements BackgroundTask {
    static final String TASK = "webhook";

    private record Body(String type, String timestamp, Map<String, Object> data) {}

    @Override
    public String name() {
        return TASK;
    }

    @Override
    public boolean run(String key, Duration age) {
        String[] parts = key.split("/", -1);
        EventType type = EventType.of(parts[1]);
        UUID subject = UUID.fromString(parts[2]);
        boolean isDone = deliver(key, UUID.fromString(parts[0]), type, subject, age);
        if (isDone && type == EventType.CLUSTERS_CHANGED) {
            news.delete(subject);
        }
        return isDone;
    }

    private boolean deliver(String key, UUID to, EventType type, UUID subject, Duration age) {
        Webhook webhook = webhooks.find(to).orElse(null);
        if (webhook == null || webhook.isGone()) {
            return true;
        } else if (webhook.isPausedAt(clock.instant())) {
            return false;
        }
        Map<String, Object> data = owners.ifEnabled(webhook.owner())
                .flatMap(owner -> events.of(owner, type, subject))
                .orElse(null);
        if (data == null) {
            return true;
        }
        String time = clock.instant().minus(age).truncatedTo(ChronoUnit.SECONDS).toString();
        String id = "msg_" + UUID.nameUUIDFromBytes(key.getBytes(US_ASCII));
        return post(webhook, id, new Body(type.code, time, data)) || age.toDays() > 0;
    }

    /** Returns false if the post should be tried again. */
    private boolean post(Webhook webhook, String id, Body body) {
        byte[] json = Json.MAPPER.writeValueAsBytes(body);
        Poster.Reply reply;
        try {
            reply = poster.post(webhook.url(), webhook.headers(id, clock.instant(), json), json);
        } catch (IOException e) {
            webhooks.noteTry(webhook.id(), Objects.requireNonNullElse(e.getMessage(), "The node was stopping."));
            return false;
        }
        if (reply.status() / 100 == 2) {
            webhooks.noteTry(webhook.id(), null);
            return true;
        } else if (reply.status() == HttpStatus.GONE.value()) {
            webhooks.noteGone(webhook.id());
            return true;
        }
        Backoff.until(reply.status(), reply.retryAfter(), clock.instant())
                .ifPresent(until -> webhooks.pause(webhook.id(), until));
        webhooks.noteTry(webhook.id(), "It answered with HTTP status " + reply.status() + ".");
        return false;
    }
}
