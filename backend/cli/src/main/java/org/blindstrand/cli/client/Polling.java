package org.blindstrand.cli.client;

import java.io.IOException;
import java.time.Duration;
import java.util.function.Supplier;
import org.springframework.core.retry.RetryPolicy;
import org.springframework.core.retry.RetryTemplate;
import org.springframework.util.backoff.FixedBackOff;
import org.springframework.web.client.RestClientException;

/** Sits out a restart of the node. */
public final class Polling {
    static final Duration LONGEST = Duration.ofMinutes(2);
    private static final RetryPolicy POLICY = RetryPolicy.builder()
            .includes(RestClientException.class)
            .predicate(failure -> !(failure instanceof NodeRefusal refusal && refusal.isCallersFault()))
            .backOff(new FixedBackOff(1000))
            .timeout(LONGEST)
            .build();

    private Polling() {}

    /**
     * Repeats a request that changes nothing.
     *
     * @param subject what goes on at the node even if this gives up
     */
    public static <T> T poll(String subject, Supplier<T> request, Runnable onFailure) throws IOException {
        try {
            return new RetryTemplate(POLICY).invoke(() -> {
                try {
                    return request.get();
                } catch (RestClientException e) {
                    onFailure.run();
                    throw e;
                }
            });
        } catch (RestClientException e) {
            throw new IOException("Lost sight of " + subject + ", which was not cancelled: " + e.getMessage(), e);
        }
    }
}
