package org.blindstrand.cli.client;

import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import org.blindstrand.cli.api.DatasetsApi;
import org.blindstrand.node.api.PreparationDto;
import org.jspecify.annotations.Nullable;
import org.springframework.web.client.ResourceAccessException;
import org.springframework.web.client.RestClientException;

/** An upload or a laying may take hours. So its request has no time limit while the node still answers questions about it. */
record LongRequests(DatasetsApi node) {
    private static final Duration PAUSE = Duration.ofSeconds(1);

    /** Shows the request's progress until it is answered. */
    <T> @Nullable T follow(Supplier<@Nullable T> request, @Nullable UploadBody upload) {
        var reply = new FutureTask<@Nullable T>(request::get);
        Thread.startVirtualThread(reply);
        Instant lastHeard = Instant.now();
        try (var bar = new ProgressBar()) {
            while (true) {
                try {
                    return reply.get(PAUSE.toMillis(), TimeUnit.MILLISECONDS);
                } catch (TimeoutException _) {
                    Optional<List<PreparationDto>> work = underWay();
                    lastHeard = work.isPresent() ? Instant.now() : lastHeard;
                    if (lastHeard.plus(Polling.LONGEST).isBefore(Instant.now()) && !reply.isDone()) {
                        throw new RestClientException("Your node has stopped answering. It may yet do what was asked.");
                    }
                    show(bar, work.orElse(List.of()), upload);
                }
            }
        } catch (ExecutionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
        } catch (InterruptedException e) {
            throw interrupted(e);
        } finally {
            reply.cancel(true);
        }
    }

    /** The node works on after a proxy has cut a request, and a repeat before the end would only be cut again. */
    void awaitWorkUnderWay() {
        List<PreparationDto> work = underWay().orElse(List.of());
        List<UUID> awaited = ids(work);
        try (var bar = new ProgressBar()) {
            while (!Collections.disjoint(awaited, ids(work))) {
                bar.show(work.getLast(), null);
                Thread.sleep(PAUSE);
                work = underWay().orElse(List.of());
            }
        } catch (InterruptedException e) {
            throw interrupted(e);
        }
    }

    /** The account may have other work under way, but this command's is likely to be the newest of its kind. */
    private static void show(ProgressBar bar, List<PreparationDto> work, @Nullable UploadBody upload) {
        Optional<PreparationDto> own = work.reversed().stream()
                .filter(item -> upload != null || item.getTotal() != null)
                .findFirst();
        if (own.isPresent() || upload != null) {
            bar.show(own.orElse(null), upload);
        }
    }

    /** Empty if nothing answers. */
    private Optional<List<PreparationDto>> underWay() {
        try {
            return Optional.of(node.listPreparations().getItems());
        } catch (ResourceAccessException _) {
            return Optional.empty();
        } catch (RestClientException _) {
            return Optional.of(List.of());
        }
    }

    private static List<UUID> ids(List<PreparationDto> work) {
        return work.stream().map(PreparationDto::getId).toList();
    }

    private static IllegalStateException interrupted(InterruptedException cause) {
        Thread.currentThread().interrupt();
        return new IllegalStateException("The command is being stopped", cause);
    }
}
