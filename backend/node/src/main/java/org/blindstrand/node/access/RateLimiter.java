package org.blindstrand.node.access;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import io.github.bucket4j.Bucket;
import io.github.bucket4j.ConsumptionProbe;
import jakarta.servlet.http.HttpServletResponse;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import org.blindstrand.node.web.ErrorCode;
import org.blindstrand.node.web.Problem;
import org.springframework.http.HttpHeaders;

/** A token bucket for each key, in bounded memory. When it is full, the keys in least use are forgotten. */
final class RateLimiter {
    private static final int MAX_KEYS = 20_000;

    private final LoadingCache<String, Bucket> buckets;

    /** Allows a burst of {@code capacity}, and as many again over each period. */
    RateLimiter(int capacity, Duration period) {
        buckets = Caffeine.newBuilder()
                .maximumSize(MAX_KEYS)
                .expireAfterAccess(period)
                .build(_ -> Bucket.builder()
                        .addLimit(limit -> limit.capacity(capacity).refillGreedy(capacity, period))
                        .withNanosecondPrecision()
                        .build());
    }

    /** Takes one and returns 0, or returns the seconds until there is one to take. */
    long take(String key) {
        ConsumptionProbe probe = buckets.get(key).tryConsumeAndReturnRemaining(1);
        return probe.isConsumed() ? 0 : TimeUnit.NANOSECONDS.toSeconds(probe.getNanosToWaitForRefill()) + 1;
    }

    void giveBack(String key) {
        buckets.get(key).addTokens(1);
    }

    static Problem refusal(HttpServletResponse response, long seconds, ErrorCode code, String cause) {
        response.setHeader(HttpHeaders.RETRY_AFTER, Long.toString(seconds));
        return new Problem(code, cause + " Try again in " + seconds + (seconds == 1 ? " second." : " seconds."));
    }
}
