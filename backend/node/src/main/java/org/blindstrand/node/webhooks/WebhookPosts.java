package org.blindstrand.node.webhooks;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import org.blindstrand.node.access.Owners;
import org.blindstrand.node.background.BackgroundTask;
import org.blindstrand.node.link.Poster;
import org.blindstrand.node.web.Json;
import org.springframework.stereotype.Component;

/** Posts one event to one webhook, until it is taken or a day has passed. Every try has the same id. */
@Component
record WebhookPosts(Webhooks webhooks, EventData events, Owners owners, Poster poster, Clock clock)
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
        Webhook webhook = webhooks.find(UUID.fromString(parts[0])).orElse(null);
        Map<String, Object> data = webhook == null
                ? null
                : owners.ifEnabled(webhook.owner())
                        .flatMap(owner -> events.of(owner, type, UUID.fromString(parts[2])))
                        .orElse(null);
        if (webhook == null || data == null) {
            return true;
        }
        String time = clock.instant().minus(age).truncatedTo(ChronoUnit.SECONDS).toString();
        Optional<String> failure =
                post(webhook, "msg_" + UUID.nameUUIDFromBytes(key.getBytes(US_ASCII)), new Body(type.code, time, data));
        webhooks.noteTry(webhook.id(), failure.orElse(null));
        return failure.isEmpty() || age.toDays() > 0;
    }

    /** Returns why the post was not taken. */
    private Optional<String> post(Webhook webhook, String id, Body body) {
        byte[] json = Json.MAPPER.writeValueAsBytes(body);
        try {
            int status = poster.post(webhook.url(), webhook.headers(id, clock.instant(), json), json);
            return status / 100 == 2 ? Optional.empty() : Optional.of("It answered with HTTP status " + status + ".");
        } catch (IOException e) {
            return Optional.of(Objects.requireNonNullElse(e.getMessage(), "The node was stopping."));
        }
    }
}
