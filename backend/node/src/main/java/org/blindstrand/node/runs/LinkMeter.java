package org.blindstrand.node.runs;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.util.Objects;
import java.util.UUID;
import org.blindstrand.engine.Method;
import org.blindstrand.engine.Plan;
import org.blindstrand.node.partners.Partners;
import org.springframework.stereotype.Component;

/** Measures the link to each partner, so that a later proposal can name it in the term {@code network}. */
@Component
class LinkMeter {
    /** The most that the term takes. */
    private static final int MOST_ROUND_TRIP_MS = 2000;

    private final Cache<UUID, Traffic> byComparison =
            Caffeine.newBuilder().maximumSize(1000).build();
    private final Partners partners;

    LinkMeter(Partners partners) {
        this.partners = partners;
    }

    Traffic trafficOf(Run run) {
        return Objects.requireNonNull(byComparison.get(run.id(), _ -> new Traffic()));
    }

    /** Call it once the units have finished. */
    void remember(Run run, Duration roundTrip) {
        String partner = run.comparison().partner().fingerprint();
        Plan plan = run.pairing().plan();
        partners.noteRoundTrip(partner, Math.clamp(roundTrip.toMillis(), 0, MOST_ROUND_TRIP_MS));
        // The other methods do much work for each byte, so their rate shows only that the link is at least so fast.
        trafficOf(run)
                .megabits((double) plan.rounds() / plan.minBytes(), roundTrip)
                .ifPresent(megabits -> partners.noteRate(partner, megabits, plan.method() != Method.GARBLING));
        byComparison.invalidate(run.id());
    }
}
