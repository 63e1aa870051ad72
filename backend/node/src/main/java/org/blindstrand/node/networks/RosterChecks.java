package org.blindstrand.node.networks;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.blindstrand.node.lab.ThisLab;
import org.springframework.stereotype.Component;

/**
 * Has each sync ask the coordinator for the roster first, once for all its parts. So a node that has missed a removal, or was restored
 * from before one, does not call the removed member. A coordinator that does not answer holds the sync up only briefly.
 */
@Component
final class RosterChecks {
    private static final long LONGEST_WAIT_SECONDS = 3;

    private final Cache<UUID, CompletableFuture<Boolean>> byQuery =
            Caffeine.newBuilder().maximumSize(1000).build();
    private final ThisLab lab;
    private final RosterNews news;

    RosterChecks(ThisLab lab, RosterNews news) {
        this.lab = lab;
        this.news = news;
    }

    void await(LabNetwork network, UUID query) {
        if (!network.isCoordinatedBy(lab.fingerprint())) {
            byQuery.get(query, _ -> ask(network)).join();
        }
    }

    private CompletableFuture<Boolean> ask(LabNetwork network) {
        return CompletableFuture.supplyAsync(
                        () -> news.greet(network.id(), network.invitation().proposer()), Thread::startVirtualThread)
                .exceptionally(_ -> false)
                .completeOnTimeout(false, LONGEST_WAIT_SECONDS, TimeUnit.SECONDS);
    }
}
