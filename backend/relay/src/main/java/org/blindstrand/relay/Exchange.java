package org.blindstrand.relay;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import io.github.bucket4j.Bucket;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import org.eclipse.jetty.http.HttpStatus;

/** Who waits at which mailbox, which calls are ringing, and what each mailbox may still move today. */
final class Exchange {
    private static final int NUMBER_BYTES = 16;
    private static final int REMEMBERED_MAILBOXES = 100_000;
    private static final Duration DAY = Duration.ofDays(1);

    private final SecureRandom random = new SecureRandom();
    private final RelayLimits limits;
    private final Places places;

    /** A node with several replicas has a line from each, and they take calls in turn. */
    private final Map<String, Deque<Line>> lines = new HashMap<>();

    private final Map<String, Leg> ringing = new ConcurrentHashMap<>();
    private final LoadingCache<String, Bucket> allowances;

    Exchange(RelayLimits limits, Places places) {
        this.limits = limits;
        this.places = places;
        allowances = Caffeine.newBuilder()
                .maximumSize(REMEMBERED_MAILBOXES)
                .expireAfterAccess(DAY)
                .build(_ -> Bucket.builder()
                        .addLimit(limit ->
                                limit.capacity(limits.bytesPerDay()).refillIntervally(limits.bytesPerDay(), DAY))
                        .build());
    }

    synchronized void add(String mailbox, Line line) {
        lines.computeIfAbsent(mailbox, _ -> new ArrayDeque<>()).addFirst(line);
    }

    synchronized void remove(String mailbox, Line line) {
        Deque<Line> waiting = lines.get(mailbox);
        if (waiting != null && waiting.remove(line) && waiting.isEmpty()) {
            lines.remove(mailbox);
        }
    }

    Leg call(String mailbox, String source) throws Refused {
        Line line = nextLine(mailbox);
        Bucket allowance = allowances.get(mailbox);
        if (allowance.getAvailableTokens() <= 0) {
            throw new Refused(HttpStatus.TOO_MANY_REQUESTS_429);
        }
        return new Leg(places, source, allowance, caller -> ring(line, caller, source));
    }

    Leg answer(String number, String source) throws Refused {
        Leg expected = ringing.get(number);
        if (expected == null) {
            throw new Refused(HttpStatus.NOT_FOUND_404);
        }
        return new Leg(places, source, expected.allowance(), node -> {
            if (ringing.remove(number, expected)) {
                Leg.join(expected, node);
            } else {
                node.drop();
            }
        });
    }

    private synchronized Line nextLine(String mailbox) throws Refused {
        Deque<Line> waiting = lines.get(mailbox);
        if (waiting == null) {
            throw new Refused(HttpStatus.BAD_GATEWAY_502);
        }
        waiting.addLast(waiting.removeFirst());
        return waiting.getLast();
    }

    private void ring(Line line, Leg caller, String source) {
        byte[] bytes = new byte[NUMBER_BYTES];
        random.nextBytes(bytes);
        String number = HexFormat.of().formatHex(bytes);
        ringing.put(number, caller);
        CompletableFuture.delayedExecutor(limits.ringing().toMillis(), TimeUnit.MILLISECONDS)
                .execute(() -> {
                    if (ringing.remove(number, caller)) {
                        caller.drop();
                    }
                });
        line.send(number + " " + HexFormat.of().toHexDigits(source.hashCode()));
    }
}
