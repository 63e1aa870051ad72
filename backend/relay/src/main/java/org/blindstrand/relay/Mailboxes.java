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
final class Mailboxes {
    private static final int NUMBER_BYTES = 16;
    private static final int REMEMBERED_MAILBOXES = 100_000;
    private static final Duration DAY = Duration.ofDays(1);

    private final SecureRandom random = new SecureRandom();
    private final RelayLimits limits;
    private final ConnectionCounter connections;

    /** A node with several replicas has a socket from each, and they take calls in turn. */
    private final Map<String, Deque<ListenSocket>> lines = new HashMap<>();

    private final Map<String, CallSocket> ringing = new ConcurrentHashMap<>();
    private final LoadingCache<String, Bucket> allowances;

    Mailboxes(RelayLimits limits, ConnectionCounter connections) {
        this.limits = limits;
        this.connections = connections;
        allowances = Caffeine.newBuilder()
                .maximumSize(REMEMBERED_MAILBOXES)
                .expireAfterAccess(DAY)
                .build(_ -> Bucket.builder()
                        .addLimit(limit ->
                                limit.capacity(limits.bytesPerDay()).refillIntervally(limits.bytesPerDay(), DAY))
                        .build());
    }

    synchronized void add(String mailbox, ListenSocket line) {
        lines.computeIfAbsent(mailbox, _ -> new ArrayDeque<>()).addFirst(line);
    }

    synchronized void remove(String mailbox, ListenSocket line) {
        Deque<ListenSocket> waiting = lines.get(mailbox);
        if (waiting != null && waiting.remove(line) && waiting.isEmpty()) {
            lines.remove(mailbox);
        }
    }

    CallSocket call(String mailbox, String source) throws UpgradeRefusedException {
        ListenSocket line = nextLine(mailbox);
        Bucket allowance = allowances.get(mailbox);
        if (allowance.getAvailableTokens() <= 0) {
            throw new UpgradeRefusedException(HttpStatus.TOO_MANY_REQUESTS_429);
        }
        return new CallSocket(connections, source, allowance, caller -> ring(line, caller, source));
    }

    CallSocket answer(String number, String source) throws UpgradeRefusedException {
        CallSocket expected = ringing.get(number);
        if (expected == null) {
            throw new UpgradeRefusedException(HttpStatus.NOT_FOUND_404);
        }
        return new CallSocket(connections, source, expected.allowance(), node -> {
            if (ringing.remove(number, expected)) {
                CallSocket.join(expected, node);
            } else {
                node.drop();
            }
        });
    }

    private synchronized ListenSocket nextLine(String mailbox) throws UpgradeRefusedException {
        Deque<ListenSocket> waiting = lines.get(mailbox);
        if (waiting == null) {
            throw new UpgradeRefusedException(HttpStatus.BAD_GATEWAY_502);
        }
        waiting.addLast(waiting.removeFirst());
        return waiting.getLast();
    }

    private void ring(ListenSocket line, CallSocket caller, String source) {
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
