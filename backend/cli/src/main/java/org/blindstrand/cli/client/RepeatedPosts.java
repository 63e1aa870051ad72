package org.blindstrand.cli.client;

import java.net.ConnectException;
import java.time.Duration;
import java.util.UUID;
import org.blindstrand.cli.api.DatasetsApi;
import org.jspecify.annotations.Nullable;
import org.springframework.core.ParameterizedTypeReference;
import org.springframework.core.retry.RetryPolicy;
import org.springframework.core.retry.RetryTemplate;
import org.springframework.http.HttpMethod;
import org.springframework.web.client.ResourceAccessException;
import org.springframework.web.client.RestClientException;
import org.springframework.web.service.invoker.HttpExchangeAdapter;
import org.springframework.web.service.invoker.HttpExchangeAdapterDecorator;
import org.springframework.web.service.invoker.HttpRequestValues;
import org.springframework.web.service.invoker.HttpServiceProxyFactory;

/** Repeats a POST whose reply was lost. Each try has the same idempotency key, so the node acts once. */
final class RepeatedPosts extends HttpExchangeAdapterDecorator {
    private static final RetryTemplate REPEATS = new RetryTemplate(RetryPolicy.builder()
            .predicate(RepeatedPosts::leavesOutcomeOpen)
            .maxRetries(12)
            .delay(Duration.ofSeconds(1))
            .multiplier(2)
            .maxDelay(Duration.ofSeconds(12))
            .build());

    private final HttpExchangeAdapter unlimited;
    private final LongRequests longRequests;

    private RepeatedPosts(HttpExchangeAdapter limited, HttpExchangeAdapter unlimited) {
        super(limited);
        this.unlimited = unlimited;
        longRequests = new LongRequests(
                HttpServiceProxyFactory.builderFor(limited).build().createClient(DatasetsApi.class));
    }

    /** POSTs go through the adapter that has no time limit. */
    static HttpServiceProxyFactory over(HttpExchangeAdapter limited, HttpExchangeAdapter unlimited) {
        return HttpServiceProxyFactory.builderFor(new RepeatedPosts(limited, unlimited))
                .httpRequestValuesProcessor((_, _, _, request) -> {
                    if (HttpMethod.POST.equals(request.getHttpMethod())) {
                        request.addHeader("Idempotency-Key", UUID.randomUUID().toString());
                    }
                })
                .build();
    }

    @Override
    public <T> @Nullable T exchangeForBody(HttpRequestValues request, ParameterizedTypeReference<T> type) {
        if (!HttpMethod.POST.equals(request.getHttpMethod())) {
            return super.exchangeForBody(request, type);
        }
        try {
            return post(request, type);
        } catch (RestClientException e) {
            // A node that took no connection has not acted, and Ctrl-C must not wait for it.
            if (!leavesOutcomeOpen(e) || e.getCause() instanceof ConnectException) {
                throw e;
            }
            return REPEATS.<@Nullable T>invoke(() -> {
                longRequests.awaitWorkUnderWay();
                return post(request, type);
            });
        }
    }

    private <T> @Nullable T post(HttpRequestValues request, ParameterizedTypeReference<T> type) {
        return longRequests.follow(
                () -> unlimited.exchangeForBody(request, type),
                request.getBodyValue() instanceof UploadBody upload ? upload : null);
    }

    private static boolean leavesOutcomeOpen(Throwable failure) {
        return failure instanceof ResourceAccessException
                || (failure instanceof NodeRefusal refusal && refusal.leavesOutcomeOpen());
    }
}
